// A panel that rises over the page. It holds what a laptop would show on hover.

import { byId, h } from "../shared/dom.js";
import { change, state } from "./state.js";

let opener = null;

// `describe` is called on every redraw, and gives the panel's title and content.
export function openPopup(describe) {
  opener = document.activeElement;
  change({ popup: describe });
  byId("popup").querySelector(".close")?.focus();
}

export function closePopup() {
  change({ popup: null });
  opener?.focus();
}

export function popup() {
  const [title, ...content] = state.popup?.() || [];
  if (!title) state.popup = null; // its subject has gone, and it must not spring back later
  return title && [
    h(".scrim", { onclick: closePopup }),
    h(".panel", { role: "dialog", "aria-modal": true, "aria-label": title },
      h("header", h("h2", title), h("button.close", { "aria-label": "Close", onclick: closePopup }, "×")),
      h(".content", content)),
  ];
}

addEventListener("keydown", ({ key }) => key === "Escape" && state.popup && closePopup());
