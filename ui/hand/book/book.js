// The game's book, as this seat knows it: its contents, one search, and a page at a time.

import { h } from "../dom.js";
import { button } from "../fields.js";
import { catchBack, onBack } from "../input/back_button.js";
import { keep, recall } from "../kept.js";
import { link, own, table, write } from "../table.js";
import { isCurrent, linked, mark, passageList, putDown, tile } from "./passages.js";

/**
 * @typedef {import("./passages.js").Span} Span
 * @typedef {{key: string, title: string, kind: string, picture: string, number: number, aside: string, secret: boolean}} Item
 * @typedef {{spans: Span[], cause: Span[], icon: string, aside: string, shown: boolean | null}} Row
 * @typedef {{heading: string, rows: Row[], look: string, secret: boolean, more: number}} Part
 * @typedef {{page: string, title: string, text: string, what: string, chapter: string, secret: boolean, passage: string}} Hit
 * @typedef {{key: string, title: string, kind: string}} Naming
 * @typedef {{page: string, sought: string, more: number}} Place
 *
 * @typedef {object} Page
 * @property {Item} item
 * @property {string} over
 * @property {string} about
 * @property {Part[]} lead
 * @property {Part[]} parts
 * @property {boolean} invented
 * @property {boolean} hideable
 * @property {boolean} showable
 * @property {boolean} on_tv
 *
 * @typedef {object} Shown
 * @property {number} game
 * @property {number} seat
 * @property {Place} asked what the rest answers
 * @property {Page} [page]
 * @property {Span[]} under
 * @property {import("./passages.js").Written} written
 * @property {{hits: Hit[], more: number}} [found]
 * @property {{heading: string, items: Item[]}[]} [contents]
 * @property {{key: string, title: string}[]} deleted
 */

const KINDS = { person: "A person", place: "A place", "loose end": "A loose end" };
const LONGEST_TITLE = 80;
const LONGEST_SEARCH = 200;
const FOLDED_FROM = 13; // pages under one heading

/** Where the reader has been, with the open place last. @type {Place[]} */
const trail = [{ page: "", sought: "", more: 0 }];
const bookmark = recall(own("bookmark"), "");
if (bookmark) trail.push({ page: bookmark, sought: "", more: 0 });

/** @type {Shown | null} */
let shown = null;
/** @type {{faces: Record<string, string>, art: Record<string, string>}} */
let pictures = { faces: {}, art: {} };
/** The page that is being named, which has no key while it is new. @type {Naming | null} */
let naming = null;
let asking = false; // whether to show a secret page
let found = ""; // the words of a hit, to scroll to

const place = () => trail[trail.length - 1];
const browse = () => link.send({ say: "browse", ...place() });

Object.assign(table.listeners, {
  "book pictures": (/** @type {typeof pictures} */ news) => (pictures = news),
  book(/** @type {Shown} */ news) {
    const { page, sought, more } = place();
    if (news.asked.page === page) shown = news;
    // The laptop starts each connection at the contents.
    if (news.asked.page !== page || news.asked.sought !== sought || news.asked.more !== more) browse();
    else if (page && !news.page) back();
    else if (found) setTimeout(scrollToHit);
  },
});

function scrollToHit() {
  const sought = found;
  found = "";
  const lines = [...document.querySelectorAll(".passage, .facts li")];
  lines.find((line) => line.getAttribute("data-passage") === sought || line.textContent?.includes(sought))?.scrollIntoView({ block: "center" });
}

function turned() {
  putDown();
  [naming, asking] = [null, false];
  keep(own("bookmark"), place().page);
  browse();
  table.redraw();
  document.querySelector("main")?.scrollTo(0, 0);
}

/** @param {string} page @param {number} [more] */
function follow(page, more = 0) {
  if (page !== place().page) trail.push({ page, sought: "", more });
  turned();
}

function back() {
  if (trail.length > 1) trail.pop();
  turned();
}
onBack(() => table.tab === "book" && back());

function toContents() {
  trail.splice(0, trail.length, { page: "", sought: "", more: 0 });
  turned();
}

function showMore() {
  place().more += 1;
  browse();
}

/** @param {string} key @param {string} how */
function change(key, how) {
  [naming, asking] = [null, false];
  write({ say: "change page", key, how });
}

/** @param {string | undefined} src @param {string} look */
const picture = (src, look) => src && h(`img.${look}`, { src, alt: "" });

/** @param {Row} row */
const plain = (row) => row.spans.map((span) => span.text).join("");

/** @param {Part} part */
function facts({ heading, rows, look, secret, more }) {
  const lines = rows.map((row) => {
    const art = pictures.art[row.icon];
    if (look === "figures") return h("li", {}, h("b", {}, row.aside), h("small", {}, plain(row)));
    const marked = row.shown !== null && mark(row.shown);
    const words = [h("span.fact", {}, linked(row.spans, follow)), row.cause.length > 0 && h("i", {}, linked(row.cause, follow))];
    return h("li", {}, picture(art, look === "pictures" ? "scene" : "emblem"), h("div", {}, words, (row.aside || marked) && h("span.labels", {}, row.aside && h("small", {}, row.aside), marked)));
  });
  return h(
    "section.parchment.facts",
    { key: heading, class: secret && "unshown" },
    secret && mark(false),
    h("h2", {}, heading),
    h(`ul.as-${look}`, {}, lines),
    more > 0 && h("div.ways", {}, tile(`${more} more`, showMore)),
  );
}

