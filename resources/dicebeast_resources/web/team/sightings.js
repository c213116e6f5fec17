// What the party has seen and caught.

import { face } from "../seat/details.js";
import { state } from "../seat/state.js";
import { chips } from "../shared/cards.js";
import { h } from "../shared/dom.js";

function sighting({ name, number, types, portrait, caught }, place) {
  return h(".row", { key: `${place} ${name}` },
    face({ portrait }),
    h(".about",
      h("span.heading", h("b.name", name), number !== null && h("small", `No. ${number}`)),
      chips(types, "types")),
    caught && h("span.badge", "✓ Caught"));
}

export function sightings() {
  const { tally, species } = state.team.sightings;
  return [h("p.muted", tally), h(".list", species.map(sighting))];
}
