// The dice on the overlay: a script of their own, played as the board's are.

import { BoardPlayer } from "../board/player.js";

let player;
let shown = {};

const loadDrawings = async (digests) => Object.fromEntries(digests.map((digest) => [digest, JSON.parse(shown.drawings[digest])]));

export function showDice(element, dice) {
  element.hidden = !dice;
  element.setAttribute("aria-label", dice?.said || "Dice");
  if (!dice || dice.id === shown.id) return;
  shown = dice;
  player ??= new BoardPlayer(element.querySelector("canvas"), { loadDrawings });
  player.speed = dice.speed;
  player.jump(dice.script);
  if (!dice.speed) player.skip();
}
