// The map's page. Its tools are the laptop's, and it is told what they are.

import { h } from "./dom.js";
import { button } from "./fields.js";
import { moveButton } from "./moves.js";
import { askForPicture, fit, newPaper, paper, traceAs } from "./sketch.js";
import { draftOf, link, notify, saveDraft, seatKey, table } from "./table.js";

const LONGEST_SIDE = 2048;
const LONGEST_LABEL = 200;

let bars = null;
let drawnOn = "";
let held = {}; // the tool and layer last picked, which the laptop forgets between visits
let sending = false;

function pick(what, name = "") {
  if (!table.online) return notify("You are offline, so you cannot draw yet.");
  if (what === "tool" || what === "layer") held[what] = name;
  link.send({ say: "pick", what, name });
}

/** When the map or the role changes, nothing of the last picture may stay. */
export function followBoard({ game, seat, board }) {
  const which = JSON.stringify([game, seat, board]);
  if (which === drawnOn) return;
  [drawnOn, held, bars] = [which, {}, null];
  newPaper();
}

table.listeners.bars = (news) => {
  if (news.first) {
    askForPicture();
    const kept = draftOf(labelDraft());
    Object.entries(kept ? kept.held : held).forEach(([what, name]) => pick(what, name));
    if (bars) bars.kept.forEach((name) => pick("option", name));
    if (kept) link.send({ say: "touch", phase: "down", points: [kept.at] });
    if (kept) link.send({ say: "touch", phase: "up", points: [] });
  } else if (bars && bars.label && String(bars.label.at) !== String(news.label && news.label.at)) {
    saveDraft(labelDraft(), null);
  }
  if (news.label && !(bars && bars.label)) {
    setTimeout(() => document.querySelectorAll(".labelling input").forEach((field) => field.focus()));
  }
  bars = news;
  traceAs(bars.trace);
};

/** Drawing it on a canvas turns it upright, and leaves behind where and when it was taken. */
async function shrunk(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const canvas = document.createElement("canvas");
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    canvas.width = Math.round(image.naturalWidth * scale);
    canvas.height = Math.round(image.naturalHeight * scale);
    const pen = canvas.getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.85));
  } catch (_) {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The camera puts the page to sleep, so the photo may be ready before the socket is back. */
async function backOnline() {
  for (let tries = 0; tries < 50 && !(table.online && table.news.tab === "map"); tries++) {
    await new Promise((done) => setTimeout(done, 200));
  }
}

async function sendPhoto({ target }) {
  const [file] = target.files;
  if (!file) return;
  sending = true;
  table.redraw();
  try {
    const body = await shrunk(file);
    if (!body) return notify("That is not a picture that this phone can read.");
    await backOnline();
    const headers = { Authorization: `Bearer ${seatKey()}` };
    const answer = await fetch("/photo", { method: "POST", headers, body });
    if (answer.ok) fit();
    else notify(await answer.text());
  } catch (_) {
    notify("The photo did not reach the laptop. Try again.");
  } finally {
    sending = false;
    target.value = "";
    table.redraw();
  }
}

function picker(what, { id, name, chosen, icon }) {
  const props = { key: name, "aria-pressed": chosen, "aria-label": name, onclick: () => pick(what, id) };
  const words = (what === "tool" || !icon) && name;
  return button(`.${what}`, props, icon && h("img", { src: icon, alt: "" }), words);
}

/** The laptop forgets a label's place with the socket, so its place, layer and words are kept here. */
const labelDraft = () => `label ${drawnOn}`;

function labelForm() {
  const kept = draftOf(labelDraft());
  const value = kept ? kept.words : bars.label.text;
  const oninput = ({ target }) => saveDraft(labelDraft(), { words: target.value, at: bars.label.at, held });
  const onsubmit = (event) => {
    event.preventDefault();
    pick("words", event.target.elements.words.value);
  };
  const ask = "The label’s words";
  const props = { name: "words", value, oninput, maxlength: LONGEST_LABEL, dir: "auto", autocomplete: "off" };
  const words = h("input.line", { ...props, placeholder: ask, "aria-label": ask });
  return h("form.labelling", { key: "label", onsubmit }, words, h("button.brass", {}, "Write it"));
}

export function mapPage() {
  const { board, hand, moves } = table.news;
  const top = h("h2.place", { key: "place" }, board.title);
  if (!bars) return { page: [top, h("p.hint", { role: "status" }, "Fetching the map from the laptop.")] };
  if (bars.withheld) {
    const carryOn = button(".brass", { onclick: () => pick("carry on") }, "Carry on without their marks");
    return { page: [top, h("p.sure", { role: "status" }, bars.withheld), carryOn] };
  }
  const groups = [bars.layers.map((one) => picker("layer", one))]
    .concat(bars.options.map((group) => group.map((one) => picker("option", one))))
    .filter((group) => group.length);
  const step = (what, words) =>
    button("", { onclick: () => pick(what), "aria-disabled": !bars[what] }, words);
  const camera = h("input.unseen", { type: "file", accept: "image/*", onchange: sendPhoto });
  const finish = board.role === "drawer" && hand.main && moves[hand.main].offer;
  return {
    fills: true,
    page: [
      top,
      h("div.paper", { key: "paper" }, paper, bars.label && labelForm()),
      h("div.bar", { key: "options", role: "group", "aria-label": "The tool’s settings" },
        groups.length ? groups.map((group) => h("div", {}, group)) : h("p.hint", {}, "Pinch to zoom and move"),
      ),
      h("div.bar", { key: "tools", role: "group", "aria-label": "Tools" }, bars.tools.map((one) => picker("tool", one))),
      h(
        "div.history",
        { key: "history" },
        step("undo", "Undo"),
        step("redo", "Redo"),
        button("", { onclick: fit }, "Fit"),
        h("label.button", {}, sending ? "Sending" : "Photo", camera),
      ),
      finish && moveButton(hand.main, { look: "brass" }),
    ],
  };
}
