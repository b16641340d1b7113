// The moves, and in a review their chances and the line that punishes a mistake.

import { all, byId, list, mark, reveal, writeEach } from "./dom.js";
import { send } from "./engine.js";

/** @import { Painters, Scoresheet } from "./types.js" */

/** @type {Painters} */
export const painters = {
  scoresheet(sheet) {
    byId("scoresheet").classList.toggle("review", sheet.chances.length > 0);
    drawGraph(sheet);
    list(byId("line"), ["button", "span"], sheet.line, (button, token, n) => {
      writeEach(button, [token]);
      drawMove(button, sheet, (sheet.at ?? 0) + n, n === sheet.line_at);
      button.onclick = () => send("click_line", n);
    });
    list(byId("moves"), ["button", "span", "em", "small"], sheet.moves, (button, token, n) => {
      writeEach(button, [token, sheet.marks[n], sheet.percents[n]]);
      drawMove(button, sheet, n, n === sheet.at);
      mark(button, "data-flaw", sheet.marks[n]);
      button.onclick = () => send("click_move", n);
    });
    revealCurrent();
  },
};

const revealCurrent = () => all("#scoresheet [aria-current]").forEach(reveal);
new ResizeObserver(revealCurrent).observe(byId("moves"));

/**
 * @param {HTMLElement} button
 * @param {Scoresheet} sheet
 * @param {number} ply
 * @param {boolean} current
 */
function drawMove(button, sheet, ply, current) {
  mark(button, "data-side", sheet.sides[ply % 2]);
  mark(button, "data-turn", ply % 2 ? null : `${ply / 2 + 1}`);
  mark(button, "aria-current", current);
  button.tabIndex = -1; // the arrows step through them
  button.onmousedown = (event) => event.preventDefault();
}

/**
 * As on the board, orange rises from below. Each move has an equal slice of the width.
 * @param {Scoresheet} sheet
 */
function drawGraph({ chances, marks, moves, at }) {
  const points = chances.map((chance, n) => `${n / moves.length},${1 - chance}`).join(" ");
  mark(byId("curve"), "points", points);
  mark(byId("area"), "points", points && `0,1 ${points} 1,1`);
  mark(byId("cursor"), "d", at !== null && `M${(at + 0.5) / moves.length} 0V1`);
  const flawed = [...marks.keys()].filter((n) => marks[n]);
  list(byId("flaws"), ["circle"], flawed, (dot, n) => {
    mark(dot, "cx", `${(100 * (n + 0.5)) / moves.length}%`);
    mark(dot, "cy", `${100 - 50 * (chances[n] + chances[n + 1])}%`);
    mark(dot, "r", `${2 + 1.5 * marks[n].length}`);
    mark(dot, "data-flaw", marks[n]);
  });
  byId("graph").onclick = ({ clientX }) => {
    const { left, width } = byId("graph").getBoundingClientRect();
    const move = Math.floor(((clientX - left) / width) * moves.length);
    send("click_move", Math.max(0, Math.min(move, moves.length - 1)));
  };
}
