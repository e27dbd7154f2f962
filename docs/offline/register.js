// On every page: has the site kept on this device, and takes up a newer one when that can harm nobody.
{
  const site = new URL(".", document.currentScript.src);
  const workers = navigator.serviceWorker;
  // A reader who has asked to save data has the site kept only by a visit to the page that needs it.
  const wanted = !navigator.connection?.saveData || location.href.startsWith(`${site}table/`);
  if (workers?.controller) {
    workers.addEventListener("controllerchange", () => location.reload());
    // Only as a page opens, before anything is typed into it.
    workers.getRegistration().then((found) => found?.waiting?.postMessage("take over"));
  }
  if (wanted) addEventListener("load", () => workers?.register(`${site}offline-worker.js`).catch(console.warn));
}
