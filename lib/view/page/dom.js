// Making elements and their words. No script writes HTML, so text stays text.
/* exported byId, counted, h, inUnits, patch, runs, svg */

const byId = (id) => document.getElementById(id);

/** An attribute or a child that is `false`, `null` or `undefined` is left out. */
function filled(element, attributes, children) {
  const isGiven = (value) => (value ?? false) !== false;
  for (const [name, value] of Object.entries(attributes)) {
    if (isGiven(value)) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity).filter(isGiven)) element.append(child);
  return element;
}

const h = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Gives `target` the children of `model`. An element stays if it can, and so keeps the focus, a
 * click that has begun, and whether it is open. One with an id stays when others come and go.
 */
function patch(target, model) {
  const fresh = [...model.childNodes];
  const ids = new Set(fresh.map((node) => node.id));
  for (const old of [...target.children]) if (old.id && !ids.has(old.id)) old.remove();
  const isLike = (old, node) => old?.nodeName === node.nodeName && old.id === node.id;
  let old = target.firstChild;
  for (const node of fresh) {
    while (node.id && old && !old.id) [old] = [old.nextSibling, old.remove()];
    if (!isLike(old, node)) {
      target.insertBefore(node, old);
      continue;
    }
    if (!old.isEqualNode(node)) update(old, node);
    old = old.nextSibling;
  }
  while (old) [old] = [old.nextSibling, old.remove()];
}

function update(old, node) {
  if (old.nodeType === Node.TEXT_NODE) return old.replaceData(0, old.length, node.data);
  for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
    if (name === "open") continue;
    if (node.hasAttribute(name)) old.setAttribute(name, node.getAttribute(name));
    else old.removeAttribute(name);
  }
  patch(old, node);
}

const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

function inUnits(bytes) {
  if (bytes >= 1e6) return `${Math.round(bytes / 1e6)} MB`;
  return bytes >= 1e3 ? `${Math.round(bytes / 1e3)} kB` : counted(bytes, "byte");
}

/** Rising numbers, as in `1..4, 7`. */
function runs(numbers) {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return firsts.map((from, at) => (from === lasts[at] ? from : `${from}..${lasts[at]}`)).join(", ");
}
