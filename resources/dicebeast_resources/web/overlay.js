// The overlay for OBS: draws each frame that Dicebeast sends.

import { follow } from "./overlay/events.js";
import { pictureUrl, scriptsOn } from "./overlay/scripts.js";
import { crowdOf, side } from "./overlay/sides.js";
import { choices, isCrowded, turnOrder } from "./overlay/turns.js";
import { chip } from "./shared/cards.js";
import { byId, render } from "./shared/dom.js";
import { showLog } from "./shared/log.js";
import { wearLook } from "./shared/look.js";

const NOTHING = { scene: "offline", sides: [], log: [] };
// The sections that an address shows, where that is not only its namesake.
const SECTIONS = { order: ["top"], board: ["board", "dice"], stage: ["board", "dice"] };
const part = location.pathname.split("/").pop() || "all";
const wholeBoard = part === "board" || part === "stage";

const playBoard = scriptsOn(byId("board").firstChild, { backdrop: part === "stage" });
const playDice = scriptsOn(byId("dice").firstChild);

function show(frame) {
  const { scene, calm, look, sides, round, order = [], field, board, dice, log, choices: offer } = frame?.scene ? frame : NOTHING;
  if (look) wearLook(look, pictureUrl);
  document.body.dataset.scene = scene;
  document.body.classList.toggle("calm", Boolean(calm));
  [byId("home"), byId("away")].forEach((element, index) => {
    element.dataset.crowd = sides[index] ? crowdOf(sides[index]) : "";
    render(element, sides[index] && side(sides[index]));
  });
  render(byId("round"), round && `Round ${round}`);
  byId("order").classList.toggle("crowded", isCrowded(order));
  render(byId("order"), turnOrder(order));
  render(byId("field"), field?.map(chip));
  render(byId("choices"), offer && choices(offer));
  showLog(byId("log"), log);
  byId("dice").hidden = !dice || (wholeBoard && !dice.free); // the board has the battle's own
  byId("dice").setAttribute("aria-label", dice?.said || "Dice");
  if (part === "all" || wholeBoard) playBoard(board, calm);
  if (part === "all" || part === "dice" || (wholeBoard && dice?.free)) playDice(dice, calm);
}

document.documentElement.dataset.part = part;
for (const id of SECTIONS[part] ?? [part]) byId(id)?.classList.add("chosen");
show(null);
follow(show);
navigator.serviceWorker?.register("standby.js").catch(() => {}); // fails only while Dicebeast is away