/** @param {Naming | null} page */
function name(page) {
  naming = page;
  table.redraw();
  document.getElementById("page-title")?.focus();
}

/** @param {Naming} page */
function nameForm(page) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    naming = null;
    write({ say: "change page", how: "name", ...page });
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => (page.title = event.target.value);
  const kinds = Object.entries(KINDS).map(([kind, label]) => {
    const onclick = () => {
      page.kind = kind;
      table.redraw();
    };
    return button("", { key: kind, refused: "", onclick, "aria-pressed": kind === page.kind }, label);
  });
  return h(
    "form.parchment",
    { key: "naming", onsubmit },
    h("input.line", { id: "page-title", "aria-label": "The page’s title", placeholder: "The page’s title", value: page.title, maxlength: LONGEST_TITLE, dir: "auto", oninput }),
    h("div.ways", {}, kinds),
    h("div.ways", {}, h("button.brass", { key: "save" }, "Save"), page.key && tile("Delete", () => change(page.key, "delete")), tile("Cancel", () => name(null))),
  );
}

/** @param {Page} page */
function pageTools({ item: { key, title, kind, secret }, ...page }) {
  const ask = (/** @type {boolean} */ open) => () => {
    asking = open;
    table.redraw();
  };
  const show = () => change(key, "show on tv");
  if (asking) {
    const question = "Show its name and picture to everyone? Its secret passages stay secret.";
    return [h("p.question", {}, question), tile("Yes, show it", show), tile("Keep it secret", ask(false))];
  }
  return [
    page.invented && tile("Edit page", () => name({ key, title, kind })),
    page.hideable && tile("Hide again", () => change(key, "hide")),
    page.on_tv ? tile("Take down", () => change(key, "take down"), ".brass") : page.showable && tile("Show on the TV", secret ? ask(true) : show),
  ];
}

/** @param {Page} page @param {Shown} news */
function openPage(page, { under, written }) {
  const { item } = page;
  const face = picture(pictures.faces[item.key], "likeness") || picture(pictures.art[item.picture], "scene");
  const marked = (item.secret || page.about) && mark(!item.secret, page.about);
  return [
    h(
      "section.parchment.leaf",
      { key: item.key, class: item.secret && "unshown" },
      h("div.head", {}, face, h("div", {}, h("small", {}, page.over), h("h2", {}, item.title), marked)),
      under.length > 0 && h("p", {}, h("i", {}, linked(under, follow))),
      h("div.ways", {}, pageTools(page)),
    ),
    naming && nameForm(naming),
    page.lead.map(facts),
    written.earlier > 0 && tile(`${written.earlier} earlier`, showMore, ".move"),
    passageList(written, { follow }),
    page.parts.map(facts),
  ];
}

/** @param {{hits: Hit[], more: number}} found */
function hitList({ hits, more }) {
  const rows = hits.map((hit) => {
    const onclick = () => {
      found = hit.passage || hit.text.replace(/…/g, "");
      follow(hit.page, found ? 2 : 0);
    };
    const what = [hit.what, hit.chapter].filter(Boolean).join(" · ");
    const label = hit.secret ? mark(false, what) : h("small", {}, what);
    return button(".parchment.hit", { refused: "", onclick }, h("b", {}, hit.title), hit.text && h("span", {}, hit.text), label);
  });
  return [rows, !rows.length && h("p.hint", { role: "status" }, "Nothing in the book has those words."), more > 0 && tile(`${more} more`, showMore, ".move")];
}

/** @param {{heading: string, items: Item[]}} group */
function heading({ heading, items }) {
  const entries = items.map(({ key, title, number, aside, secret }) =>
    button(
      ".entry",
      { key, refused: "", onclick: () => follow(key) },
      picture(pictures.faces[key], "likeness"),
      h("span.words", {}, h("b", {}, number ? `${number}. ${title}` : title), aside && h("small", {}, aside), secret && mark(false)),
    ),
  );
  const faced = items.some((item) => item.key in pictures.faces);
  const open = items.length < FOLDED_FROM;
  return h("details.contents", { key: heading, open }, h("summary.title", {}, `${heading} · ${items.length}`), h("div", { class: faced && "two-across" }, entries));
}

/** @param {Shown | null} news */
function front(news) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => {
    Object.assign(place(), { sought: event.target.value, more: 0 });
    browse();
  };
  const label = "Search the book";
  return [
    h("input.line", { key: "search", type: "search", "aria-label": label, placeholder: label, value: place().sought, maxlength: LONGEST_SEARCH, dir: "auto", oninput }),
    news?.found && hitList(news.found),
    news?.contents && [
      news.contents.map(heading),
      naming ? nameForm(naming) : tile("New page", () => name({ key: "", title: "", kind: "person" }), ".move"),
      news.deleted.map(({ key, title }) => tile(`Undo delete: ${title}`, () => change(key, "bring back"), ".move")),
    ],
  ];
}

export function bookPage() {
  const news = shown && isCurrent(shown) && shown.asked.page === place().page ? shown : null;
  const waits = !news && !table.online && h("p.hint", {}, "That opens when the phone is connected again.");
  if (!place().page) return { page: [front(news), waits] };
  catchBack();
  const ways = h("div.ways.turning", { key: "turning" }, tile("Back", back), tile("Contents", toContents));
  return { page: [ways, news?.page && openPage(news.page, news), waits] };
}
