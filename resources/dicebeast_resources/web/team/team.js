// The Team tab: the party, the bag, the shop and the trainer. It shows them as they will be if the GM says yes.

import { face, healthOf } from "../seat/details.js";
import { change, state } from "../seat/state.js";
import { chips } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { changeButton, money, tellOutcomes, waitingChanges } from "./changes.js";
import { creaturePage } from "./creature.js";
import { tellRewards } from "./rewards.js";
import { sheetTable, turnTo } from "./sheet.js";
import { sightings } from "./sightings.js";
import { bag, shop } from "./shop.js";

export function takeTeam({ team }) {
  const before = state.team;
  tellOutcomes(before?.requests ?? [], team?.requests ?? []);
  change({ team });
  tellRewards(before, team);
}

function member({ id, card, caption, to_spend: points }, ...buttons) {
  const open = () => turnTo({ part: "party", creature: id });
  return h(".row.slot", { key: id },
    h("button.member", { "aria-label": card.name, class: !card.able && "out", onclick: open }, face(card),
      h("span.about",
        h("span.heading", h("b.name", card.name), h("span.rank", caption)),
        chips([...card.types, ...card.chips], "types"),
        healthOf(card),
        points && h("small.accent_text", `${points} to spend`))),
    buttons);
}

function party() {
  const { party: members, box, words } = state.team;
  const arrow = ({ id, card }, verb, enabled) => {
    return changeButton(`button.arrow.${verb}`, `Move ${card.name} ${verb}`, { verb, creature: id }, { label: "", enabled });
  };
  const arrows = (creature, place) => members.length > 1
    && h(".arrows", arrow(creature, "earlier", place > 0), arrow(creature, "later", place < members.length - 1));
  return [
    members.length
      ? h(".list", members.map((creature, place) => member(creature, arrows(creature, place))))
      : h("p.muted", `Your party is empty. Ask your GM for a ${words.creature}.`),
    box.length > 0 && [h("h3", words.Box), h(".list", box.map((creature) => member(creature)))],
  ];
}

function overview() {
  const { team, teamPage: { part } } = state;
  const parts = [
    ["party", "Party", party],
    team.items.length > 0 && ["bag", "Bag", bag],
    team.items.some((item) => item.price) && ["shop", "Shop", shop],
    team.has_sheet && ["trainer", "Trainer", sheetTable],
    team.sightings.species.length > 0 && ["seen", "Seen", sightings],
  ].filter(Boolean);
  const open = (name) => () => turnTo(name === "trainer" ? { part: name, creature: "" } : { part: name });
  const tab = ([name, label]) => h("button", { "aria-pressed": name === part, onclick: open(name) }, label);
  const [, , content] = parts.find(([name]) => name === part) ?? parts[0];
  return [
    h(".question", h("h1", team.name), team.money !== null && h("b.money", money(team.money))),
    parts.length > 1 && h("nav.segments", parts.map(tab)),
    content(),
  ];
}

export function teamPage() {
  const { team, teamPage: page } = state;
  const creature = [...team.party, ...team.box].find(({ id }) => id === page.creature);
  return [
    h(".scroller", { key: creature?.id ?? page.part }, h(".column", creature ? creaturePage(creature) : overview())),
    waitingChanges(),
  ];
}
