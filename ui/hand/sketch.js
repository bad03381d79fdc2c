// The paper: the laptop's picture of the map, the stroke under the finger, and the pinch.

import { draftOf, link, notify, saveDraft, table } from "./table.js";

const SLIP = 6;
const MOST_PIXELS = 1600;
const NARROWEST = 128;
const WIDEST = 20000;
const BATCH = 64;
const FLUSH = 40;

export const paper = document.createElement("canvas");
paper.setAttribute("role", "img");
paper.setAttribute("aria-label", "The map. Draw with one finger; pinch to zoom and move.");

const fingers = new Map();
let view = null; // {left, top, width} in the map's units
let picture = null; // {image, box}
let coming = null;
let stroke = null; // {trail, unsent, begun, lifted}
let trace = "line";
let asking = null;
let ownView = false;
let viewName = ""; // under which an own view is kept
let following = false; // a stroke does not pin the view, which follows the fog

export function traceAs(shape) {
  trace = shape;
}

export function newPaper(name, follows) {
  picture = coming = stroke = null;
  [viewName, following, view] = [name, follows, draftOf(name) || null];
  ownView = Boolean(view);
  fingers.clear();
  paint();
}

export function fit() {
  ownView = false;
  askForPicture();
}

export function askForPicture() {
  const { clientWidth: across, clientHeight: down } = paper;
  if (!across || !down) return;
  const density = Math.min(devicePixelRatio, 2, MOST_PIXELS / Math.max(across, down));
  const [width, height] = [across, down].map((side) => Math.max(16, Math.floor(side * density)));
  const box = view && ownView ? [view.left, view.top, view.width] : null;
  saveDraft(viewName, box && view);
  link.send({ say: "window", width, height, density, box });
}

table.listeners.picture = (about) => (coming = table.news && table.news.tab === table.tab ? about : null);
table.listeners.bytes = ({ data }) => {
  const [about, image] = [coming, new Image()];
  image.onload = () => {
    URL.revokeObjectURL(image.src);
    if (!about || !coming || (about !== coming && picture)) return;
    const [left, top, right] = about.box;
    picture = { image, box: about.box };
    if (!view || (!ownView && !fingers.size)) view = { left, top, width: right - left };
    if (stroke && stroke.lifted) stroke = null;
    paint();
  };
  image.src = URL.createObjectURL(new Blob([data], { type: "image/jpeg" }));
};

function paint() {
  const pen = paper.getContext("2d");
  const [across, down] = [paper.clientWidth, paper.clientHeight].map((n) => Math.round(n * devicePixelRatio));
  if (paper.width !== across || paper.height !== down) Object.assign(paper, { width: across, height: down });
  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.clearRect(0, 0, across, down);
  paper.dataset.ready = Boolean(view && picture);
  if (!view || !picture) return;
  const scale = across / view.width;
  const [left, top, right, bottom] = picture.box;
  pen.setTransform(scale, 0, 0, scale, -view.left * scale, -view.top * scale);
  pen.drawImage(picture.image, left, top, right - left, bottom - top);
  if (!stroke) return;
  const [[x, y], [toX, toY]] = [stroke.trail[0], stroke.trail[stroke.trail.length - 1]];
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  if (trace === "box") pen.rect(x, y, toX - x, toY - y);
  else if (trace === "oval") {
    const radii = [toX - x, toY - y].map((side) => Math.abs(side) / 2);
    pen.ellipse((x + toX) / 2, (y + toY) / 2, ...radii, 0, 0, 2 * Math.PI);
  } else stroke.trail.forEach((point) => pen.lineTo(...point));
  for (const [width, strokeStyle] of [[8, "#F9F0D8B0"], [3, "#1B2F57"]]) {
    Object.assign(pen, { lineWidth: (width * devicePixelRatio) / scale, strokeStyle }).stroke();
  }
}

function onPaper(event) {
  const { left, top } = paper.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

const unit = () => view.width / paper.clientWidth;
const onMap = ([x, y]) => [view.left + x * unit(), view.top + y * unit()];
const apart = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
const middle = ([x, y], [toX, toY]) => [(x + toX) / 2, (y + toY) / 2];

function flush(phase) {
  clearTimeout(stroke.timer);
  stroke.timer = null;
  if (!stroke.begun) link.send({ say: "touch", phase: "down", points: stroke.unsent.splice(0, 1) });
  stroke.begun = true;
  while (stroke.unsent.length > BATCH) {
    link.send({ say: "touch", phase: "move", points: stroke.unsent.splice(0, BATCH) });
  }
  link.send({ say: "touch", phase, points: stroke.unsent.splice(0) });
}

function dropStroke() {
  if (stroke) clearTimeout(stroke.timer);
  if (stroke && stroke.begun && !stroke.lifted) link.send({ say: "touch", phase: "cancel", points: [] });
  stroke = null;
}

/** Keeps the map's point that was at `from` under the finger, which is now at `to`. */
function moveView(from, to, factor) {
  const [x, y] = onMap(from);
  const near = (side) => Math.max(-WIDEST, Math.min(WIDEST, side));
  view.width = Math.max(NARROWEST, Math.min(WIDEST, view.width / factor));
  [view.left, view.top] = [near(x - to[0] * unit()), near(y - to[1] * unit())];
  ownView = true;
  clearTimeout(asking);
  asking = setTimeout(askForPicture, 120);
  paint();
}

paper.onpointerdown = (event) => {
  if (!view) return;
  paper.setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, onPaper(event));
  dropStroke();
  const point = onMap(onPaper(event));
  if (fingers.size > 1) paint();
  else if (table.online) stroke = { trail: [point], unsent: [point] };
  else notify("You are offline, so you cannot draw yet.");
};

paper.onpointermove = (event) => {
  const [was, now] = [fingers.get(event.pointerId), onPaper(event)];
  if (!was) return;
  fingers.set(event.pointerId, now);
  const other = [...fingers].find(([id]) => id !== event.pointerId);
  if (other) {
    const still = other[1];
    moveView(middle(was, still), middle(now, still), (apart(now, still) || 1) / (apart(was, still) || 1));
  } else if (stroke && !stroke.lifted) {
    const point = onMap(now);
    stroke.trail.push(point);
    stroke.unsent.push(point);
    // Until it has gone somewhere, it may be the first finger of a pinch.
    const meant = stroke.begun || apart(stroke.trail[0], point) > SLIP * unit();
    if (meant && !stroke.timer) stroke.timer = setTimeout(() => flush("move"), FLUSH);
    paint();
  }
};

paper.onpointerup = (event) => {
  if (!fingers.delete(event.pointerId) || !stroke || stroke.lifted) return;
  const done = stroke;
  if (!table.online) notify("You went offline, so that stroke was lost.");
  flush("up");
  done.lifted = true;
  if (!following && !ownView) {
    ownView = true;
    askForPicture();
  }
  setTimeout(() => {
    if (stroke === done) stroke = null;
    paint();
  }, 700);
};

paper.onpointercancel = (event) => {
  fingers.delete(event.pointerId);
  dropStroke();
  paint();
};

// Or the browser takes a quick stroke for a flick, and swallows the tap that follows it.
paper.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

paper.onwheel = (event) => {
  event.preventDefault();
  if (view) moveView(onPaper(event), onPaper(event), Math.exp(-event.deltaY / 400));
};

new ResizeObserver(() => {
  paint();
  askForPicture();
}).observe(paper);
