// Loads Python and the firmware, then turns the page's loop: inputs in, files stored, a frame out.

import { Store } from "./store.js";

/** @import { Input, Page, Pyodide, Report, Start } from "./types.js" */

/** @type {Input[]} */
let inputs = [];
const store = new Store();
let wake = () => {};

/** @type {Pyodide} */
export let python; // the benchmark times a search in it

/** @param {Report} message */
const report = (message) => postMessage(message);

/** @param {MessageEvent<Start>} first */
self.onmessage = (first) => {
  /** @param {MessageEvent<Input>} later */
  self.onmessage = (later) => {
    inputs.push(later.data);
    wake();
  };
  start(first.data)
    .then(run)
    .catch((error) => report({ failure: String(error?.message ?? error) }));
};

/** @param {Start} start */
async function start({ runtime, size }) {
  const failed = watchDownloads(size);
  const loading = Promise.all([
    loadPython(runtime),
    fetch(new URL("ninefold.zip", import.meta.url)).then((reply) => reply.arrayBuffer()),
  ]);
  const [loaded, program] = await Promise.race([loading, failed]);
  python = loaded;
  python.unpackArchive(program, "zip");
  const { Page } = python.pyimport("ninefold_sim.page.page");
  const files = await store.readNewer().catch(() => undefined);
  const page = Page(python.toPy(files ?? {}));
  page.storing = files !== undefined;
  return page;
}

/**
 * @param {string} indexURL
 * @returns {Promise<Pyodide>}
 */
async function loadPython(indexURL) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  return loadPyodide({ indexURL, createPyodideModule });
}

/**
 * Pyodide tells nothing of its downloads, and waits for ever for one that has failed.
 * @param {number} size of the large files, in bytes
 * @returns {Promise<never>}
 */
function watchDownloads(size) {
  const plainFetch = fetch;
  let arrived = 0;
  return new Promise((_, fail) => {
    globalThis.fetch = async (address) => {
      const name = String(address).split("/").pop() ?? "";
      const broke = () => fail(new Error(`${name} could not be downloaded.`));
      const reply = await plainFetch(address).catch(() => Response.error());
      if (!reply.ok) broke();
      const counter = new TransformStream({
        transform(piece, onward) {
          arrived += piece.length;
          report({ progress: Math.min(arrived / size, 1) });
          onward.enqueue(piece);
        },
      });
      reply.body?.pipeTo(counter.writable).catch(broke);
      // Some hosts do not know this type, without which a browser will not compile the file.
      const headers = name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : undefined;
      return new Response(counter.readable, { headers });
    };
  });
}

/** @param {Page} page */
async function run(page) {
  for (let then = performance.now(); ; ) {
    if (inputs.length) await catchUp(page);
    const elapsed = Math.floor(performance.now() - then);
    then += elapsed;
    page.step(elapsed, JSON.stringify(inputs.splice(0)));
    await save(page); // first, so that whatever has been seen is safe
    const frame = page.frame();
    if (frame) report({ frame: JSON.parse(frame) });
    await rest(inputs.length ? 0 : then + page.frame_ms - performance.now());
  }
}

/** @param {number} ms at the most: an input ends it */
function rest(ms) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    wake = () => resolve(clearTimeout(timer));
  });
}

/** @param {Page} page */
async function catchUp(page) {
  const files = await store.readNewer().catch(() => null);
  if (!files) return;
  page.catch_up(python.toPy(files));
  // A press was aimed at a position that has gone.
  inputs = inputs.filter(([method]) => method !== "tap" && method !== "key_down");
}

/** @param {Page} page */
async function save(page) {
  const written = page.take_files();
  if (!written) return;
  const files = written.toJs({ dict_converter: Object.fromEntries });
  written.destroy();
  const stored = await store.write(files).catch(() => undefined);
  page.storing = stored !== undefined;
  if (stored === false) await catchUp(page);
}
