// On every page: has the site kept on this device, and takes up a newer one when that can harm nobody.
{
  const site = new URL(".", document.currentScript.src);
  const script = `${site}offline-worker.js`;
  const workers = navigator.serviceWorker;

  const keepUp = async (registration) => {
    // A site that no longer offers to be kept would otherwise be shown as it was, for ever.
    const asking = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(3000) };
    const published = await fetch(script, asking).catch(() => null);
    if (published?.status === 404) await registration.unregister();
    // Only as a page opens, and last: a request that reaches the old worker meanwhile puts the change off.
    else registration.waiting?.postMessage("take over");
  };

  if (workers?.controller) {
    workers.addEventListener("controllerchange", () => location.reload());
    addEventListener("load", () => workers.ready.then(keepUp));
  } else if (!navigator.connection?.saveData || location.href.startsWith(`${site}table/`)) {
    // A reader who has asked to save data has the site kept only by a visit to the page that needs it.
    addEventListener("load", () => workers?.register(script).catch(console.warn));
  }
}
