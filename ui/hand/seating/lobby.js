// The pages before a hand: saying who you are, and waiting in a chair for the game.

import { h } from "../dom.js";
import { button, longName, worded } from "../fields.js";
import { keep, recall } from "../kept.js";
import { medallion } from "../pieces.js";
import { link, table } from "../table.js";

/** @typedef {{seat: number, name: string, colour: number, status: string, phone: string, nameless: boolean}} Place */
/** @typedef {{title: string, playing: boolean, name: string, asks: string | null}} Standing */

const LONGEST_NAME = 40;

let sameName = ""; // a player who already has the name that was typed
let isAnother = false; // and this is not they
let naming = ""; // the seat with no name that was tapped

const places = () => /** @type {Place[]} */ (table.seats).filter((place) => place.status !== "gone");

/** @param {object} request */
function sit(request) {
  link.send({ say: "sit", ...request });
}

/** @param {() => void} change */
const redrawing = (change) => () => {
  change();
  table.redraw();
};

/** @type {(label: string, onclick: () => void, look?: string) => unknown} */
const choice = (label, onclick, look = "") => button(`.move${look}`, { key: label, refused: "", onclick }, worded(label));

/** @type {(label: string, placeholder: string, send: (name: string) => void) => unknown} */
function nameForm(label, placeholder, send) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send(recall("name", ""));
  };
  const line = h("input.line", {
    value: recall("name", ""),
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => keep("name", target.value),
    required: true,
    dir: "auto",
    maxlength: LONGEST_NAME,
    autocomplete: "given-name",
    placeholder,
    "aria-label": label,
  });
  return h("form.adding", { key: label, onsubmit }, line, h("button.brass", {}, "Sit down"));
}

/** @param {string} name */
const asking = (name) => [
  h("p", { role: "status" }, `Ask the host to let this phone be ${name}. The laptop is asking now.`),
  choice("Never mind", () => sit({})),
];

const areYouThem = () => [
  h("h2.title", {}, `Are you that ${sameName}?`),
  h("p", {}, `This table already has a player called ${sameName}.`),
  choice(`Yes, I am ${sameName}`, () => sit({ name: sameName, sure: true }), ".brass"),
  choice("No, I am someone else", redrawing(() => ([sameName, isAnother] = ["", true]))),
];

const namingASeat = () => [
  h("h2.title", {}, "What is your name?"),
  nameForm("Your name", "Your name", (rename) => sit({ name: naming, sure: true, rename })),
  choice(`Play as ${naming}`, () => sit({ name: naming, sure: true })),
  choice("Back", redrawing(() => (naming = ""))),
];

/** @param {Standing} standing */
function whoAreYou({ playing, name }) {
  /** @param {Place} place */
  const option = (place) => {
    const take = () => sit(playing ? { seat: place.seat } : { name: place.name, sure: true });
    const onclick = place.nameless && !place.phone ? redrawing(() => (naming = place.name)) : take;
    const note = place.phone ? "On another phone" : place.nameless && "No name yet";
    const props = { key: place.name, refused: "", "data-seat": place.seat, onclick };
    return button(".option", props, medallion(place.colour), worded(place.name, note));
  };
  // Before a game the form comes first, so that it stays still as the chairs fill.
  const seats = h("div.options", { class: table.seats.some(longName) ? "lines" : "pairs" }, places().map(option));
  const form = nameForm("Add your name", playing ? "Or add your name" : "Your name", (typed) => sit({ name: typed }));
  return [
    name && h("p", {}, "This game began without you."),
    name && choice(`Join it as ${name}`, () => sit({ name }), ".brass"),
    h("h2.title", {}, name ? "Or take a seat in it" : "Who are you?"),
    isAnother && h("p.trouble", { role: "status" }, "Add an initial or a nickname, so that the table can tell you apart."),
    playing ? [seats, !name && form] : [form, seats],
  ];
}

/** @param {string} own */
function waitingForTheGame(own) {
  const chairs = places().map(({ name, colour }) =>
    h("li", { key: name, class: name === own && "own" }, medallion(colour), h("b", {}, name)),
  );
  const seated = places().some((place) => place.name === own);
  return [
    h("h2.title", {}, seated ? `You are in, ${own}` : `No chair for ${own} yet`),
    h("p", { role: "status" }, seated ? "The host starts the game on the laptop." : "The host can give you one on the laptop."),
    h("ol.chairs", { "aria-label": "The table, clockwise" }, chairs),
    choice("Change my name, or leave", () => link.send({ say: "stand up" })),
  ];
}

/** @param {Standing} standing */
function body(standing) {
  if (standing.asks) return asking(standing.asks);
  if (sameName) return areYouThem();
  if (naming) return namingASeat();
  return standing.name && !standing.playing ? waitingForTheGame(standing.name) : whoAreYou(standing);
}

export function lobbyPage() {
  const standing = /** @type {Standing} */ (/** @type {unknown} */ (table.lobby));
  const crest = h("img.crest", { src: "/icon.png", alt: "" });
  return h("main.porch.lobby", {}, crest, h("h1", {}, standing.title || "Table Companion"), body(standing));
}

/** A question is over once the laptop says where this phone stands. */
export function dropQuestions() {
  [sameName, isAnother, naming] = ["", false, ""];
}

Object.assign(table.listeners, {
  lobby: dropQuestions,
  "same name": (/** @type {{name: string}} */ { name }) => (sameName = name),
});
