// Asks for a roll: one tap, or what the real dice on the table show.

import { h } from "../shared/dom.js";
import { singleTap } from "./choice.js";
import { isUnanswered, submit } from "./connection.js";

const MOST_DICE_DRAWN = 6;
const SHAPES = { 4: "triangle", 8: "diamond", 10: "diamond", 12: "pentagon", 20: "hexagon" };

function tapToRoll({ id, dice, sides, coin }) {
  const verb = coin ? "Flip" : "Roll";
  const die = () => h("i.die", { class: coin ? "coin" : SHAPES[sides] }, !coin && `${sides}`);
  return h("button.roll.primary", { "aria-label": verb, onclick: singleTap(() => submit({ type: "roll", request: id })) },
    h("span.dice", Array.from({ length: Math.min(dice, MOST_DICE_DRAWN) }, die)), `Tap to ${verb.toLowerCase()}`);
}

function typeRoll({ id, hint, quick, coin, dice }) {
  const give = (typed) => submit({ type: "roll", request: id, typed });
  const onsubmit = (event) => {
    event.preventDefault();
    give(event.target.elements.typed.value);
  };
  // A phone's number pad has no space bar, which several dice need.
  const keyboard = { inputmode: dice === 1 && !coin ? "numeric" : "text", autocomplete: "off", enterkeyhint: "done" };
  return [
    quick.length > 0
      ? h(".faces", { class: coin && "words" }, quick.map((face) => h("button", { onclick: singleTap(() => give(face)) }, face)))
      : [
        h("p.hint", hint),
        h("form.typed", { onsubmit },
          h("input", { name: "typed", "aria-label": "What the dice show", required: true, maxlength: 400, ...keyboard }),
          h("button.primary", "Use")),
      ],
    h(".menus", h("button", { onclick: singleTap(() => give()) }, `${coin ? "Flip" : "Roll"} it for me`)),
  ];
}

export function rollPrompt(roll) {
  return h("fieldset.decision", { key: roll.id, disabled: isUnanswered(roll.id) },
    h(".layout",
      h(".question", h("h2", roll.question, roll.so_far.length > 0 && h("small", roll.so_far.slice(-2).join(" · ")))),
      roll.how === "tap" ? tapToRoll(roll) : typeRoll(roll)));
}
