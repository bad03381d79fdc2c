// The game pieces, as drawings: medallions, dice, beads and small signs.

import { h } from "./dom.js";

const SHAPES = [
  "M0-45a45 45 0 1 0 .1 0z",
  "M0-52 50 36H-50z",
  "M-39-39h78v78h-78z",
  "M0-56 14-20 53-18 23 7 33 45 0 24-33 45-23 7-53-18-14-20z",
  "M0-52 45-26V26L0 52-45 26V-26zM0-22-19-11V11L0 22 19 11V-11z",
  "M5-49A49 49 0 1 0 45 20 40 40 0 0 1 5-49z",
  "M-16-47h32v31h31v32h-31v31h-32v-31h-31v-32h31z",
  "M0-54C12-32 36-10 36 14a36 36 0 0 1-72 0C-36-10-12-32 0-54z",
];
const SIGNS = {
  tick: "M-38 4-12 32 40-32",
  cross: "M-30-30 30 30M30-30-30 30",
  ring: "M0-30a30 30 0 1 0 .1 0",
  chevron: "M-32 18 0-20 32 18",
  plus: "M-36 0h72M0-36v72",
  minus: "M-36 0h72",
  lock: "M-32-6h64v48h-64zM-18-6v-18a18 18 0 0 1 36 0v18",
  warning: "M0-40 45 38H-45zM0-8v16M0 23v1",
  play: "M-40-34h46v68h-46zM20-26l24 6-14 56-10-3",
  map: "M-44-30-15-40 15-30 44-40V30L15 40-15 30-44 40zM-15-40v70M15-30v70",
  draw: "M-40 40l8-28L20-40 40-20-12 32zM8-28 28-8",
  reference: "M-44-16 0-42 44-16zM-30-4v32M0-4v32M30-4v32M-44 40h88",
  book: "M0-26C-14-38-32-38-46-34V30C-32 26-14 26 0 38 14 26 32 26 46 30V-34C32-38 14-38 0-26V38",
  eye: "M-46 0C-22-38 22-38 46 0 22 38-22 38-46 0zM0-6a6 6 0 1 0 .1 0",
  own: "M0-42a19 19 0 1 0 .1 0M-38 42c0-44 76-44 76 0",
  table: "M-40-30h80M-40 0h80M-40 30h50",
  more: "M-34-5a5 5 0 1 0 .1 0M0-5a5 5 0 1 0 .1 0M34-5a5 5 0 1 0 .1 0",
};
const BEADS = { white: "ring", black: "cross", green: "chevron" };
const SUITS = {
  S: "M0-44C30-12 44-2 40 14 36 30 14 30 5 18l9 26h-28l9-26C-14 30-36 30-40 14-44-2-30-12 0-44z",
  H: "M0 42C-60-4-40-44-16-38-6-36 0-26 0-22 0-26 6-36 16-38 40-44 60-4 0 42z",
  D: "M0-46 36 0 0 46-36 0z",
  C: "M-12-6A21 21 0 1 1 12-6 21 21 0 1 1 5 20l9 24h-28l9-24A21 21 0 1 1-12-6z",
};
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const GOLDEN_ANGLE = 2.39996;
const BEADS_IN_A_DISH = 24;

const drawing = (selector, props, ...parts) =>
  h(`svg${selector}`, { viewBox: "-50 -50 100 100", "aria-hidden": true, ...props }, parts);

export const sign = (name) => drawing(".sign", {}, h("path", { d: SIGNS[name] }));

export const medallion = (colour) =>
  h(`span.boss.seat-${colour % 8}`, {}, drawing("", {}, h("path", { d: SHAPES[colour % 8] })));

export function die(face, { marked = false, named = false } = {}) {
  const pips = PIPS[face].map((at) =>
    h("circle", { cx: 26 * ((at % 3) - 1), cy: 26 * (Math.floor(at / 3) - 1), r: 9.5 }),
  );
  const name = named ? { role: "img", "aria-label": face } : {};
  return h("span.die", { class: marked && "marked", ...name }, drawing("", {}, pips));
}

export function dish(count, colour) {
  const shown = Math.min(count, BEADS_IN_A_DISH);
  const size = shown > 12 ? 8.6 : 11.5;
  const beads = Array.from({ length: shown }, (_, index) => {
    const reach = size * Math.sqrt(index + (shown > 1 ? 0.5 : 0));
    const [cx, cy] = [Math.cos, Math.sin].map((way) => reach * way(index * GOLDEN_ANGLE));
    const glint = h("circle.glint", { cx: cx - size / 3, cy: cy - size / 3, r: size / 4 });
    return [h("circle.bead", { cx, cy, r: size }), glint];
  });
  return h(`span.boss.dish.seat-${colour % 8}`, {}, drawing("", {}, beads));
}

/** An offer's or an option's `icon`; nothing, if it is not one that a phone draws. */
export function icon(name) {
  const [kind, which = ""] = name.split(" ");
  if (BEADS[kind]) return h(`span.boss.special.${kind}`, {}, sign(BEADS[kind]));
  const suit = kind === "card" && which.slice(-1);
  if (!SUITS[suit]) return null;
  const pip = drawing("", {}, h("path", { d: SUITS[suit] }));
  return h(`span.playing-card.suit-${suit}`, { "aria-hidden": true }, which.slice(0, -1), pip);
}
