// The page's end of the worker that runs the firmware.

/** @import { Input, Report, Start } from "./types.js" */

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
let running = false;

/** @param {(report: Report) => void} listener */
export function start(listener) {
  worker.onmessage = ({ data }) => {
    running = "frame" in data;
    listener(data);
  };
  worker.onerror = (event) => listener({ failure: event.message ?? "A script did not arrive." });
  const { runtime = "", size } = document.documentElement.dataset;
  /** @type {Start} */
  const where = { runtime: new URL(runtime, location.href).href, size: Number(size) };
  worker.postMessage(where);
}

/**
 * Until the firmware runs, inputs are dropped.
 * @param {Input} input
 */
export function send(...input) {
  if (running) worker.postMessage(input);
}
