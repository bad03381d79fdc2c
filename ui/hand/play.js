// The page on which the game is played.

import { blocks } from "./blocks.js";
import { passagesAtHand } from "./book/passages.js";
import { h } from "./dom.js";
import { faces } from "./faces/faces.js";
import { posterBlock } from "./faces/poster.js";
import { button, worded } from "./fields.js";
import { unsentWords } from "./input/unsent_words.js";
import { moveButton, moveForm, sharedChoices } from "./moves.js";
import { medallion, sign } from "./pieces.js";
import { isTeller, toldStrip } from "./story/told.js";
import { look, placeOf, table } from "./table.js";
import { handingIn, ticklist } from "./ticklist.js";

const offered = (name) => Boolean(name && table.news.moves[name].offer);

const shows = (hand, words) => [hand.text, ...hand.pieces.map((piece) => piece.heading)].some((text) => text.includes(words));

function moment({ hand, log }) {
  // All that the last move told: a vote's result is followed by what comes of it.
  const last = log.filter((line) => line.step === log[log.length - 1].step && line.text !== `${hand.heading}.`);
  const told = last.map(({ text, quote }, index) => [text, " ", index === last.length - 1 && !shows(hand, quote) && h("i", {}, quote)]);
  return h(
    "section.moment",
    { key: "moment", "aria-live": "polite" },
    h(
      "div.parchment",
      {},
      h("div.heads", {}, h("h2", {}, hand.heading), hand.aside && h("small", {}, hand.aside)),
      hand.text && h("p", {}, hand.text),
    ),
    h("p.latest", { class: hand.ticklist && "steady" }, told),
  );
}

function folds({ step, steps }, heading) {
  const beads = Array.from({ length: steps }, (_, index) =>
    h("li", { class: index <= step && "reached" }, index < step ? sign("tick") : index + 1),
  );
  const folded = Array.from({ length: step }, () =>
    h("div.folded", {}, h("span.seal", {}, sign("lock")), "Folded away"),
  );
  return [
    h("ol.progress", { key: "progress", "aria-hidden": true }, beads),
    h(
      "div.folds",
      { key: "folds" },
      h("div", { "aria-hidden": true }, folded),
      h("h2", {}, `${heading} · step ${step + 1} of ${steps}`),
    ),
  ];
}

function shelf({ heading, moves }) {
  const across = moves.length === 3 ? "three" : moves.length === 1 ? "one" : "two";
  const props = { key: moves[0], role: heading ? "group" : null, "aria-label": heading || null };
  return h(`div.shelf.${across}`, props, moves.map((name) => moveButton(name)));
}

/** For a seat that has no move to make. */
function idle({ hand, seat }) {
  const awaited = hand.awaited.filter((other) => other !== seat).map(placeOf);
  const words = awaited.length ? "Your moves will appear here when it is your turn." : "Watch the TV.";
  return h(
    "section.idle",
    { key: "idle" },
    h("div", {}, awaited.map((place) => medallion(place.colour))),
    h("h2.title", {}, "Nothing to do just now"),
    h("p", {}, words, " Your notes are under Mine."),
  );
}

/** Whether the table waits for this seat to set a number, or to choose by its dice. */
function isCounting({ hand, seat, moves }) {
  if (!offered(hand.main) || !hand.awaited.includes(seat)) return false;
  const kinds = [...Object.values(moves[hand.main].offer.fields ?? {}), ...hand.pieces].map((one) => one.kind);
  return !kinds.includes("text") && (kinds.includes("number") || kinds.includes("dice"));
}

export function playPage() {
  const { hand, sketch } = table.news;
  const alternative = hand.beside !== hand.main && offered(hand.beside) && moveButton(hand.beside);
  const drawing = sketch && hand.main === sketch.finish;
  const draw = () => look("draw");
  const main = drawing
    ? [
        button(".move.brass", { onclick: draw }, worded("Draw the map", "Or photograph a paper one")),
        offered(hand.main) && moveButton(hand.main),
      ]
    : offered(hand.main)
      ? moveForm(hand.main, { beside: alternative })
      : alternative;
  const moves = [main, sharedChoices(), hand.shelves.map(shelf)];
  if (hand.fold && offered(hand.main)) {
    return { page: [unsentWords(), h("div.folding", {}, folds(hand.fold, hand.heading), moves)] };
  }
  const [slipsAbove, slipsBelow] = isCounting(table.news) ? [[], unsentWords()] : [unsentWords(), []];
  const top = [slipsAbove, moment(table.news), faces.over && posterBlock()];
  const reading = [blocks(hand.pieces)];
  // Passages never push a move that the table waits for off the screen.
  (offered(hand.main) ? moves : reading).push(passagesAtHand(hand.at_hand));
  if (!hand.ticklist) {
    const inView = [hand.main, hand.beside, ...hand.shelves.flatMap((one) => one.moves)];
    const busy = drawing || inView.some(offered);
    // Under a whole form, the teller's button would be off the screen.
    const lower = isTeller() && offered(hand.main) ? [toldStrip(), moves] : [moves, toldStrip()];
    return { page: [top, reading, !busy && idle(table.news), h("div.moves", { key: "moves" }, lower), slipsBelow] };
  }
  return {
    page: [top, h("div.moves.first", { key: "moves" }, moves, toldStrip()), reading, ticklist(hand.ticklist), slipsBelow],
    foot: handingIn(hand.ticklist),
  };
}
