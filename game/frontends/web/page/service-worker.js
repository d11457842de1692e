// Keeps the game for playing offline. The site's build puts `BUILD`, the name of its folder, and `FILES` above.
//
// Every file but the page is in that folder, and never changes. So whichever page loads, it gets the files of
// one build only.

/* global BUILD, FILES */

const MILLISECONDS_FOR_THE_PAGE = 3000;
const PAGE = registration.scope;
const PREFIX = `hanoi ${PAGE} `;
const CACHE = PREFIX + BUILD;

async function keepThisBuild() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) {
    throw new Error("The page is of another build.");
  }
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(FILES.map((name) => keepFile(cache, name)));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await cache.put(PAGE, page);
  await skipWaiting();
}

async function keepFile(cache, name) {
  const response = await fetch(name);
  if (!isRealFile(response)) {
    throw new Error(`The host lacks ${name}.`);
  }
  await cache.put(name, response);
}

// Some hosts answer for a missing file with a page, and call that a success. Once kept, it would stay for good.
function isRealFile(response) {
  return response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");
}

// The build before this one stays, since a tab may still be playing it.
async function dropOldBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

/** Return the host's page if it comes soon, so that a new build is played at once, or else the kept one. */
async function latestPage() {
  const giveUp = new Promise((resolve) => setTimeout(resolve, MILLISECONDS_FOR_THE_PAGE));
  const fromHost = fetch(PAGE, { cache: "no-cache" }).catch(() => null);
  const page = await Promise.race([fromHost, giveUp]);
  if (page?.ok) {
    return page;
  }
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? (await fromHost) ?? Response.error();
}

async function file(request) {
  const kept = await caches.match(request);
  if (kept) {
    return kept;
  }
  const response = await fetch(request);
  // numpy is the one file that is not fetched until it is needed.
  if (isRealFile(response) && request.url === `${PAGE}${BUILD}/numpy.zip`) {
    const copy = response.clone();
    caches.open(CACHE).then((cache) => cache.put(request, copy));
  }
  return response;
}

function isThePage(request) {
  const { origin, pathname } = new URL(request.url);
  return [PAGE, `${PAGE}index.html`].includes(origin + pathname);
}

addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
addEventListener("fetch", (event) => {
  event.respondWith(isThePage(event.request) ? latestPage() : file(event.request));
});
