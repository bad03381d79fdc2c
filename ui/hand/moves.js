// A move as a button, or lying open as a form.

import { asking, optionOf } from "./asking.js";
import { h } from "./dom.js";
import { button, choice, control, worded } from "./fields.js";
import { typedInto, wordsIn } from "./input/typed.js";
import { unsentWords } from "./input/unsent_words.js";
import { icon } from "./pieces.js";
import { draftKey, draftOf, look, notify, saveDraft, sendMove, showChoosing, table } from "./table.js";

const draftName = (name, offer) => `${name} ${offer.about}`;
const chosen = () => (table.news.hand.chosen.length && draftOf("chosen")) || {};
const needsNod = (name, offer) => offer.confirm || table.news.hand.confirmed.includes(name);
const onShelf = (name) => table.news.hand.shelves.some((shelf) => shelf.moves.includes(name));

/** The fields that are answered once for the shelves, each as most of their moves ask it. */
function sharedFields() {
  const { hand, moves } = table.news;
  const offers = hand.shelves.flatMap((shelf) => shelf.moves.map((name) => moves[name].offer));
  return hand.chosen.flatMap((name) => {
    const asked = offers.map((offer) => offer && offer.fields && offer.fields[name]).filter(Boolean);
    const alike = (one) => asked.filter((other) => other.ask === one.ask).length;
    const [usual] = [...asked].sort((one, other) => alike(other) - alike(one));
    if (!usual) return [];
    // An answer is open if the hand aims at it, or if any move that asks the same takes it.
    const same = asked.filter((one) => one.ask === usual.ask);
    const aim = hand.aims[name];
    const taken = ({ value }) => value === aim || same.some((one) => optionOf(one, value));
    const field = { ...usual, options: usual.options.map((one) => (taken(one) ? { ...one, refused: "" } : one)) };
    const open = field.options.filter((option) => !option.refused);
    // A choice that has a default lasts until this seat moves or the answers change; the others stay made.
    const occasion = field.default === null ? "" : JSON.stringify(field.options.map((one) => one.label));
    const kept = chosen()[name] || {};
    const option = (kept.occasion === occasion && optionOf(field, kept.value)) || optionOf(field, aim) || optionOf(field, field.default);
    return [{ name, field, open, occasion, value: (option || open[0]).value }];
  });
}

export function forgetOccasion() {
  saveDraft("chosen", Object.fromEntries(Object.entries(chosen()).filter(([, kept]) => !kept.occasion)));
}

/** Why this move cannot be made with what is chosen for the shelves. It never takes another answer unasked. */
function refusedAsChosen(name, offer) {
  const reasons = (onShelf(name) ? sharedFields() : []).map(({ name: shared, value }) => {
    const field = (offer.fields || {})[shared];
    const option = field && field.quiet && field.options.find((one) => one.value === value);
    return option && option.refused;
  });
  return reasons.find(Boolean);
}

function sendAs(name, offer, answers) {
  const draft = draftName(name, offer);
  const { questions } = asking(offer, answers);
  const picked = questions.map(({ field, value }) => !field.quiet && optionOf(field, value)).filter(Boolean);
  const words = [labelOf(name, offer, questions), ...picked.map((one) => one.label), wordsIn(draftOf(draft))];
  sendMove(name, answers, offer.about, draftKey(draft), words.filter(Boolean).join(": "));
}

function givenFor(name, offer) {
  const shared = onShelf(name) ? sharedFields().map((one) => [one.name, one.value]) : [];
  return { ...Object.fromEntries(shared), ...draftOf(draftName(name, offer)) };
}

export function sharedChoices() {
  return sharedFields()
    .filter(({ open }) => open.length > 1)
    .map(({ name, field, value, occasion }) => {
      const tap = (picked) => {
        saveDraft("chosen", { ...chosen(), [name]: { value: picked, occasion } });
        table.redraw();
      };
      // A note that differs from move to move is shown on each move's button instead.
      const options = field.options.map((o) => (field.quiet ? o : { ...o, note: "", seat: null }));
      return choice({ name, field: { ...field, options }, value }, { tap, form: "shared" });
    });
}

function labelOf(name, offer, questions = []) {
  const number = questions.find(({ field }) => field.kind === "number" && field.before);
  const { before, after } = number ? number.field : {};
  const pattern = table.news.hand.labels[name] || (number ? `${before} {} ${after}` : offer.label);
  return pattern.replace("{}", number && number.value !== null ? number.value : "").trim();
}

function hintOf(name, offer) {
  const noted = sharedFields().find((one) => !one.field.quiet && (offer.fields || {})[one.name]);
  const option = noted && onShelf(name) && optionOf(offer.fields[noted.name], noted.value);
  return (option && option.note) || (name in table.news.hand.labels ? "" : offer.hint);
}

