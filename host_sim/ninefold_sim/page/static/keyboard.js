// Hands the keyboard to the presenter, except where the browser has its own use for a key.

import { send } from "./engine.js";
import { closeSheet } from "./panel.js";

const NAMED = /^(Arrow.*|Page.*|Home|End|Enter|Escape|Backspace)$/;

/**
 * As controls.py names it. A key that types no Latin letter goes by its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (/^Numpad\d$/.test(code) || code === "Space") return code;
  if (NAMED.test(key)) return key;
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  return code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase();
}

document.addEventListener("keydown", (event) => {
  const name = nameOf(event);
  if (!name || event.ctrlKey || event.metaKey || event.altKey) return;
  if (name === "Escape" && closeSheet()) return;
  const focus = document.activeElement;
  if (focus?.matches(".sheet, .sheet *")) return;
  if (["Enter", "Space"].includes(name) && focus?.matches("button:not([data-key])")) return;
  event.preventDefault();
  send("key_down", name);
});

document.addEventListener("keyup", (event) => {
  const name = nameOf(event);
  if (name) send("key_up", name);
});

// Any input makes the worker look for another tab's play, so coming back sends one too.
for (const change of ["blur", "focus", "visibilitychange"]) {
  addEventListener(change, () => send("lose_focus"));
}
