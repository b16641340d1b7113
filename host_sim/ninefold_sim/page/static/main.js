// Starts the firmware, and hands each part of each frame to whatever draws it.

import * as board from "./board.js";
import { all, byId, mark, write } from "./dom.js";
import { send, start } from "./engine.js";
import "./keyboard.js";
import * as panel from "./panel.js";
import * as scoresheet from "./scoresheet.js";
import * as share from "./share.js";
import { play, wakeSpeaker } from "./speaker.js";

/** @import { Frame, Painters } from "./types.js" */

/** @type {Painters} */
const painters = {
  ...board.painters,
  ...panel.painters,
  ...scoresheet.painters,
  ...share.painters,
  tones: play,
};
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

byId("no-script").remove();
start((report) => {
  if ("progress" in report) mark(byId("progress"), "value", String(report.progress));
  else if ("failure" in report) fail(report.failure);
  else show(report.frame);
});

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeSpeaker);

/** @param {Partial<Frame>} frame */
function show(frame) {
  for (const [part, value] of Object.entries(frame)) {
    painters[/** @type {keyof Frame} */ (part)]?.(/** @type {never} */ (value));
  }
  if (!byId("progress").hidden) begin();
}

function begin() {
  setRunning(true);
  reducedMotion.onchange = () => send("reduce_motion", reducedMotion.matches);
  send("reduce_motion", reducedMotion.matches);
  share.followLinks();
  // Only now, so that it finds every file in the browser's cache. Plain HTTP has no such worker.
  navigator.serviceWorker?.register("service-worker.js").catch(console.info);
}

/** @param {string} cause */
function fail(cause) {
  console.error(cause);
  setRunning(false);
  write(byId("headline"), "Ninefold has stopped");
  write(byId("news"), cause.trim().split("\n").pop());
  write(byId("advice"), "Reload the page to try again. Your saved games are kept.");
}

/** @param {boolean} running */
function setRunning(running) {
  byId("progress").hidden = true;
  for (const button of all("[data-key], #open-share")) mark(button, "disabled", !running);
}
