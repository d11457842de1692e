// Plays the game from the cache, so that it needs no connection, and a failed update costs nothing.
//
// The page names its build's files, which never change. A page is kept, and so is served, only once all of
// its files are.

const MILLISECONDS_FOR_AN_UPDATE = 3000;
const PAGE = registration.scope;
const PAGE_CACHE = `hanoi ${PAGE}`;
const BUILD_PREFIX = `${PAGE_CACHE} `; // each build has a cache, whose name begins with this

let updating = null;

// Two at once could each delete the other's files.
function update() {
  updating ??= fetchBuild().finally(() => {
    updating = null;
  });
  return updating;
}

/** Fetch the host's build, unless it is the cached one. A download that broke off goes on where it stopped. */
async function fetchBuild() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  const { build, files } = await siteOf(page);
  const before = await cachedPage();
  const buildBefore = before && (await siteOf(before)).build;
  const cache = await caches.open(BUILD_PREFIX + build);
  await Promise.all(files.map((name) => cacheFile(cache, `${build}/${name}`)));
  await putInCache(await caches.open(PAGE_CACHE), PAGE, page);
  if (build !== buildBefore) {
    await dropBuildsBut([build, buildBefore]); // a tab may still be playing the one before
  }
}

/** Return what a page says of its build. This throws for any other page, such as a host's apology. */
async function siteOf(page) {
  const [, json] = (await page.clone().text()).match(/<script id="site"[^>]*>(.*?)<\/script>/s);
  return JSON.parse(json);
}

function cachedPage() {
  return caches.match(PAGE, { cacheName: PAGE_CACHE });
}

async function cacheFile(cache, address) {
  if (await cache.match(address)) {
    return;
  }
  const response = await fetch(address);
  if (!isRealFile(response)) {
    throw new Error(`The host lacks ${address}.`);
  }
  await putInCache(cache, address, response);
}

// A new response is made, since a navigation refuses one that followed a redirect. With `Vary`, it would not
// be found again.
function putInCache(cache, address, response) {
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return cache.put(address, new Response(response.body, { headers }));
}

// Some hosts answer for a missing file with a page, and call that a success. Once kept, it would stay for good.
function isRealFile(response) {
  return response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");
}

async function dropBuildsBut(builds) {
  const wanted = builds.map((build) => BUILD_PREFIX + build);
  const unwanted = (await caches.keys()).filter(
    (name) => name.startsWith(BUILD_PREFIX) && !wanted.includes(name),
  );
  await Promise.all(unwanted.map((name) => caches.delete(name)));
}

/** Answer with the newest whole build. An update that takes long is finished for the next visit. */
async function page(event) {
  const updated = update().catch(console.warn);
  event.waitUntil(updated);
  await Promise.race([updated, new Promise((resolve) => setTimeout(resolve, MILLISECONDS_FOR_AN_UPDATE))]);
  return (await cachedPage()) ?? fetch(event.request);
}

async function file(event) {
  const address = event.request.url;
  const kept = await caches.match(address);
  if (kept) {
    return kept;
  }
  const response = await fetch(event.request);
  // numpy is the one file that is not fetched until it is needed.
  if (isRealFile(response) && address.endsWith("/numpy.zip")) {
    const copy = response.clone();
    const build = address.split("/").at(-2);
    event.waitUntil(caches.open(BUILD_PREFIX + build).then((cache) => putInCache(cache, address, copy)));
  }
  return response;
}

function isThePage(request) {
  const { origin, pathname } = new URL(request.url);
  return [PAGE, `${PAGE}index.html`].includes(origin + pathname);
}

addEventListener("install", (event) => event.waitUntil(update().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.respondWith(isThePage(event.request) ? page(event) : file(event)));
