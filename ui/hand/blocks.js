// What a hand shows that is not a move: words, figures, and dice under their cover.

import { h } from "./dom.js";
import { die, icon, sign } from "./pieces.js";
import { table } from "./table.js";

const HOLD = 450;

let uncovered = "";
let pressed = null;

function uncover(faces) {
  uncovered = faces;
  table.redraw();
}

document.addEventListener("visibilitychange", () => uncover(""));

/** A tap lifts the cover or puts it back. Held, it comes down again with the finger's lifting. */
function dice(block) {
  const faces = block.faces.join("");
  const open = uncovered === faces;
  const release = (event) => {
    if (pressed !== null && event.timeStamp - pressed > HOLD) uncover("");
    pressed = null;
  };
  const tray = h(
    "button.tray",
    {
      type: "button",
      class: open ? "open" : "shut",
      "aria-pressed": open,
      "aria-label": `${block.heading}: ${open ? block.faces.join(", ") : "covered"}`,
      onpointerdown(event) {
        pressed = event.timeStamp;
        uncover(open ? "" : faces);
      },
      onpointerup: release,
      onpointercancel: () => uncover(""),
      oncontextmenu: (event) => event.preventDefault(),
      // A keyboard or a screen reader clicks with no pointer.
      onclick: (event) => event.detail === 0 && uncover(open ? "" : faces),
    },
    h(
      "span.well",
      {},
      open
        ? block.faces.map((face) => die(face, { marked: block.marked.includes(face) }))
        : [sign("lock"), h("b", {}, block.heading)],
    ),
  );
  const top = [h("b", {}, sign("lock"), "Only you see these"), open ? "Tap to cover" : "Tap or hold"];
  return h(
    "section.secret",
    { key: "dice" },
    h("p.caption", {}, top),
    tray,
    h("p.best", { "aria-live": "polite" }, open && block.text),
  );
}

const words = (block) =>
  h("section.parchment", {}, h("h2", {}, block.heading), h("p", {}, block.text));

const figures = (block) =>
  h(
    "section.mat",
    {},
    block.heading && h("h2", {}, block.heading),
    block.figures.length > 0 &&
      h(
        "dl.figures",
        {},
        block.figures.map(([name, figure]) => h("div", {}, h("dt", {}, name), h("dd", {}, figure))),
      ),
    block.text && h("p", {}, block.text),
  );

function roster({ heading, entries, marked }) {
  const rows = entries.map(({ name, aside, text, icon: emblem, faces }) => {
    const shown = faces.map((face) => die(face, { marked: marked.includes(face), named: true }));
    const figure = faces.length ? h("span.shown-dice", {}, shown) : h("span", {}, aside);
    return h("li", {}, icon(emblem), h("div", {}, h("div.heads", {}, h("b", {}, name), figure), text && h("p", {}, text)));
  });
  return h("section.mat.roster", {}, heading && h("h2", {}, heading), h("ul", {}, rows));
}

export const isCovered = () => !uncovered;

export function blocks(list) {
  return list.map((block) => ({ dice, words, figures, roster })[block.kind](block));
}

/** Two rolls may be alike, and the second must not arrive uncovered. */
export function coverUnless(list) {
  if (!list.some((block) => block.kind === "dice")) uncovered = "";
}