/** One tap makes the move if nothing is left to ask, unless it is `wary`; or else opens it. */
export function moveButton(name, { wary = false, look: style = "" } = {}) {
  const { title, offer, icon: emblem } = table.news.moves[name];
  const refused = offer ? refusedAsChosen(name, offer) : table.news.moves[name].refused;
  const onclick = () => {
    const asked = offer.fields && asking(offer, givenFor(name, offer));
    if (wary || !asked || asked.written || asked.open.length || needsNod(name, offer)) {
      look(table.tab, name);
    } else sendAs(name, offer, asked.answers);
  };
  const known = (table.news.hand.labels[name] || title).replace("{}", "");
  const words = offer ? worded(labelOf(name, offer), hintOf(name, offer)) : worded(known);
  const picture = icon(emblem);
  const props = { key: name, refused, onclick, "data-move": name, "data-about": offer && offer.about, class: style };
  return button(picture ? ".move.pictured" : ".move", props, picture, words);
}

export function moveForm(name, { beside = null, opened = false } = {}) {
  const { offer } = table.news.moves[name];
  const draft = draftName(name, offer);
  const given = givenFor(name, offer);
  const { written, questions, open, answers } = asking(offer, given);
  const nod = needsNod(name, offer);
  const send = (all) => sendAs(name, offer, all);

  const controls = questions.map((question) => {
    const set = (value) => {
      saveDraft(draft, { ...draftOf(draft), [question.name]: value });
      table.redraw();
    };
    const type = (words, { suggested = false } = {}) => {
      const purpose = { game: table.news.game, move: name, about: offer.about, inSheet: opened };
      saveDraft(draft, typedInto(draftOf(draft), question.name, words, suggested ? null : purpose));
      table.redraw();
    };
    const tap = (value) => {
      const next = asking(offer, { ...given, [question.name]: value });
      const last = !next.written && !next.open.length && !question.field.quiet;
      if (last && !nod) send(next.answers);
      else {
        set(value);
        if (!next.written) showChoosing(name, next.answers);
      }
    };
    const later = !written && open.indexOf(question) > 0;
    const ask = table.news.hand.asks[`${name}.${question.name}`] || question.field.ask;
    return !later && control({ ...question, field: { ...question.field, ask } }, { tap, set, type, draft: draftKey(draft), form: name });
  });

  const onsubmit = (event) => {
    event.preventDefault();
    if (open.length) notify(`“${open[0].field.ask}” needs an answer.`);
    else if (nod && !opened) look(table.tab, name);
    else send(answers);
  };
  const ready = written || !open.length;
  const hint = !questions.length && !opened && hintOf(name, offer);
  const words = worded(labelOf(name, offer, questions), hint);
  const submit = ready && h("button.move.brass", { "data-move": name, "data-about": offer.about }, words);
  return h(
    "form.form",
    { key: draft, onsubmit, "aria-label": offer.label },
    controls,
    opened && offer.confirm && h("p.sure", {}, offer.confirm),
    (submit || beside) && h("div.sending", {}, beside, submit),
  );
}

/** Answers that were only tapped go with it; typed ones are kept. */
export function closeMove() {
  const name = table.opened;
  const { offer } = table.news.moves[name] || {};
  if (offer && offer.fields && !asking(offer, givenFor(name, offer)).written) saveDraft(draftName(name, offer), null);
  look(table.tab);
}

/** The move that has been opened, as a sheet that rises over the page. */
export function openedMove() {
  const name = table.opened;
  const move = table.news.moves[name];
  if (!move && table.news.tab !== table.tab) return null; // its page is still on the way
  const offer = move && move.offer;
  const title = move ? (offer && offer.title) || move.title : "The table has moved on";
  const hint = offer && (table.news.hand.explained[name] || hintOf(name, offer));
  const body = !offer
    ? h("p.sure", {}, move ? move.refused : "That move is no longer in your hand.")
    : offer.fields && [hint && h("p.hint", {}, hint), moveForm(name, { opened: true })];
  return h(
    "div.veil",
    { key: "veil", onclick: (event) => event.target === event.currentTarget && closeMove() },
    h(
      "div.sheet",
      {
        role: "dialog",
        "aria-modal": true,
        "aria-label": title,
        tabindex: -1,
        onkeydown: (event) => event.key === "Escape" && closeMove(),
      },
      h("div.top", {}, move && icon(move.icon), h("h2", {}, title), button("", { onclick: closeMove }, "Cancel")),
      h("div.body", {}, unsentWords(name), body),
    ),
  );
}
