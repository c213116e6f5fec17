// The overlay for OBS: draws each frame that Dicebeast sends.

import { showDice } from "./overlay/dice.js";
import { follow } from "./overlay/events.js";
import { crowdOf, side } from "./overlay/sides.js";
import { chip } from "./shared/cards.js";
import { byId, h, render } from "./shared/dom.js";
import { showLog } from "./shared/log.js";

const NOTHING = { scene: "offline", sides: [], log: [] };
const part = location.pathname.split("/").pop() || "all";

// The style sheet makes a headline smaller as it grows longer.
const headline = (selector, text = "") => h(selector, { style: { "--letters": Math.max(1, text.length) } }, text);

function show(frame) {
  const { scene, calm, sides, round, field, verdict, dice, log } = frame?.scene ? frame : NOTHING;
  document.body.dataset.scene = scene;
  document.body.classList.toggle("calm", Boolean(calm));
  [byId("home"), byId("away")].forEach((element, index) => {
    element.dataset.crowd = sides[index] ? crowdOf(sides[index]) : "";
    render(element, sides[index] && side(sides[index]));
  });
  render(byId("versus"), headline("span.home", sides[0]?.name), h("b", "VS"), headline("span.away", sides[1]?.name));
  render(byId("round"), round && `Round ${round}`);
  render(byId("field"), field?.map(chip));
  render(byId("verdict"), verdict && [h("b", verdict[0]), headline("span", verdict[1]), h("small", verdict[2])]);
  showDice(byId("dice"), dice);
  showLog(byId("log"), log);
}

document.documentElement.dataset.part = part;
byId(part)?.classList.add("chosen");
show(null);
follow(show);
navigator.serviceWorker?.register("standby.js").catch(() => {}); // fails only while Dicebeast is away
