// Paints a drawing onto a canvas of its own. The twin of scene/rasterise.py.

import { frameAt } from "./frames.js";

const MODES = { over: "source-over", atop: "source-atop", under: "destination-over", erase: "destination-out" };
const TEXT_SIZE = 64; // text is set at one size and scaled, since browsers will not set tiny type
const CAPITALS = 0.7; // their height, as a share of the size of the type

// `scale` is pixels to a unit. `assets` is { images, milliseconds, font }: users' pictures by id, and the time into them.
export function rasterise({ box: [x, y, width, height], shapes }, scale, assets) {
  const canvas = blank(width * scale, height * scale);
  const context = canvas.getContext("2d");
  context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  context.lineCap = context.lineJoin = "round";
  paint(context, shapes, assets);
  return canvas;
}

export function silhouette(picture, colour) {
  const canvas = blank(picture.width, picture.height);
  const context = canvas.getContext("2d");
  context.drawImage(picture, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = colour;
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}

export function picturesIn(shapes) {
  return shapes.flatMap(([kind, first]) => (kind === "picture" ? [first] : kind === "group" ? picturesIn(first) : []));
}

function blank(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width - 0.01));
  canvas.height = Math.max(1, Math.ceil(height - 0.01));
  return canvas;
}

function paint(context, shapes, assets) {
  for (const [kind, ...fields] of shapes) {
    context.save();
    PAINTERS[kind](context, fields, assets);
    context.restore();
  }
}

function style(context, paint) {
  if (typeof paint === "string") return paint;
  const [[x, y, ...rest], stops] = paint;
  const gradient =
    rest.length === 2 ? context.createLinearGradient(x, y, ...rest) : context.createRadialGradient(x, y, 0, x, y, rest[0]);
  for (const [place, colour] of stops) gradient.addColorStop(place, colour);
  return gradient;
}

const PAINTERS = {
  fill(context, [path, paint, mode, evenOdd]) {
    context.globalCompositeOperation = MODES[mode];
    context.fillStyle = style(context, paint);
    context.fill(new Path2D(path), evenOdd ? "evenodd" : "nonzero");
  },

  stroke(context, [path, paint, mode, width]) {
    context.globalCompositeOperation = MODES[mode];
    context.strokeStyle = style(context, paint);
    context.lineWidth = width;
    context.stroke(new Path2D(path));
  },

  text(context, [text, [x, y, size, room, outlineWidth], colour, bold, align, outline, family], { font }) {
    context.font = `${bold ? "bold " : ""}${TEXT_SIZE}px ${family ? `${CSS.escape(family)}, ` : ""}${font}`;
    context.textAlign = align;
    const scale = Math.min(size / TEXT_SIZE, room ? room / context.measureText(text).width : Infinity);
    const baseline = (TEXT_SIZE * CAPITALS) / 2;
    context.transform(scale, 0, 0, scale, x, y);
    if (outline) {
      context.strokeStyle = outline;
      context.lineWidth = outlineWidth / scale;
      context.strokeText(text, 0, baseline);
    }
    context.fillStyle = colour;
    context.fillText(text, 0, baseline);
  },

  picture(context, [id, [x, y, width, height], cover], { images, milliseconds }) {
    const image = images.get(id);
    if (!image) return;
    const [, , usedWidth, usedHeight] = image.used;
    const scale = (cover ? Math.max : Math.min)(width / usedWidth, height / usedHeight);
    const [wide, high] = [usedWidth * scale, usedHeight * scale];
    context.imageSmoothingEnabled = !image.pixelArt;
    context.imageSmoothingQuality = "high";
    const place = [x + (width - wide) / 2, y + (height - high) / (cover ? 2 : 1), wide, high];
    context.drawImage(image.frames[frameAt(image, milliseconds)], ...image.used, ...place);
  },

  group(context, [shapes, matrix, clip, opacity], assets) {
    context.transform(...matrix);
    context.globalAlpha *= opacity;
    if (clip) context.clip(new Path2D(clip));
    paint(context, shapes, assets);
  },
};
