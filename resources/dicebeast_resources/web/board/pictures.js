// The drawings that scripts name, fetched once and rasterised once.

import { decodePicture, frameAt } from "./frames.js";
import { picturesIn, rasterise, silhouette } from "./rasterise.js";

const MOST_DRAWINGS = 3000;
const LONGEST_FETCH_MS = 8000;
const MOST_PIXELS = 12e6; // iOS refuses to make canvases once they hold too much

export class Pictures {
  constructor({ loadDrawings, pictureUrl, font }) {
    Object.assign(this, { loadDrawings, pictureUrl, font });
    this.drawings = new Map();
    this.images = new Map();
    this.rasters = new Map();
    this.pixels = 0;
  }

  // Resolves when these can be painted, or have taken too long: a phone that slept may be left with a request that never ends.
  // One that cannot be had is left off the board, and asked for again next time.
  fetch(digests) {
    const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_FETCH_MS));
    return Promise.race([this.load(digests).catch(() => {}), patience]);
  }

  async load(digests) {
    const missing = digests.filter((digest) => !this.drawings.has(digest));
    const loaded = missing.length ? await this.loadDrawings(missing) : {};
    const drawings = digests.map((digest) => [digest, this.drawings.get(digest) ?? loaded[digest]]).filter(([, drawing]) => drawing);
    const ids = new Set(drawings.flatMap(([, drawing]) => (drawing.pictures ??= picturesIn(drawing.shapes))));
    await Promise.all([...ids].map((id) => this.fetchImage(id)));
    await document.fonts.ready;
    for (const [digest, drawing] of drawings) renew(this.drawings, digest, drawing);
    for (const oldest of this.drawings.keys()) {
      if (this.drawings.size <= MOST_DRAWINGS) break;
      this.drawings.delete(oldest);
    }
  }

  async fetchImage(id) {
    if (!this.images.has(id)) await decodePicture(this.pictureUrl(id)).then((image) => this.images.set(id, image), () => {});
  }

  isAnimated(drawing) {
    return drawing.pictures.some((id) => this.images.get(id)?.frames.length > 1);
  }

  // The drawing as a canvas, or with a colour its silhouette. It is painted again when a picture in it comes or moves.
  raster(digest, scale, milliseconds, colour = "") {
    const [name, drawing] = [`${digest} ${scale} ${colour}`, this.drawings.get(digest)];
    const frames = drawing.pictures.map((id) => this.images.has(id) && frameAt(this.images.get(id), milliseconds)).join();
    let canvas = this.rasters.get(name);
    if (canvas?.frames !== frames) {
      if (canvas) this.drop(name);
      canvas = colour
        ? silhouette(this.raster(digest, scale, milliseconds), colour)
        : rasterise(drawing, scale, { images: this.images, milliseconds, font: this.font });
      canvas.frames = frames;
      this.pixels += canvas.width * canvas.height;
    }
    return renew(this.rasters, name, canvas);
  }

  // Drops the rasters that were used longest ago, but never the latest `kept`.
  trim(kept) {
    for (const name of this.rasters.keys()) {
      if (this.pixels <= MOST_PIXELS || this.rasters.size <= kept) break;
      this.drop(name);
    }
  }

  drop(name) {
    const canvas = this.rasters.get(name);
    this.pixels -= canvas.width * canvas.height;
    this.rasters.delete(name);
    canvas.width = 0; // Safari frees the memory only so
  }
}

// A Map keeps the order of insertion, so its first entry is then the least recently used.
function renew(map, name, value) {
  map.delete(name);
  map.set(name, value);
  return value;
}
