// Draws each frame that Dicebeast sends. Words reach the page only through textContent.

import { follow } from "./connection.js";

const NOTHING = { scene: "offline", sides: [], rolls: [], log: [] };
const MOST_PIPS = 10;
const PIXEL_ART = 200; // a picture no wider than this is enlarged without blurring
const part = location.pathname.split("/").pop() || "all";
const find = (selector, within = document) => within.querySelector(selector);

function make(tag, className, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

function write(within, selector, text) {
  const target = find(selector, within);
  if (target.textContent !== text) target.textContent = text;
}

// The style sheet makes a headline smaller as it grows longer.
function headline(selector, text) {
  write(document, selector, text);
  find(selector).style.setProperty("--letters", Math.max(1, text.length));
}

// Keeps the elements whose key is unchanged, so that only what is new makes an entrance.
function reconcile(parent, items, keyOf, create, update = () => {}) {
  const keys = items.map((item) => JSON.stringify(keyOf(item)));
  for (const child of [...parent.children]) if (!keys.includes(child.key)) child.remove();
  items.forEach((item, index) => {
    let child = parent.children[index];
    if (child?.key !== keys[index]) {
      child = parent.insertBefore(Object.assign(create(item), { key: keys[index] }), child ?? null);
    }
    update(child, item);
  });
  while (parent.children.length > items.length) parent.lastChild.remove();
}

function showChips(parent, chips) {
  reconcile(parent, chips, (chip) => [chip.label, chip.colour], (chip) => {
    const made = make("span", "chip", chip.label);
    made.style.background = chip.colour;
    made.append(make("b", "left"));
    return made;
  }, (element, chip) => {
    element.title = chip.help;
    write(element, ".left", chip.left ? String(chip.left) : "");
  });
}

function newMeter(meter) {
  const made = make("div", "meter");
  const gauge = make("span", meter.pips && meter.maximum <= MOST_PIPS ? "pips" : "bar");
  if (gauge.className === "bar") gauge.append(make("i", "fill"));
  else for (let pip = 0; pip < meter.maximum; pip++) gauge.append(make("i", "pip"));
  made.append(make("span", "label", meter.label), gauge, make("b", ""));
  return made;
}

function showMeter(element, meter) {
  element.style.setProperty("--share", meter.value / Math.max(1, meter.maximum));
  element.querySelectorAll(".pip").forEach((pip, index) => pip.classList.toggle("lost", index >= meter.value));
  write(element, "b", find(".pips", element) ? "" : `${meter.value} / ${meter.maximum}`);
}

function newCard(card) {
  const made = find("#card").content.firstElementChild.cloneNode(true);
  const portrait = find(".portrait", made);
  portrait.onload = () => portrait.classList.toggle("pixels", portrait.naturalWidth <= PIXEL_ART);
  portrait.src = card.portrait;
  made.shouted = card.shout?.number;
  return made;
}

function showCard(element, card) {
  write(element, ".name", card.name);
  write(element, ".rank", card.rank);
  write(element, ".hp", card.hp);
  reconcile(find(".moves", element), card.moves, (move) => move, (move) => make("span", "move", move));
  element.classList.toggle("acting", card.acting);
  const health = find(".health", element);
  find(".bar", health).hidden = card.share === null;
  health.style.setProperty("--share", card.share ?? 1);
  health.dataset.level = card.share > 0.5 ? "high" : card.share > 0.2 ? "middle" : "low";
  const body = find(".body", element);
  body.hidden = !card.body;
  if (card.body && body.getAttribute("src") !== card.body) body.src = card.body;
  showChips(find(".types", element), card.types);
  showChips(find(".conditions", element), card.chips);
  for (const kind of ["ability", "item"]) {
    write(element, `.${kind}`, card[kind][0]?.label ?? "");
    find(`.${kind}`, element).title = card[kind][0]?.help ?? "";
  }
  reconcile(find(".meters", element), card.meters, (meter) => [meter.label, meter.maximum], newMeter, showMeter);
  if (card.shout && card.shout.number !== element.shouted) shout(element, card.shout);
}

function shout(element, { number, text, colour, shakes }) {
  element.shouted = number;
  const words = make("span", text.length > 5 ? "shout long" : "shout", text);
  words.style.color = colour;
  find(".shout", element)?.remove();
  element.append(words);
  if (shakes && !document.body.classList.contains("calm")) {
    const jolts = [0, -0.5, 0.45, -0.3, 0.15, 0].map((em) => ({ transform: `translateX(${em}em)` }));
    element.animate(jolts, 380);
  }
}

function showSide(element, side) {
  element.hidden = !side;
  const { name, team, effects, cards } = side ?? { name: "", team: [], effects: [], cards: [] };
  showChips(find(".effects", element), effects);
  write(element, "header .name", name);
  const able = team.filter((state) => state !== "out").length;
  const pips = team.length > MOST_PIPS ? [make("b", "", `${able} of ${team.length}`)] : team.map((s) => make("i", s));
  find(".team", element).replaceChildren(...pips);
  element.dataset.crowd = cards.length > 12 ? "horde" : cards.length > 4 ? "many" : cards.length > 2 ? "some" : "few";
  reconcile(find(".cards", element), cards, (card) => [card.slot, card.name, card.portrait], newCard, showCard);
}

function newHandful(roll) {
  const made = make("div", roll.landed ? "handful landed" : "handful flying");
  roll.dice.forEach((picture, index) => {
    const die = make("i", "die");
    die.style.backgroundImage = `url("${picture}")`;
    die.style.setProperty("--nth", index);
    made.append(die);
  });
  made.setAttribute("aria-label", roll.said);
  return made;
}

function newRun() {
  const made = make("figure", "run");
  const caption = make("figcaption", "");
  caption.append(make("span", ""), make("b", ""));
  made.append(make("div", "handfuls"), caption);
  return made;
}

function showRun(element, rolls) {
  const handfuls = rolls.map(({ place, landed, dice, said }) => ({ place, landed, dice, said }));
  reconcile(find(".handfuls", element), handfuls, (handful) => handful, newHandful);
  write(element, "figcaption span", rolls[0].title);
  write(element, "figcaption b", rolls[0].total);
}

function showDice(element, rolls) {
  const starts = [...new Set(rolls.map((roll) => roll.run))];
  const runs = starts.map((start) => rolls.filter((roll) => roll.run === start));
  const room = runs.reduce((sum, run) => sum + Math.max(1.5, run.flatMap((roll) => roll.dice).length), 0);
  element.dataset.crowd = room > 8 ? "many" : room > 4.5 ? "some" : "few";
  reconcile(element, runs, (run) => run[0].run, newRun, showRun);
}

function show(frame) {
  frame = frame?.scene ? frame : NOTHING;
  document.body.dataset.scene = frame.scene;
  document.body.classList.toggle("calm", Boolean(frame.calm));
  ["home", "away"].forEach((name, index) => {
    showSide(find(`#${name}`), frame.sides[index]);
    headline(`#versus .${name}`, frame.sides[index]?.name ?? "");
  });
  write(document, "#round", frame.round ? `Round ${frame.round}` : "");
  showChips(find("#field"), frame.field ?? []);
  const [heading, winner, how] = frame.verdict ?? ["", "", ""];
  write(document, "#verdict b", heading);
  headline("#verdict span", winner);
  write(document, "#verdict small", how);
  showDice(find("#dice"), frame.rolls);
  reconcile(find("#log"), frame.log, (line) => line, (line) => make("p", line.kind, line.text));
}

document.documentElement.dataset.part = part;
document.getElementById(part)?.classList.add("chosen");
show(null);
follow(show);
navigator.serviceWorker?.register("standby.js").catch(() => {}); // fails only while Dicebeast is away
