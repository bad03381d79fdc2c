// One control for each kind of field. `tap` gives an answer that may be the last; `set` never is.

import { isCounted, optionOf } from "./asking.js";
import { isCovered } from "./blocks.js";
import { h } from "./dom.js";
import { die, dish, icon, medallion, sign } from "./pieces.js";
import { me, notify, placeOf, table } from "./table.js";

const FEW = 4;
const SHORT = 9; // letters, at which three or more options share a row
const SHORT_OF_MANY = 12; // the same, where two to a row would run off a small screen
const LONG = 42;
const LONG_NAME = 14;
const NUMBER_PAD = 18;
const LEAP = 5;
const NEARLY_FULL = 15;

let unfolded = ""; // the one long list of answers that has been opened again
const replaced = new Map(); // by field: the player's own words, while an idea is in their place

export function control(question, how) {
  const draw = isCounted(question.field) ? numberPad : CONTROLS[question.field.kind];
  return draw(question, how);
}

/** A button that says why, in place of doing anything, if it is `refused`. */
export function button(selector, { refused, onclick, ...props }, ...children) {
  const act = refused ? () => notify(refused) : onclick;
  const state = refused ? { "aria-disabled": true, title: refused } : {};
  return h(`button${selector}`, { type: "button", onclick: act, ...state, ...props }, children);
}

export const worded = (label, note) =>
  h("span.words", {}, h("b", {}, label), note && h("small", {}, note));

export const longName = ({ seat, label, name }) => seat && (label || name).length > LONG_NAME;

function optionButton(field, option, value, tap) {
  const place = option.seat && placeOf(option.seat);
  const face = field.look === "die" && /^[1-6]$/.test(option.label);
  const props = {
    key: String(option.value),
    refused: option.refused,
    onclick: () => tap(option.value),
    "aria-pressed": option.value === value,
    "aria-label": face ? option.label : null,
    class: face ? "face" : value === null && option.value === field.default && "likely",
  };
  // Which answers are refused would give covered dice away, so they all look open.
  if (field.private && option.refused && isCovered()) {
    Object.assign(props, { refused: "", onclick: () => notify(option.refused) });
  }
  if (face) return button(".option", props, die(Number(option.label)));
  const emblem = icon(option.icon) || (place && medallion(place.colour));
  return button(".option", props, emblem, worded(option.label, option.note));
}

function group(name, ask, ...children) {
  const heading = h("p.ask", { "aria-hidden": true }, ask);
  return h("div.field", { key: name, role: "group", "aria-label": ask }, heading, children);
}

export function choice({ name, field, value }, { tap, form }) {
  const chosen = optionOf(field, value);
  const id = `${form} ${name}`;
  if (chosen && field.options.length === 1) {
    return field.quiet ? null : h("p.ask", { key: name }, `${field.ask} ${chosen.label}`);
  }
  const laidOut = unfolded === id || (field.unfolded && value === field.default);
  if (chosen && field.options.length > FEW && !laidOut) {
    const onclick = () => {
      unfolded = id;
      table.redraw();
    };
    const props = { key: name, onclick, "aria-expanded": false };
    return button(".answered", props, h("span", {}, field.ask), h("b", {}, chosen.label));
  }
  const pick = (picked) => {
    unfolded = "";
    tap(picked);
  };
  const longest = Math.max(...field.options.map((o) => Math.max(o.label.length, o.note.length)));
  const plain = field.options.every((option) => !option.seat && !option.icon);
  const long = field.look === "line" || longest > LONG || field.options.some(longName);
  const short = plain && longest <= (field.options.length > FEW ? SHORT_OF_MANY : SHORT);
  const shape = field.look === "die" ? "dice" : long ? "lines" : short ? "short" : "pairs";
  const buttons = field.options.map((option) => optionButton(field, option, value, pick));
  return group(name, field.ask, h(`div.options.${shape}`, {}, buttons));
}

