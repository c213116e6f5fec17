// Reads a script's tracks, and finds a track's pose at a time. The twin of show/tracks.py.

const JUMP = 5;
const CURVES = [
  (t) => t,
  (t) => t * t,
  (t) => 1 - (1 - t) ** 3,
  (t) => t * t * (3 - 2 * t),
  (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
];

function readKey([at, x, y, opacity = 1, scaleX = 1, scaleY = 1, turn = 0, ease = 0, arc = 0, frame = 0, tint = 0, colour = "#ffffff"]) {
  return { at, x, y, opacity, scaleX, scaleY, turn, ease, arc, frame, tint, colour };
}

export function readTracks(script) {
  return script.tracks.map(([drawings, keys, size, stays, loop]) => ({
    digests: drawings.map((number) => script.drawings[number]),
    keys: keys.map(readKey),
    size,
    stays,
    loop,
  }));
}

// Null while the track does not show.
export function poseAt({ keys, stays, loop }, seconds) {
  const last = keys[keys.length - 1];
  if (seconds >= last.at) {
    if (!loop) return stays ? last : null;
    seconds = last.at - loop + ((seconds - last.at) % loop);
  }
  const index = keys.findIndex((key) => key.at > seconds);
  if (index <= 0) return index ? last : null;
  const start = keys[index - 1];
  const end = keys[index];
  if (end.ease === JUMP) return start;
  const t = CURVES[end.ease]((seconds - start.at) / (end.at - start.at));
  const mixed = (name) => start[name] + (end[name] - start[name]) * t;
  return {
    x: mixed("x"),
    y: mixed("y") - end.arc * 4 * t * (1 - t),
    opacity: Math.min(1, mixed("opacity")),
    scaleX: mixed("scaleX"),
    scaleY: mixed("scaleY"),
    turn: mixed("turn"),
    frame: start.frame,
    tint: mixed("tint"),
    colour: end.tint ? end.colour : start.colour,
  };
}
