// Characters' faces: each seat's, and the controls with which a player changes their own.

import { h } from "../dom.js";
import { sendingPhoto, sendPhoto } from "../map.js";
import { table, waiting, write } from "../table.js";

/**
 * @typedef {{part: string, label: string, now: string, choices: [string, string][]}} Part
 * @typedef {{key: string, name: string, src: string, chosen: boolean, picture: boolean, parts: Part[]}} Own
 * @typedef {{seats: Record<number, string>, mine: Own[], over: boolean}} Faces
 */

/** @type {Faces} */
export let faces = { seats: {}, mine: [], over: false };
let changing = ""; // the key of the face whose controls are open
let openPart = "";

Object.assign(table.listeners, { faces: (/** @type {Faces} */ news) => (faces = news) });

/** @type {(src: string) => unknown} */
const arch = (src) => h("img.arch", { src, alt: "", class: src.includes("/dead/") && "dead" });

/**
 * A seat's medallion, at the foot of its character's face if the table has seen one.
 * @param {number} seat
 * @param {unknown} medallion
 */
export function withFace(seat, medallion) {
  const src = faces.seats[seat];
  return h("span.seated", { class: src && "faced" }, src && arch(src), medallion);
}

/** @type {(label: unknown, onclick: () => unknown, props?: object) => unknown} */
const button = (label, onclick, props = {}) => h("button.move", { type: "button", onclick, ...props }, label);

/** @type {(own: Own, how: string, more?: object) => void} */
function ask({ key }, how, more = {}) {
  if (how !== "reshuffle" || !waiting("face").length) write({ say: "face", key, how, ...more });
}

/** @param {string} part */
function showChoices(part) {
  openPart = part;
  table.redraw();
  const first = document.querySelector(".face-choices > *");
  if (first) first.scrollIntoView({ block: "nearest" });
}

/** @param {Own} own */
function controls(own) {
  const open = own.parts.find(({ part }) => part === openPart);
  const folder = own.src.slice(0, own.src.lastIndexOf("/") + 1);
  /** @param {string} choice */
  const withIt = (choice) => folder + own.parts.map((part) => (part === open ? choice : part.now)).join(".");
  const onchange = (/** @type {Event} */ event) => sendPhoto(event, `/photo?face=${encodeURIComponent(own.key)}`, table.redraw);
  // With a part open, each new face would fetch all of that part's choices again.
  const reshuffle = () => {
    openPart = "";
    ask(own, "reshuffle");
  };
  const tabs = own.parts.map(({ part, label }) => button(label, () => showChoices(part), { key: part, "aria-pressed": part === openPart }));
  const choices = open && open.choices.map(([choice, label]) =>
    button([arch(withIt(choice)), h("small", {}, label)], () => ask(own, "pick", { part: open.part, choice }), {
      key: `${open.part} ${choice}`,
      "aria-pressed": choice === open.now && !own.picture,
    }),
  );
  return [
    h(
      "div.face-ways",
      {},
      button("Reshuffle face", reshuffle, { "data-repeats": "" }),
      h("label.button.move", {}, sendingPhoto() ? "Sending…" : "Use a picture", h("input.unseen", { type: "file", accept: "image/*", onchange })),
      button("The first face", () => ask(own, "first"), { "aria-disabled": !own.chosen }),
    ),
    h("div.face-parts", { role: "group", "aria-label": "Parts" }, tabs),
    open && h("div.face-choices", { role: "group", "aria-label": open.label }, choices),
  ];
}

export function ownFaces() {
  return faces.mine.map((own) => {
    const open = changing === own.key;
    const toggle = () => {
      changing = open ? "" : own.key;
      table.redraw();
    };
    const label = open ? "Done" : "Change face";
    const head = h("div.face-head", {}, arch(own.src), h("div", {}, h("h2", {}, own.name), button(label, toggle)));
    return h("section.mat.own-face", { key: own.key }, head, open && controls(own));
  });
}