function numberPad({ name, field, value }, { tap, set }) {
  const count = Math.max(0, field.high - field.low + 1);
  const all = count <= NUMBER_PAD;
  const numbers = Array.from({ length: all ? count : 10 }, (_, index) => {
    const number = field.low + index;
    const props = { onclick: () => tap(number), "aria-pressed": number === value };
    return button(".option", props, h("b", {}, number));
  });
  const typed = h("input.line", {
    type: "number",
    inputmode: "numeric",
    min: field.low,
    max: field.high,
    placeholder: `Or any number up to ${field.high}`,
    "aria-label": `Another number, up to ${field.high}`,
    oninput: ({ target }) => set(target.valueAsNumber),
  });
  const others = field.others.map((option) => optionButton(field, option, value, tap));
  return group(
    name,
    field.ask,
    h("div.options.numbers", {}, numbers),
    !all && typed,
    others.length > 0 && h("div.options.pairs", {}, others),
  );
}

function stepper({ name, field, value }, { tap, set }) {
  const now = Number.isInteger(value) ? value : field.default;
  const step = (by, label, face) => {
    const to = Math.max(field.low, Math.min(field.high, now + by));
    const props = { "aria-label": label, "aria-disabled": to === now, "data-repeats": "", onclick: () => set(to) };
    return button(".round", props, face);
  };
  // While it is being typed in, "1" may be on its way to "12".
  const typing = document.activeElement.name === name ? document.activeElement.value : null;
  const figure = h("input.figure", {
    name,
    type: "number",
    inputmode: "numeric",
    min: field.low,
    max: field.high,
    required: true,
    "aria-label": field.ask,
    value: typing === null ? now : typing,
    onfocus: ({ target }) => target.select(),
    oninput: ({ target }) => set(target.valueAsNumber),
  });
  const purse = field.purse !== null;
  const others = field.others.map((option) => optionButton(field, option, value, tap));
  return h(
    "div.field.stepper",
    { key: name, role: "group", "aria-label": field.ask },
    h("p.ask", {}, h("span", {}, field.ask), purse && h("small", {}, `You hold ${field.purse}`)),
    h(
      "div.steps",
      {},
      step(-1, "One less", sign("minus")),
      purse && dish(now, me().colour),
      figure,
      step(1, "One more", sign("plus")),
      field.high - field.low >= LEAP && step(LEAP, `${LEAP} more`, `+${LEAP}`),
    ),
    others.length > 0 && h("div.options.pairs", {}, others),
  );
}

function text({ name, field, value }, { type, draft, form }) {
  const long = field.lines || field.longest > 100;
  const id = `${form}-${name}`;
  const enter = (event) => {
    if (event.key !== "Enter" || field.lines || event.isComposing) return;
    event.preventDefault();
    event.target.blur(); // puts the keyboard away, which uncovers the button
  };
  const entry = h(long ? "textarea.ruled" : "input.ruled", {
    id,
    value,
    maxlength: field.longest,
    autocomplete: "off",
    enterkeyhint: field.lines ? null : "done",
    dir: "auto",
    "data-typing": `${draft} ${name}`,
    oninput: ({ target }) => type(target.value),
    onkeydown: enter,
  });
  const ideas = field.suggestions;
  const typing = entry.props["data-typing"];
  const idea = () => {
    if (value.trim() && value !== field.default && !ideas.includes(value)) replaced.set(typing, value);
    type(ideas[(ideas.indexOf(value) + 1) % ideas.length], { suggested: true });
  };
  const back = ideas.includes(value) && replaced.has(typing) && button(".idea", { onclick: () => type(replaced.get(typing)) }, "My words");
  const room = field.longest - value.length;
  const limit = room <= NEARLY_FULL && value !== field.default && (room > 0 ? `Room for ${room} more` : "No room for more");
  const help = { onclick: idea, "data-repeats": "", "aria-label": `Give me an idea: ${field.ask}` };
  return h(
    "div.field.parchment.writing",
    { key: name },
    h("label", { for: id }, field.ask),
    entry,
    (ideas.length > 0 || long || limit) &&
      h(
        "div.foot",
        {},
        ideas.length > 0 && button(".idea", help, "Give me an idea"),
        back || h("small", { class: limit && "full" }, limit || (value !== field.default ? "Draft saved" : field.optional && "Optional")),
      ),
  );
}

const CONTROLS = { choice, number: stepper, text };
