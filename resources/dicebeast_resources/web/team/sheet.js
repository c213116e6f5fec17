// The sheet of a creature or a trainer: its numbers, and the buttons that spend points.

import { facts } from "../seat/details.js";
import { h } from "../shared/dom.js";
import { changeButton } from "./changes.js";

// `creature` is an id, or "" for the trainer.
export function sheetTable({ columns, rows, facts: pairs, warnings }, creature) {
  const step = (row, verb, name, label, help) => {
    return changeButton("button.step", `${name} ${row.label}`, { verb, creature, what: row.label }, { label, enabled: Boolean(help) });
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
