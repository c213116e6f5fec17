// Plays a frame's scripts, the board's and the dice's, each on a canvas of its own.

import { BoardPlayer } from "../board/player.js";
import { drawingsFrom } from "../shared/drawings.js";

const ON_TIME = 0.25; // seconds: a script that is no later than this plays from its start

export const pictureUrl = (id) => `pictures/${id}`;

// Gives a function that takes each frame's script, or null, and its `calm`. A page that opens in mid-step joins it where it is.
export function scriptsOn(canvas, { backdrop = true } = {}) {
  const player = new BoardPlayer(canvas, { loadDrawings: drawingsFrom(() => ""), pictureUrl });
  let playing;
  return (entry, calm) => {
    player.calm = calm;
    if (!entry || entry.id === playing) return;
    const { id, script, speed, seconds, when } = entry;
    playing = id;
    player.speed = speed;
    player.jump({ ...script, tracks: script.tracks.slice(backdrop ? 0 : entry.backdrop) }, () => {
      const late = seconds + (Date.now() / 1000 - when) * speed;
      return late < ON_TIME ? 0 : late;
    });
    if (!speed) player.skip();
  };
}
