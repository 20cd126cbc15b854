// The service worker: keeps a copy of the site, so that it opens with no network.
// `make web` fills in these two. The digest changes with any file, which makes browsers update.
const { scope } = self.registration;
const CACHE = `euchre-DIGEST-${scope}`;
const FILES = ['FILES'];

// A host may redirect, as from index.html to ./, and a browser refuses a page that was kept that way. So only the
// content is kept.
async function keep(cache, file) {
  const answer = await fetch(file, { cache: 'no-cache' });
  if (!answer.ok) throw new Error(`${file}: ${answer.status}`);
  await cache.put(file === 'index.html' ? scope : file, new Response(await answer.blob(), { headers: answer.headers }));
}

self.addEventListener('install', (event) => {
  const filled = caches.open(CACHE).then((cache) => Promise.all(FILES.map((file) => keep(cache, file))));
  event.waitUntil(filled.then(() => self.skipWaiting()));
});

// Another copy of the game may share the origin. Its caches do not hold this copy's page.
async function dropIfStale(name) {
  if (name.startsWith('euchre-') && name !== CACHE && (await caches.match(scope, { cacheName: name }))) await caches.delete(name);
}

self.addEventListener('activate', (event) => {
  event.waitUntil(caches.keys().then((names) => Promise.all(names.map(dropIfStale))));
});

self.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/\/index\.html(?=$|[?#])/, '/');
  const kept = caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((answer) => answer ?? fetch(event.request)));
});
