// Decodes a user's picture into frames. The twin of scene/portraits/pictures.py.

const SPRITE_SIDE = 200; // anything smaller is taken for pixel art
const ANIMATION_PIXELS = 4e6; // a long animation is shrunk to fit
const MOST_FRAMES = 1000;

// Gives { frames, ends, used, pixelArt }. `ends` has the millisecond at which each frame gives way, and `used` is
// [x, y, width, height] without the transparent margins, which would leave a sprite small and floating.
export async function decodePicture(url) {
  const image = Object.assign(new Image(), { src: url });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  const { frames, ends } = (await animation(url, image).catch(() => null)) ?? { frames: [image], ends: [1] };
  return { frames, ends, used: usedPart(frames), pixelArt: Math.max(image.width, image.height) <= SPRITE_SIDE };
}

export const frameAt = ({ ends }, milliseconds) => ends.findIndex((end) => end > milliseconds % ends[ends.length - 1]);

// OBS has an ImageDecoder. A phone on plain HTTP has none, and shows the first frame.
async function animation(url, { width, height }) {
  if (!window.ImageDecoder) return null;
  const file = await (await fetch(url)).blob();
  const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type: file.type });
  try {
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const count = Math.min(decoder.tracks.selectedTrack.frameCount, MOST_FRAMES);
    if (count < 2) return null;
    const shrink = Math.min(1, Math.sqrt(ANIMATION_PIXELS / (width * height * count)));
    const size = { resizeWidth: Math.ceil(width * shrink), resizeHeight: Math.ceil(height * shrink), resizeQuality: "high" };
    const [frames, ends] = [[], []];
    for (let frameIndex = 0; frameIndex < count; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      frames.push(await createImageBitmap(image, size));
      ends.push((ends[frameIndex - 1] ?? 0) + (image.duration > 10000 ? image.duration / 1000 : 100));
      image.close();
    }
    return { frames, ends };
  } finally {
    decoder.close();
  }
}

// Found on a small copy, with every frame laid over the others.
function usedPart(frames) {
  const { width, height } = frames[0];
  const [across, down] = [width, height].map((side) => Math.min(side, SPRITE_SIDE));
  const context = Object.assign(document.createElement("canvas"), { width: across, height: down }).getContext("2d");
  for (const frame of frames) context.drawImage(frame, 0, 0, across, down);
  const { data } = context.getImageData(0, 0, across, down);
  let [left, top, right, bottom] = [across, down, 0, 0];
  for (let pixel = 0; pixel < across * down; pixel++) {
    if (!data[4 * pixel + 3]) continue;
    const [x, y] = [pixel % across, Math.floor(pixel / across)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  if (!right) return [0, 0, width, height];
  return [left, top, right - left, bottom - top].map((part, index) => part * (index % 2 ? height / down : width / across));
}
