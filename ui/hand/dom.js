// Describes a page and brings the real one into line with it, so that news from the table
// takes neither the focus nor a half-made tap. Words only ever become text nodes.

import { directed } from "./direction.js";

const SVG = "http://www.w3.org/2000/svg";
const described = new WeakMap();

/** `h("button.brass", {onclick}, "Go")`. A `key` tells apart things that take the same place. */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props && props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children };
}

const isolate = (words) => h("bdi", {}, words);

export function render(parent, children) {
  const given = [children].flat(Infinity);
  const split = (child) => (typeof child === "string" ? directed(child, isolate) : child);
  const pieces = parent.tagName === "BDI" ? given : given.flatMap(split);
  const wanted = pieces.filter((child) => child || child === 0);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const index = spare.findIndex((node) => fits(node, child));
    return index < 0 ? make(parent, child) : spare.splice(index, 1)[0];
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    const there = parent.childNodes[index];
    if (there !== node) parent.insertBefore(node, there || null);
    update(node, wanted[index]);
  });
}

function fits(node, child) {
  if (child instanceof Node) return node === child;
  if (!child.tag) return node.nodeType === Node.TEXT_NODE;
  const was = described.get(node);
  return was && was.tag === child.tag && was.props.key === child.props.key;
}

function make(parent, child) {
  if (child instanceof Node) return child;
  if (!child.tag) return document.createTextNode("");
  const drawn = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

function update(node, child) {
  if (child instanceof Node) return;
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return;
  }
  const was = described.has(node) ? described.get(node).props : {};
  described.set(node, child);
  for (const name of Object.keys({ ...was, ...child.props })) {
    const value = child.props[name];
    // A handler that happened to return false would cancel its event.
    if (name.startsWith("on")) node[name] = value ? (event) => void value(event) : null;
    else if (name === "value") {
      if (node.value !== String(value)) node.value = value;
    } else if (name === "key" || value === was[name]) continue;
    else if (value == null || (value === false && !name.startsWith("aria-"))) {
      node.removeAttribute(name);
    } else node.setAttribute(name, value);
  }
  if (child.tag !== "textarea") render(node, child.children);
}
