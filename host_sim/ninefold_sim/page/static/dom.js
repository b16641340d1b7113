// The few ways in which the page is changed. None of them reads text as markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Text that is the same is left alone, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Nothing, or false, removes the attribute.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | null | undefined} value
 */
export function mark(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Give `parent` a child for each item. Those that it has are used again, and so keep the focus.
 * @template Item
 * @param {Element} parent
 * @param {string[]} tags of a child, and then of that child's own children
 * @param {Item[]} items
 * @param {(child: HTMLElement, item: Item, index: number) => void} fill
 */
export function list(parent, [tag, ...inner], items, fill) {
  /** @param {string} name */
  const make = (name) => document.createElementNS(parent.namespaceURI, name);
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    if (!parent.children[index]) parent.appendChild(make(tag)).append(...inner.map(make));
    fill(/** @type {HTMLElement} */ (parent.children[index]), item, index);
  });
}

/**
 * @param {Element} parent
 * @param {string[]} texts one for each of its children
 */
export function writeEach(parent, texts) {
  for (const [index, text] of texts.entries()) write(parent.children[index], text);
}

/**
 * Scroll a list, and nothing around it, until `child` is in sight.
 * @param {HTMLElement} child
 */
export function reveal(child) {
  const parent = /** @type {HTMLElement} */ (child.parentElement);
  const [inner, outer] = [child, parent].map((each) => each.getBoundingClientRect());
  parent.scrollBy(
    Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.right, 0),
    Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0),
  );
}
