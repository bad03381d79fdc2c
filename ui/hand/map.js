// The map's page. Its tools are the laptop's, and it is told what they are.

import { h } from "./dom.js";
import { button } from "./fields.js";
import { typedInto } from "./input/typed.js";
import { forgetKey, hearKey, keyButton, keyPage } from "./key/key.js";
import { moveButton } from "./moves.js";
import { forgetMenu, hearMenu, menuPanel } from "./pointing/menu.js";
import { askForPicture, fit, newPaper, paper, traceAs } from "./sketch.js";
import { seatKey } from "./seating/keys.js";
import { draftOf, link, notify, saveDraft, table } from "./table.js";

const LONGEST_SIDE = 2048;
const LONGEST_LABEL = 2000;

let bars = null;
let drawnOn = "";
let sending = false;

const shownBoard = () => (table.tab === "draw" ? table.news.sketch : table.news.board);

function pick(what, name = "") {
  if (!table.online) return notify("You are offline, so you cannot draw yet.");
  if (what !== "words") finishLabel();
  link.send({ say: "pick", what, name });
}

/** A label is written as it stands when its writer turns to anything else on the map. */
function finishLabel() {
  const kept = bars && bars.label && draftOf(labelDraft());
  if (kept) pick("words", kept.words);
}

paper.addEventListener("pointerdown", finishLabel);

/** When the map or the role changes, nothing of the last picture may stay. */
function followBoard({ role, place }) {
  const which = `${table.news.game} ${table.news.seat} ${role} ${place}`;
  if (which === drawnOn) return;
  [drawnOn, bars] = [which, null];
  newPaper(`view ${which}`, role === "player");
  forgetKey();
  forgetMenu();
}

table.listeners.pins = hearKey;
table.listeners.menu = hearMenu;

table.listeners.bars = (news) => {
  if (!table.news || table.news.tab !== table.tab) return; // of a page that has been left
  if (news.first) {
    askForPicture();
    const kept = draftOf(labelDraft());
    if (kept) {
      link.send({ say: "pick", what: "tool", name: kept.tool });
      link.send({ say: "touch", phase: "down", points: [kept.at] });
      link.send({ say: "touch", phase: "up", points: [] });
    }
  } else if (bars && bars.label && String(bars.label.at) !== String(news.label && news.label.at)) {
    saveDraft(labelDraft(), null);
  }
  if (news.label && !(bars && bars.label)) {
    setTimeout(() => document.querySelectorAll(".labelling textarea").forEach((field) => field.focus()));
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
  for (let tries = 0; tries < 50 && !(table.online && table.news.tab === table.tab); tries++) {
    await new Promise((done) => setTimeout(done, 200));
  }
}

export const sendingPhoto = () => sending;

export async function sendPhoto({ target }, address = "/photo", sent = fit) {
  const [file] = target.files;
  if (!file) return;
  sending = true;
  table.redraw();
  try {
    const body = await shrunk(file);
    if (!body) return notify("That is not a picture that this phone can read.");
    await backOnline();
    const headers = { Authorization: `Bearer ${seatKey()}` };
    const answer = await fetch(address, { method: "POST", headers, body });
    if (answer.ok) sent();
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

function groupChooser() {
  const onchange = ({ target }) => {
    pick("group", target.value);
    target.parentNode.lastChild.scrollLeft = 0;
  };
  const { id } = bars.groups.find((one) => one.chosen);
  const options = bars.groups.map((one) => h("option", { selected: one.chosen }, one.name));
  return h("select.line", { value: id, "aria-label": "Group of tools", onchange }, options);
}

/** The laptop forgets a label's place with the socket, so its place and words are kept here. */
const labelDraft = () => `label ${drawnOn}`;

function labelForm() {
  const kept = draftOf(labelDraft());
  const value = kept ? kept.words : bars.label.text;
  const { role, place } = shownBoard();
  const where = { at: bars.label.at, tool: bars.tools.find((one) => one.chosen).id };
  const purpose = { game: table.news.game, board: `${role} ${place}` };
  const oninput = ({ target }) => saveDraft(labelDraft(), typedInto(where, "words", target.value, purpose));
  const onsubmit = (event) => {
    event.preventDefault();
    pick("words", event.target.elements.words.value);
  };
  const ask = "The label’s words";
  const props = { name: "words", value, oninput, maxlength: LONGEST_LABEL, dir: "auto", autocomplete: "off" };
  const words = h("textarea.line", { ...props, placeholder: ask, "aria-label": ask });
  return h("form.labelling", { key: "label", onsubmit }, words, h("button.brass", {}, "Write it"));
}

export function mapPage() {
  const board = shownBoard();
  followBoard(board);
  const top = h("h2.place", { key: "place" }, board.title);
  if (!bars) return { page: [top, h("p.hint", { role: "status" }, "Fetching the map from the laptop.")] };
  if (bars.withheld) {
    const carryOn = button(".brass", { onclick: () => pick("carry on") }, "Carry on without their marks");
    return { page: [top, h("p.sure", { role: "status" }, bars.withheld), carryOn] };
  }
  const keyed = keyPage();
  if (keyed) return keyed;
  const menu = !bars.label && menuPanel();
  if (menu) return { fills: true, page: [top, h("div.paper", { key: "paper" }, paper, keyButton()), menu] };
  const groups = [bars.layers.map((one) => picker("layer", one))]
    .concat(bars.options.map((group) => group.map((one) => picker("option", one))))
    .filter((group) => group.length);
  const step = (what, words) =>
    button("", { onclick: () => pick(what), "aria-disabled": !bars[what] }, words);
  // Android offers the camera only to an input with `capture`, and then not the gallery.
  const photo = (words, capture) =>
    h("label.button", {}, words, h("input.unseen", { type: "file", accept: "image/*", capture, onchange: sendPhoto }));
  const invitation = bars.invitation.map(({ id, name }) =>
    button(".brass.invitation", { onclick: () => pick("option", id) }, name));
  const finish = board.finish && table.news.moves[board.finish].offer;
  return {
    fills: true,
    page: [
      top,
      h("div.paper", { key: "paper" }, paper, keyButton(), bars.label ? labelForm() : invitation),
      h("div.bar", { key: "options", role: "group", "aria-label": "The tool’s settings" },
        groups.length ? groups.map((group) => h("div", {}, group)) : h("p.hint", {}, board.role === "player" ? "Drag your explorer. Pinch to zoom" : "Pinch to zoom and move"),
      ),
      h("div.toolbox", { key: "tools" }, groupChooser(),
        h("div.bar.tools", { role: "group", "aria-label": "Tools" }, bars.tools.map((one) => picker("tool", one))),
      ),
      h(
        "div.history",
        { key: "history" },
        step("undo", "Undo"),
        step("redo", "Redo"),
        button("", { onclick: fit }, "Fit"),
        photo("Camera", "environment"),
        photo(sending ? "Sending" : "Photo", null),
      ),
      finish && moveButton(board.finish, { look: "brass" }),
    ],
  };
}
