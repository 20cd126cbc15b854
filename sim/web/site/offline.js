// The service worker: keeps a copy of the site, so that it opens with no network.
// `make web` fills in these two. The digest changes with any file, which makes browsers update.
const CACHE = 'euchre-DIGEST';
const FILES = ['FILES'];

self.addEventListener('install', (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)).then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  const stale = async () => (await caches.keys()).filter((name) => name.startsWith('euchre-') && name !== CACHE);
  event.waitUntil(stale().then((names) => Promise.all(names.map((name) => caches.delete(name)))));
});

self.addEventListener('fetch', (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((answer) => answer ?? fetch(event.request)));
});
