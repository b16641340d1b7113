// The board's files, in IndexedDB. They are written all together, under a new stamp, and only over
// the stamp that this tab last saw. So no tab ever writes over another's play.

/** @typedef {Record<string, Uint8Array>} Files */
/** @typedef {{stamp: number, files: Files}} Stored */

const SHELF = "flash";
const KEY = "files";

/** Each method rejects if the browser will not do it. */
export class Store {
  #stamp = -1;
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;

  /** The files, if they are not those that this tab last read or wrote. */
  async readNewer() {
    const found = await this.#visit(null);
    if (!found || this.#isOurs(found)) return null;
    this.#stamp = found.stamp;
    return found.files;
  }

  /**
   * False, with nothing written, if another tab has written first.
   * @param {Files} files
   */
  async write(files) {
    const stamp = Math.random();
    if (!this.#isOurs(await this.#visit({ stamp, files }))) return false;
    this.#stamp = stamp;
    return true;
  }

  /** @param {Stored | undefined} found */
  #isOurs(found) {
    return !found || found.stamp === this.#stamp;
  }

  /**
   * One transaction, which gives what it found and puts any `replacement` in place of our own.
   * @param {Stored | null} replacement
   * @returns {Promise<Stored | undefined>}
   */
  async #visit(replacement) {
    try {
      this.#database ??= open();
      const visit = (await this.#database).transaction(SHELF, "readwrite");
      const shelf = visit.objectStore(SHELF);
      const found = shelf.get(KEY);
      found.onsuccess = () => {
        if (replacement && this.#isOurs(found.result)) shelf.put(replacement, KEY);
      };
      return await new Promise((resolve, reject) => {
        visit.oncomplete = () => resolve(found.result);
        visit.onabort = () => reject(visit.error);
      });
    } catch (error) {
      this.#database = null; // a browser may close the connections of a tab that is put aside
      throw error;
    }
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("ninefold");
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
