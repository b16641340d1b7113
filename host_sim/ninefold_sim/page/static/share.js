// Games come and go as links and as text.

import { byId, write } from "./dom.js";
import { send } from "./engine.js";

/** @import { Painters } from "./types.js" */

const link = /** @type {HTMLInputElement} */ (byId("link"));
const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
let text = "";

/** @type {Painters} */
export const painters = {
  share(share) {
    const address = new URL(share?.fragment ?? "", location.href).href;
    if (address !== link.value) write(byId("copied"));
    link.value = address;
    text = share?.text ?? "";
    write(byId("by-links"), share?.advice);
  },
};

/** A link leaves the address once it is read, so that a reload does not open it again. */
export function followLinks() {
  const follow = () => {
    if (!location.hash) return;
    send("open_link", location.hash);
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", follow);
  follow();
}

/**
 * @param {string} what
 * @param {string} name
 */
async function copy(what, name) {
  try {
    await navigator.clipboard.writeText(what);
    write(byId("copied"), `${name} is on the clipboard.`);
  } catch {
    link.select();
    write(byId("copied"), "This browser keeps its clipboard shut. Copy the link yourself.");
  }
}

byId("open-share").addEventListener("click", () => {
  if (byId("open-share").ariaExpanded === "true") copy(link.value, "The link");
});
byId("copy-link").onclick = () => copy(link.value, "The link");
byId("copy-text").onclick = () => copy(text, "The game");
byId("send").hidden = !navigator.share;
byId("send").onclick = () => navigator.share({ url: link.value }).catch(console.info);
byId("open-pasted").onclick = () => {
  send("paste", pasted.value);
  pasted.value = "";
};
link.onfocus = () => link.select();

document.addEventListener("paste", (event) => {
  if (event.target !== pasted) send("paste", event.clipboardData?.getData("text") ?? "");
});
document.addEventListener("copy", (event) => {
  if (document.activeElement?.matches("input, textarea") || String(getSelection())) return;
  event.clipboardData?.setData("text/plain", text);
  event.preventDefault();
});
