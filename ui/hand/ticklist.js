// A long list of lines to tick. What a tick does to the other lines is the laptop's to say.

import { h } from "./dom.js";
import { button, worded } from "./fields.js";
import { sign } from "./pieces.js";
import { table, waiting, write } from "./table.js";

let sought = "";

function row(tick) {
  const depth = `depth-${Math.min(tick.depth, 3)}`;
  if (!tick.most) return h(`p.stem.${depth}`, { key: tick.line }, tick.text);
  const unsent = waiting("tick").filter(({ line }) => line === tick.line);
  const count = unsent.length ? unsent.pop().count : tick.count;
  const to = (number) => () => write({ say: "tick", line: tick.line, count: number });
  const props = { role: "checkbox", "aria-checked": count > 0, onclick: to(count ? 0 : 1) };
  const step = (by, label, face) =>
    button(".round", { "aria-label": `${label}: ${tick.text}`, "data-repeats": "", onclick: to(Math.min(tick.most, count + by)) }, sign(face));
  return h(
    `div.tick.${depth}`,
    { key: tick.line },
    button(
      "",
      props,
      h("span.box", {}, count > 0 && sign("tick")),
      h("span.text", {}, tick.text),
      h("b", { class: tick.loss && "loss" }, tick.points),
    ),
    tick.most > 1 &&
      count > 0 &&
      h("div.times", {}, step(-1, "One less", "minus"), h("output", {}, count), step(1, "One more", "plus")),
  );
}

export function ticklist(list) {
  const long = list.pages.length > 1;
  const found = (text) => !long || text.toLowerCase().includes(sought.trim().toLowerCase());
  const pages = list.pages.map((page) => {
    const rows = page.rows.filter((tick) => found(page.title) || found(tick.text));
    const props = { key: page.title + page.rows[0].line };
    return rows.length > 0 && h("section.parchment.ticks", props, h("h2", {}, page.title), rows.map(row));
  });
  const search = h("input.line", {
    key: "search",
    type: "search",
    placeholder: "Search the lines",
    "aria-label": "Search the lines",
    value: sought,
    oninput({ target }) {
      sought = target.value;
      table.redraw();
    },
  });
  const nothing = list.pages.length ? "No line has those words. Try fewer." : "Nothing here is for you.";
  const heading = list.heading && h("h2.title", {}, list.heading);
  return [heading, long && search, pages, !pages.some(Boolean) && h("p.hint", {}, nothing)];
}

export function handingIn(list) {
  if (list.draft === null) return h("p.total", {}, `You have ${list.total}`);
  if (list.handed_in) {
    return h("p.total", { role: "status" }, sign("tick"), `Handed in, at ${list.total}`);
  }
  const onclick = () => waiting("hand in").length || write({ say: "hand in" });
  return button(".move.brass", { onclick }, worded("Hand in", `${list.total}, secret until all are in`));
}
