// A phone is silent until its player turns sound on, since a table of phones would all sound at once.

import { Sounds } from "../shared/audio.js";
import { h } from "../shared/dom.js";
import { change, state } from "./state.js";

const PITCH_SPREAD = 0.05;
const TUNES = ["victory", "end", "caught"];
let sounds = null;

function toggle() {
  if (state.sound) {
    sounds.stop();
    sounds.context.suspend();
  } else {
    sounds ??= new Sounds((name) => `${state.seat.files}sounds/${encodeURIComponent(name)}`);
    sounds.context.resume();
  }
  change({ sound: !state.sound });
}

export const soundButton = () => h("button.sound",
  { onclick: toggle, "aria-label": "Sound", "aria-pressed": state.sound, title: state.sound ? "Sound is on" : "Sound is off" },
  "♪");

export function loadSounds(script) {
  if (!state.sound) return;
  sounds.context.resume(); // iOS stops it when the phone locks or rings
  for (const [, name] of script.sounds) sounds.load(name);
}

export function playSound(name) {
  if (state.sound) sounds.play(name, TUNES.includes(name) ? 1 : 1 + (2 * Math.random() - 1) * PITCH_SPREAD);
}
