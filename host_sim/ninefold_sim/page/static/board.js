// The wood and its keys.

import { all, byId, mark, write } from "./dom.js";
import { send } from "./engine.js";

/** @import { Painters } from "./types.js" */

const BLINK_MS = 400;

const board = byId("keys");
const keys = all("[data-key]");
const squares = all(".square");
const corners = squares.map((_, n) => keys.findIndex((key) => key.dataset.square === String(n)));
/** @type {string[]} */
const lamps = []; // as last drawn
let steering = false; // whether the keyboard had the last word, so that the focus is the pointer
let following = false; // while the focus is being moved to the pointer
let blinker = 0;

/** @type {Painters} */
export const painters = {
  lights(lights) {
    lights.forEach(([colour, strength, blinks], key) => {
      const lamp = `${colour} ${strength} ${blinks}`;
      if (lamps[key] === lamp) return;
      lamps[key] = lamp;
      keys[key].style.setProperty("--led", colour);
      keys[key].style.setProperty("--light", String(strength));
      keys[key].classList.toggle("blinks", blinks);
      // A won square's letter is as bright as its corner.
      squares[corners.indexOf(key)]?.style.setProperty("--light", String(strength));
    });
    // A CSS animation would have the browser draw sixty frames a second.
    clearInterval(blinker);
    if (lights.some(([, , blinks]) => blinks)) {
      blinker = setInterval(() => board.classList.toggle("between-blinks"), BLINK_MS);
    }
  },

  held(held) {
    for (const [key, button] of keys.entries()) button.classList.toggle("held", held.includes(key));
  },

  pointer(pointer) {
    keys.forEach((button, key) => {
      button.classList.toggle("pointed", key === pointer);
      if (pointer !== null) button.tabIndex = key === pointer ? 0 : -1;
    });
    if (pointer === null || !steering) return;
    following = true;
    keys[pointer].focus({ preventScroll: true });
    following = false;
  },

  sending(sending) {
    squares.forEach((square, n) => {
      mark(square, "data-side", sending?.squares.includes(n) && sending.side);
    });
  },

  labels({ spoken, marks, owners, names, columns, rows, last }) {
    keys.forEach((button, key) => {
      mark(button, "aria-label", spoken[key]);
      mark(button, "data-mark", marks[key]);
      button.classList.toggle("last", last.includes(key));
      button.classList.toggle("owned", Boolean(owners[Number(button.dataset.square)]));
    });
    squares.forEach((square, n) => {
      mark(square, "data-owner", owners[n]);
      write(square.children[1], names[n]);
    });
    for (const [n, label] of all(".column").entries()) write(label, columns[n]);
    for (const [n, label] of all(".row").entries()) write(label, rows[n]);
  },
};

/** @param {Event} event */
function keyOf({ target }) {
  const button = target instanceof Element && target.closest("[data-key]");
  return button instanceof HTMLElement ? Number(button.dataset.key) : null;
}

// A key is pressed by a click, so a finger can rest on it to see where it sends, and slide off.
board.onclick = (event) => {
  const key = keyOf(event);
  if (key === null) return;
  send("tap", key);
  if (!board.matches(":hover") || matchMedia("(hover: none)").matches) send("point", null);
};
board.onpointerover = (event) => {
  steering = false;
  if (board.contains(document.activeElement)) keys.find((key) => key.matches(":focus"))?.blur();
  send("point", keyOf(event));
};
board.onpointerleave = () => send("point", null);
board.onmousedown = (event) => event.preventDefault(); // which would take the focus
board.oncontextmenu = (event) => event.preventDefault();
board.addEventListener("focusin", (event) => following || send("point", keyOf(event), true));

document.addEventListener("keydown", () => {
  steering = true;
});
document.addEventListener("pointerdown", () => {
  steering = false;
});
