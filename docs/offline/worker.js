// Serves the site from this device. The build puts FILES above this: for each path, [version, integrity, kept].
//
// Old files and new never mix. A worker serves only bytes that match its own list; it is installed only once it holds
// every `kept` file; and it takes over from another only when no page of the old site stays open.
const SITE = self.registration.scope;
const CACHE = `handfoot:${new URL(SITE).pathname}`;

// Stored by content, so an update fetches only what has changed.
const addressOf = (path) => `${new URL(path, SITE)}?${FILES[path][0]}`;

async function fetched(path) {
  const fetching = (cache) => fetch(addressOf(path), { integrity: FILES[path][1], cache });
  const response = await fetching("default").catch(() => fetching("reload")); // the browser may hold a wrong copy
  // A host may have redirected it, and a page cannot be opened from such a response.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

async function install() {
  const cache = await caches.open(CACHE);
  const paths = Object.keys(FILES).filter((path) => FILES[path][2]);
  const keepSome = async () => {
    for (let path; (path = paths.pop());) {
      if (!(await cache.match(addressOf(path)))) await cache.put(addressOf(path), await fetched(path));
    }
  };
  await Promise.all(Array.from({ length: 4 }, keepSome));
}

async function activate() {
  await self.clients.claim();
  if (self.registration.installing) return; // a still newer site is being stored beside this one
  const [cache, wanted] = [await caches.open(CACHE), new Set(Object.keys(FILES).map(addressOf))];
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

async function served(path) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(addressOf(path));
  if (stored) return stored;
  const response = await fetched(path);
  await cache.put(addressOf(path), response.clone()).catch(() => {}); // with no room, it is still served
  return response;
}

async function takeOverIfAlone() {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(SITE)).length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(SITE)) return;
  const path = (url.origin + url.pathname).slice(SITE.length).replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(FILES, path)) event.respondWith(served(path));
  else if (Object.hasOwn(FILES, `${path}/index.html`))
    event.respondWith(Response.redirect(`${SITE}${path}/${url.search}`));
});
