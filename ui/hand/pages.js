// The pages beside the game: the seat's own things, the table, and the rest of the moves.

import { blocks } from "./blocks.js";
import { ownNotes } from "./book/passages.js";
import { h } from "./dom.js";
import { ownFaces, withFace } from "./faces/faces.js";
import { posterBlock } from "./faces/poster.js";
import { button, worded } from "./fields.js";
import { moreMoves } from "./more/more.js";
import { medallion } from "./pieces.js";
import { notify, placeOf, sendMove, table, write } from "./table.js";

const PHONES = { connected: "Connected", offline: "Offline", "": "No phone" };
const SOURCES = { book: "The book", ruling: "Our ruling", app: "The app" };

let asked = ""; // the button whose question is open

// A tap on anything else withdraws the question.
window.addEventListener("click", ({ target }) => {
  if (!asked || target.closest("[data-asks]")) return;
  asked = "";
  table.redraw();
});

/** The question opens under the button, which turns into Cancel: a double tap does nothing. */
function askFirst(name, label, sure, act) {
  const open = asked === name;
  const toggle = () => {
    asked = open ? "" : name;
    table.redraw();
  };
  const onclick = () => {
    toggle();
    act();
  };
  return [
    button(".move", { key: name, "data-asks": "", onclick: toggle }, worded(open ? "Cancel" : label)),
    open && button(".move.brass", { key: "yes", onclick }, worded(...sure)),
  ];
}

export function ownPage() {
  const { hand, notes, share } = table.news;
  if (notes === undefined) return { page: blocks(hand.own) };
  const tell = () =>
    notes.trim() ? sendMove(share, { notes }, "", "", "Share my notes") : notify("Your notes are empty.");
  return {
    page: [
      blocks(hand.own),
      ownFaces(),
      h("h2.title", {}, "Your private notes"),
      ownNotes(),
      askFirst("share", "Share my notes", ["Yes, show all my notes", "Everyone can read them"], tell),
    ],
  };
}

export const referencePage = () => ({ page: blocks(table.news.reference.pieces || []) });

export function tablePage() {
  const { rows = [], help = [], log, hand } = table.news;
  const seats = rows.map((row) => {
    const place = placeOf(row.seat);
    const awaited = hand.awaited.includes(row.seat);
    const words = [row.figure, row.status, awaited && "Awaited"].filter(Boolean).join(" · ");
    const phone = h(`small.phone.${place.phone || "none"}`, {}, PHONES[place.phone]);
    return h("li", { class: awaited && "awaited" }, withFace(row.seat, medallion(place.colour)), worded(place.name, words), phone);
  });
  const told = [...log].reverse().map((line) => {
    const place = line.seat && placeOf(line.seat);
    const mark = place ? medallion(place.colour) : h("span.boss.blank", {});
    return h("li", {}, mark, h("span", {}, line.text, line.quote && h("i", {}, line.quote)));
  });
  const rules = help.map((one) => h("p", {}, one.text, " ", h("small", {}, SOURCES[one.source])));
  return {
    page: [
      h("ul.mat.seats", { "aria-label": "At the table" }, seats),
      posterBlock(),
      h("details.parchment.rules", {}, h("summary", {}, "The rules for this moment"), rules),
      h("section.parchment", {}, h("h2", {}, "What has happened"), told.length ? h("ul.log", {}, told) : h("p", {}, "Nothing yet.")),
    ],
  };
}

export function morePage() {
  const rise = () => write({ say: "rise" });
  return {
    page: [
      moreMoves(),
      h("h2.title", {}, "This phone"),
      askFirst("rise", "Sign out of this seat", ["Yes, sign out", "Another phone may then have it"], rise),
    ],
  };
}
