// Narrows a decision down to one option: by a menu such as Item, then a choice, then a target.

import { h } from "../shared/dom.js";
import { choiceButton, singleTap } from "./choice.js";
import { isUnanswered, submit } from "./connection.js";
import { face } from "./details.js";
import { cardById } from "./plates.js";
import { change, state } from "./state.js";

// A request's id ends when it is answered, so a decision is known by its creature.
const keyOf = (decision) => decision.actor ?? decision.question;
const pick = (decision, changes) => change({ picked: { ...pickedFor(decision), ...changes } });

function pickedFor(decision) {
  if (state.picked.decision === keyOf(decision)) return state.picked;
  const sealed = decision.choices.flatMap(({ options }) => options).find(({ key }) => key === decision.chosen?.key);
  return { decision: keyOf(decision), menu: "", choice: null, stance: sealed?.stance ?? "", dice: sealed?.amount ?? 0 };
}

function choose(decision, option) {
  submit({ type: "choose", request: decision.id, option: option.key });
  pick(decision, { menu: "", choice: null });
}

// What a choice does as the switches stand: one option for each target. With `dice` at 0 it risks all that it may.
function optionsOf(choice, { stance, dice }) {
  const inStance = choice.options.filter((option) => option.stance === stance);
  const options = inStance.length ? inStance : choice.options;
  const amounts = options.map((option) => option.amount);
  const allowed = amounts.filter((amount) => !dice || amount <= dice);
  const amount = allowed.length ? Math.max(...allowed) : Math.min(...amounts);
  return options.filter((option) => option.amount === amount);
}

function segments(title, values, current, onPick) {
  return h(".switch", { role: "group", "aria-label": title }, h("span.muted", title),
    h(".segments", values.map(([value, name]) => {
      return h("button", { "aria-pressed": value === current, onclick: () => onPick(value) }, name);
    })));
}

function switches(decision, choices, { menu, stance, dice }) {
  const stances = menu ? [] : decision.stances;
  const help = stances.find(({ name }) => name === stance)?.help;
  const pool = Math.max(0, ...choices.flatMap(({ options }) => options.map(({ amount }) => amount)));
  const numbers = Array.from({ length: pool }, (_, index) => (index + 1 < pool ? [index + 1, `${index + 1}`] : [0, "All"]));
  const named = stances.map(({ name }) => [name, name || "Normal"]);
  return [
    named.length > 1 && segments("Stance", named, stance, (value) => pick(decision, { stance: value })),
    help && h("p.hint", help),
    pool > 1 && segments("Dice to risk", numbers, dice < pool ? dice : 0, (value) => pick(decision, { dice: value })),
  ];
}

const holdsChosen = (decision, options) => options.some(({ key }) => key === decision.chosen?.key);

function choiceButtons(decision, choices, picked) {
  return h(".choices", { key: `menu ${picked.menu}`, class: choices.length > 2 && "many" }, choices.map((choice) => {
    const options = optionsOf(choice, picked);
    const only = options.length === 1 ? options[0] : null;
    const onPick = () => (only ? choose(decision, only) : pick(decision, { choice: decision.choices.indexOf(choice) }));
    const chosen = holdsChosen(decision, choice.options);
    return choiceButton(choice, { card: choice.card, odds: only?.odds, chosen, onPick });
  }));
}

function targetButtons(decision, choice, picked) {
  return h(".choices", { key: "targets" }, optionsOf(choice, picked).map((option) => {
    const chosen = holdsChosen(decision, [option]);
    const onPick = () => choose(decision, option);
    return choiceButton({ name: option.target_name, chips: [] }, { card: option.target, odds: option.odds, chosen, onPick });
  }));
}

// A menu that is one choice among creatures, as Switch is, opens on those. Any other opens even if it holds only its
// namesake, which says what Flee does before it is too late.
function menuButtons(decision, picked) {
  const menus = [...new Set(decision.choices.map(({ menu }) => menu))].filter(Boolean);
  return menus.length > 0 && h(".menus", menus.map((menu) => {
    const members = decision.choices.filter((choice) => choice.menu === menu);
    const options = members.flatMap((choice) => choice.options);
    const aims = members.length === 1 && members[0].name === menu
      && optionsOf(members[0], picked).some(({ target }) => target && target !== decision.actor);
    const onclick = singleTap(() => pick(decision, aims ? { choice: decision.choices.indexOf(members[0]) } : { menu }));
    const chosen = holdsChosen(decision, options);
    return h("button", { key: menu, class: !options.length && "muted", "aria-pressed": chosen, onclick }, menu);
  }));
}

function creatureTabs(decisions, current) {
  const slot = ({ actor }) => cardById(actor)?.slot ?? 0;
  return decisions.length > 1 && h(".choosers", [...decisions].sort((one, other) => slot(one) - slot(other)).map((decision) => {
    const card = cardById(decision.actor);
    const name = card?.name ?? "Send in";
    const properties = { "aria-label": `Choose for ${name}`, "aria-pressed": decision === current };
    return h("button", { ...properties, class: decision.sealed && "sealed", onclick: () => pick(decision, {}) },
      card && face(card), h("span.name", name));
  }));
}

function heading(decision, { menu }, aiming, waiting) {
  const back = (changes) => h("button.small", { onclick: () => pick(decision, changes) }, "Back");
  if (aiming) return h(".question", h("h2", `${aiming.name}: choose one`), back({ choice: null }));
  if (menu) return h(".question", h("h2", menu), back({ menu: "" }));
  if (!decision.sealed) return h(".question", h("h2", decision.question), decision.secret && h("span.badge", "Secret"));
  const withdraw = () => submit({ type: "withdraw", request: decision.id });
  return h(".question.sealed",
    h("h2", decision.chosen?.text ?? "Chosen", h("small", `${waiting} You can still change it.`)),
    h("button.small", { onclick: withdraw }, "Take back"));
}

// `waiting` says whose choice is still awaited.
export function decisionPrompt(decisions, waiting) {
  const decision = decisions.find((each) => keyOf(each) === state.picked.decision)
    ?? decisions.find((each) => !each.sealed) ?? decisions[decisions.length - 1];
  const picked = pickedFor(decision);
  const aiming = decision.choices[picked.choice];
  const choices = decision.choices.filter(({ menu }) => menu === picked.menu);
  const buttons = aiming ? targetButtons(decision, aiming, picked) : [
    switches(decision, choices, picked),
    choiceButtons(decision, choices, picked),
    !picked.menu && menuButtons(decision, picked),
  ];
  const properties = { key: keyOf(decision), class: decision.reacting && "reacting", disabled: isUnanswered(decision.id) };
  return [
    creatureTabs(decisions, decision),
    h("fieldset.decision", properties, h(".layout", heading(decision, picked, aiming, waiting), buttons)),
  ];
}

// What has been picked lasts only as long as the request that it was picked for.
export function pickedAfter(before, requests) {
  const open = before.find((request) => keyOf(request) === state.picked.decision);
  return open && requests.some(({ id }) => id === open.id) ? state.picked : {};
}
