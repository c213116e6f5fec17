// The sheet of a creature or a trainer: its numbers, and the buttons that spend points.

import { send } from "../seat/connection.js";
import { facts } from "../seat/details.js";
import { change, state } from "../seat/state.js";
import { h } from "../shared/dom.js";
import { changeButton } from "./changes.js";

// Turns to a page of the Team tab. Its `creature` is an id, or "" for the trainer, and that sheet is then sent.
export function turnTo(teamPage) {
  if ("creature" in teamPage) send({ type: "sheet", creature: teamPage.creature });
  change({ teamPage });
}

// The sheet of the page that is open, once it has come.
export const openSheet = () => (state.team?.sheet?.creature === state.teamPage.creature ? state.team?.sheet : null);

export function sheetTable() {
  if (!openSheet()) return null;
  const { creature, columns, rows, facts: pairs, warnings } = openSheet();
  const step = (row, verb, name, label, help) => {
    const asked = { verb, creature, what: row.label };
    return changeButton("button.step", `${name} ${row.label}`, asked, { label, enabled: Boolean(help) });
  };
  const adjustable = rows.some((row) => row.adjustable);
  const line = (row) => h("tr", h("th", { scope: "row" }, row.label), row.cells.map((cell, index) => {
    return h("td", { class: index === row.cells.length - 1 && "total" }, cell);
  }), adjustable && h("td.steps", row.adjustable && [
    step(row, "take back", "Lower", "−", row.take_back),
    step(row, "spend", "Raise", "+", row.spend),
  ]));
  return [
    warnings.map((warning) => h("p.warning", warning)),
    facts(pairs),
    rows.length > 0 && h("table.sheet",
      h("thead", h("tr", h("td"), columns.map((name) => h("th", { scope: "col" }, name)), adjustable && h("td"))),
      h("tbody", rows.map(line))),
  ];
}
