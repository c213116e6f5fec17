// The log of a battle.

import { h, render } from "./dom.js";

const NEAR_THE_END = 40; // pixels

// Each line has a `number` of its own. The log follows the newest, unless the reader has scrolled back.
export function showLog(element, lines) {
  const following = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_THE_END;
  render(element, lines.map(({ number, kind, text }) => h("p", { key: `${number} ${text}`, class: kind }, text)));
  if (following) element.scrollTop = element.scrollHeight;
}
