// OBS may start before Dicebeast, and never retries a page that failed to load. So keep a copy that waits for it.

const PAGE = [
  "./", "home", "away", "dice", "log", "palette.css", "overlay.css", "overlay.js",
  "overlay/dice.js", "overlay/events.js", "overlay/sides.js", "shared/cards.js", "shared/dom.js", "shared/log.js",
  "sound", "sound.js", "shared/audio.js",
  "board/keys.js", "board/pictures.js", "board/player.js", "board/rasterise.js",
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
