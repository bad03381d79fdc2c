// Typed words are never lost. When the table moves on from the move that they were typed for, they
// stay on offer, on a slip: to send late, to use in the move now in hand, or to keep in the notes.

import { h } from "../dom.js";
import { button } from "../fields.js";
import { allDrafts, draftKey, draftOf, notify, saveDraftAt, sendMove, table, write } from "../table.js";
import { META, typedInto, wordsIn } from "./typed.js";

/** @typedef {import("./typed.js").Draft} Draft */
/** @typedef {{about: string, label: string, fields?: Record<string, {kind: string, longest: number}>}} Offer */

/** @returns {any} the hand as it was last sent */
const news = () => table.news;
/** @type {(key: string) => boolean} */
const isOnItsWay = (key) => table.outbox.some((/** @type {{draft?: string}} */ one) => one.draft === key);

/**
 * A rare move is only worked out while it is in view, so the last answer stands until then.
 * @param {Draft} draft
 */
function hasLapsed({ [META]: { game, move, about, board, inSheet, lapsed } }) {
  const { hand, moves, ...now } = news();
  if (game !== now.game) return true;
  if (board) return ![now.board, now.sketch].some((one) => one && `${one.role} ${one.place}` === board);
  if (move in moves) return !moves[move].offer || moves[move].offer.about !== about;
  const held = hand.more.some((/** @type {{moves: string[]}} */ shelf) => shelf.moves.includes(move));
  return Boolean(lapsed) || !(inSheet && held);
}

/** Call it with each new hand. */
export function noteLapses() {
  for (const [key, draft] of allDrafts()) {
    if (wordsIn(draft) && !isOnItsWay(key) && hasLapsed(draft) !== Boolean(draft[META].lapsed)) {
      saveDraftAt(key, { ...draft, [META]: { ...draft[META], lapsed: hasLapsed(draft) } });
    }
  }
}

/**
 * That move's offer and its one text field, if that has room for these words.
 * @param {string} move
 * @param {string} words
 */
function taker(move, words) {
  /** @type {Offer | undefined} */
  const offer = news().moves[move]?.offer;
  const texts = Object.entries(offer?.fields ?? {}).filter(([, field]) => field.kind === "text");
  return offer && texts.length === 1 && words.length <= texts[0][1].longest ? { offer, field: texts[0][0] } : null;
}

/**
 * @param {string} key
 * @param {Draft} draft
 */
function ways(key, draft) {
  const { hand } = news();
  const words = wordsIn(draft);
  /** @type {(label: string, look: string, act: () => void) => unknown} */
  const way = (label, look, act) => button(look, { key: label, refused: "", onclick: act }, label);
  const drop = () => {
    saveDraftAt(key, null);
    table.redraw();
  };
  const jot = () => {
    write({ say: "jot", text: words }, { key });
    notify("They go to your notes, under Mine.");
  };
  const heir = draft[META].game === news().game && hand.late_words[draft[META].move];
  const [late, here] = [taker(heir, words), taker(hand.main, words)];
  const inHand = here && `${hand.main} ${here.offer.about}`;
  const use = () => {
    if (!here) return;
    const meta = { game: news().game, move: hand.main, about: here.offer.about };
    saveDraftAt(draftKey(inHand), typedInto(draftOf(inHand), here.field, words, meta));
    drop();
  };
  return [
    late
      ? way("Send late", ".brass", () => sendMove(heir, { [late.field]: words }, late.offer.about, key, words))
      : here && !wordsIn(draftOf(inHand)) && way("Use below", ".brass", use),
    way("To my notes", "", jot),
    way("Throw away", "", drop),
  ];
}

/** @param {[string, Draft]} kept */
function slip([key, draft]) {
  const lines = draft[META].typed.map((/** @type {string} */ field) =>
    h("textarea.ruled", {
      key: field,
      value: draft[field],
      dir: "auto",
      maxlength: 2000,
      "aria-label": "Your unsent words",
      "data-typing": `${key} ${field}`,
      oninput(/** @type {{target: HTMLTextAreaElement}} */ { target }) {
        saveDraftAt(key, { ...draft, [field]: target.value });
        table.redraw();
      },
    }),
  );
  return h(
    "section.parchment.writing.unsent",
    { key },
    h("h2", { role: "status" }, "Not sent: the table moved on"),
    lines,
    h("div.ways", {}, ways(key, draft)),
  );
}

/** @param {string} [move] only those that were typed for this one */
export function unsentWords(move) {
  return allDrafts()
    .filter(([key, draft]) => wordsIn(draft) && draft[META].lapsed && !isOnItsWay(key))
    .filter(([, draft]) => !move || draft[META].move === move)
    .map(slip);
}

/**
 * Draws the page. If the field being typed in gives way to a slip, or the slip to the field, the
 * typing carries on there.
 * @param {() => void} draw
 */
export function keepingTheCaret(draw) {
  const was = document.activeElement;
  const name = was?.getAttribute("data-typing");
  draw();
  if (!name || was?.isConnected) return;
  const next = document.querySelector(`[data-typing="${CSS.escape(name)}"]`);
  if (next instanceof HTMLTextAreaElement || next instanceof HTMLInputElement) {
    next.focus();
    next.setSelectionRange(next.value.length, next.value.length);
  }
}
