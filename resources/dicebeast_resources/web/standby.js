// OBS may start before Dicebeast, and never retries a page that failed to load. So keep a copy that waits for it.

const PAGE = [
  "./", "home", "away", "dice", "log", "order", "choices", "board", "stage", "palette.css", "overlay.css", "overlay.js",
  "overlay/events.js", "overlay/scripts.js", "overlay/sides.js", "overlay/turns.js",
  "shared/cards.js", "shared/dom.js", "shared/drawings.js", "shared/log.js", "shared/look.js",
  "sound", "sound.js", "shared/audio.js",
  "board/frames.js", "board/keys.js", "board/pictures.js", "board/player.js", "board/rasterise.js",
];
const shelf = () => caches.open(registration.scope);

addEventListener("install", (event) => {
  event.waitUntil(shelf().then((cache) => cache.addAll(PAGE)).then(() => skipWaiting()));
});

addEventListener("fetch", (event) => {
  if (PAGE.some((name) => new URL(name, location).href === event.request.url)) {
    event.respondWith(fresh(event.request).catch(() => caches.match(event.request)));
  }
});

async function fresh(request) {
  const response = await fetch(request);
  if (response.ok) await (await shelf()).put(request, response.clone());
  return response;
}
