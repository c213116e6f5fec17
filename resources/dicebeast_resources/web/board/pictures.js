// The drawings that scripts name, fetched once and rasterised once.

import { picturesIn, rasterise, silhouette } from "./rasterise.js";

const MOST_DRAWINGS = 3000;
const MOST_PIXELS = 12e6; // iOS refuses to make canvases once they hold too much

export class Pictures {
  constructor({ loadDrawings, pictureUrl, font }) {
    Object.assign(this, { loadDrawings, pictureUrl, font });
    this.drawings = new Map();
    this.images = new Map();
    this.rasters = new Map();
    this.pixels = 0;
  }

  // Resolves when these can be painted. One that cannot be had is left off the board, and asked for again next time.
  async fetch(digests) {
    const missing = digests.filter((digest) => !this.drawings.has(digest));
    const loaded = missing.length ? await this.loadDrawings(missing).catch(() => ({})) : {};
    await Promise.all(Object.values(loaded).flatMap(({ shapes }) => picturesIn(shapes).map((id) => this.fetchImage(id))));
    await document.fonts.ready;
    for (const digest of digests) {
      const drawing = this.drawings.get(digest) ?? loaded[digest];
      if (drawing) renew(this.drawings, digest, drawing);
    }
    for (const oldest of this.drawings.keys()) {
      if (this.drawings.size <= MOST_DRAWINGS) break;
      this.drawings.delete(oldest);
    }
  }

  fetchImage(id) {
    if (this.images.has(id)) return null;
    return new Promise((resolve) => {
      const image = new Image();
      image.onload = () => resolve(this.images.set(id, image));
      image.onerror = resolve;
      image.src = this.pictureUrl(id);
    });
  }

  // The drawing as a canvas, or with a colour its silhouette.
  raster(digest, scale, colour = "") {
    const name = `${digest} ${scale} ${colour}`;
    let canvas = this.rasters.get(name);
    if (!canvas) {
      canvas = colour
        ? silhouette(this.raster(digest, scale), colour)
        : rasterise(this.drawings.get(digest), scale, this.images, this.font);
      this.pixels += canvas.width * canvas.height;
    }
    return renew(this.rasters, name, canvas);
  }

  // Drops the rasters that were used longest ago, but never the latest `kept`.
  trim(kept) {
    for (const [name, canvas] of this.rasters) {
      if (this.pixels <= MOST_PIXELS || this.rasters.size <= kept) break;
      this.pixels -= canvas.width * canvas.height;
      this.rasters.delete(name);
      canvas.width = 0; // Safari frees the memory only so
    }
  }
}

// A Map keeps the order of insertion, so its first entry is then the least recently used.
function renew(map, name, value) {
  map.delete(name);
  map.set(name, value);
  return value;
}
