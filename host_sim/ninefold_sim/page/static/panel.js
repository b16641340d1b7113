// The words and buttons beside the board. Nothing here ever lies over a key.

import { all, byId, list, mark, reveal, write, writeEach } from "./dom.js";
import { send } from "./engine.js";

/** @import { Painters } from "./types.js" */

const main = all("main")[0];
const SHEETS = ["share", "help"];
const WORDS = /** @type {const} */ ([
  "headline",
  "news",
  "advice",
  "pointer",
  "title",
  "opponent",
  "score",
  "rules",
]);

/** @type {Painters} */
export const painters = {
  colours(colours) {
    for (const [side, rgb] of Object.entries(colours)) {
      main.style.setProperty(`--${side.toLowerCase()}`, `rgb(${rgb})`);
    }
  },

  caption(caption) {
    for (const part of WORDS) write(byId(part), caption[part]);
    mark(byId("headline"), "data-side", caption.side);
    pairs(byId("legend"), caption.legend);
  },

  token: (token) => write(byId("token"), token),
  inputs: (inputs) => pairs(byId("inputs"), inputs),
  warning: (warning) => write(byId("warning"), warning),

  buttons(buttons) {
    list(byId("buttons"), ["button"], buttons, (button, { action, label, enabled }) => {
      write(button, label);
      mark(button, "data-action", action);
      mark(button, "title", label);
      mark(button, "aria-disabled", !enabled); // a disabled button would lose the focus
      button.onclick = ({ detail: clicks }) => {
        if (clicks) button.blur(); // so that Enter and Space stay with the board
        closeSheet();
        send("do", action);
      };
    });
  },

  notice(notice) {
    write(byId("notice-text"), notice?.text);
    list(byId("answers"), ["button", "span", "kbd"], notice?.buttons ?? [], (button, label, n) => {
      writeEach(button, label.split(/(?= \()/)); // "Cancel (Esc)"
      button.onclick = () => send("click_button", n);
    });
    if (notice) closeSheet();
    all("#answers button")[0]?.focus();
  },

  past_games(past) {
    main.classList.toggle("past", past !== null);
    if (past) write(byId("past-heading"), past.heading);
    write(byId("past-advice"), past?.advice);
    list(byId("games"), ["button", "b", "i", "span", "i"], past?.rows ?? [], (button, row, n) => {
      writeEach(button, [row.result, row.title, row.opponent, row.length]);
      mark(button.children[0], "data-side", row.side);
      mark(button, "aria-current", n === past?.at);
      const point = () => button.ariaCurrent || send("point_game", n);
      button.onpointermove = point;
      button.onfocus = point;
      button.onclick = () => send("click_game", n);
    });
    const row = all("#games [aria-current]")[0];
    if (row) reveal(row);
    row?.focus({ preventScroll: true });
  },
};

/**
 * @param {HTMLElement} table
 * @param {[string, string][]} rows
 */
function pairs(table, rows) {
  list(table, ["div", "dt", "dd"], rows, writeEach);
}

/** @param {string | undefined} name of the sheet that is to take the caption's place, if any */
function showSheet(name) {
  mark(main, "data-sheet", name);
  for (const sheet of SHEETS) byId(`open-${sheet}`).ariaExpanded = String(sheet === name);
}

/** Says whether one was open. */
export function closeSheet() {
  const open = Boolean(main.dataset.sheet);
  if (open) showSheet(undefined);
  return open;
}

for (const sheet of SHEETS) {
  byId(`open-${sheet}`).onclick = () => showSheet(main.dataset.sheet === sheet ? undefined : sheet);
}

// A question holds up the keys, so it nods when one is pressed.
byId("keys").addEventListener("click", () => {
  closeSheet();
  if (byId("answers").children.length) byId("notice").animate({ opacity: [0.4, 1] }, 400);
});
