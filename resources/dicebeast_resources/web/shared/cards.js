// The parts of a creature's card that every page shows: chips, health, meters and the pips of a team.

import { h } from "./dom.js";

const MOST_PIPS = 10;
const PIXEL_ART = 200; // a picture no wider than this is enlarged without blurring

export function chip({ label, colour, help, left }) {
  return h("span.chip", { key: label, title: help, style: { "--chip": colour } }, label, left && h("b.left", left));
}

export const chips = (list, className = "") => list.length > 0 && h("span.chips", { class: className }, list.map(chip));

export function portrait(address) {
  const onload = ({ target }) => {
    target.toggleAttribute("data-pixels", !address.endsWith(".svg") && target.naturalWidth <= PIXEL_ART);
  };
  return h("img.portrait", { src: address, alt: "", onload });
}

// `share` is null where not even a bar may be seen.
export function health(share, text) {
  const level = share > 0.5 ? "high" : share > 0.2 ? "middle" : "low";
  return h("span.health", { "data-level": level, style: { "--share": share ?? 1 } },
    share !== null && h("span.bar", h("i.ghost"), h("i.fill")),
    text && h("span.hp", text));
}

export function meter({ label, value, maximum, pips }) {
  const asPips = pips && maximum <= MOST_PIPS;
  const pip = (_, index) => h("i.pip", { class: index >= value && "lost" });
  return h("span.meter", { key: label, style: { "--share": value / Math.max(1, maximum) } },
    h("span.label", label),
    asPips
      ? h("span.pips", { role: "img", "aria-label": `${value} of ${maximum}` }, Array.from({ length: maximum }, pip))
      : [h("span.bar", h("i.fill")), h("b", `${value} / ${maximum}`)]);
}

// Each of `states` is "active", "ready", "out" or "caught".
export function teamPips(states) {
  const said = `${states.filter((state) => state === "active" || state === "ready").length} of ${states.length}`;
  const pips = states.length > MOST_PIPS ? h("b", said) : states.map((state) => h("i", { class: state }));
  return h("span.team", { role: "img", "aria-label": `${said} can fight` }, pips);
}
