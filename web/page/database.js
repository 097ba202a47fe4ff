// The game's files in IndexedDB. Its side is in crates/window/src/web/database.rs.
//
// | store   | key                 | value                                                |
// | bodies  | a file's key        | the start of the file, in the zlib format            |
// | tails   | the same            | { key, version, tail }, where the tail is the rest   |
// | carried | a key and a version | true, for each item of local storage that is carried |

import { announceChange } from "./tabs.js";

const NAME = "undercroft";
const VERSION = 1;
const FILES = ["bodies", "tails"];

/** @type {IDBDatabase | undefined} */
let connection;
/** @type {Promise<boolean> | undefined} */
let persistence;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    for (const store of [...FILES, "carried"]) request.result.createObjectStore(store);
  };
  const opened = await result(request);
  // The player has cleared the site's data, or a later release needs the database to itself.
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    connection = undefined;
  };
  return opened;
}

/**
 * Does work on some stores, and gives its result once all of it is committed.
 * @template T
 * @param {string[]} names
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => Promise<T>} work
 */
export async function transact(names, mode, work) {
  connection ??= await connect();
  const transaction = connection.transaction(names, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });
  const stores = names.map((name) => transaction.objectStore(name));
  const [outcome] = await Promise.all([work(...stores), committed]);
  return outcome;
}

/** @param {string} [key] Without it, every file is read. */
export const readRows = (key) =>
  transact(FILES, "readonly", async (...stores) => {
    const [bodies, tails] = await Promise.all(stores.map((store) => result(store.getAll(key))));
    return tails.map((row, index) => ({ ...row, body: bodies[index] }));
  });

/**
 * Changes a file, unless another tab has changed it since `oldVersion`.
 * @param {string} key
 * @param {number} [oldVersion] Without it, there must be no such file.
 * @param {number} [version] Without it, the file is removed.
 * @param {Uint8Array} [body] Without it, the body stays.
 * @param {Uint8Array} [tail]
 */
export async function swap(key, oldVersion, version, body, tail) {
  // Otherwise a browser that is short of room may evict the whole site. Plain HTTP cannot ask.
  persistence ??= navigator.storage?.persist().catch(() => false);
  const isSwapped = await transact(FILES, "readwrite", async (bodies, tails) => {
    if ((await result(tails.get(key)))?.version !== oldVersion) return false;
    if (version === undefined) {
      bodies.delete(key);
      tails.delete(key);
    } else {
      if (body) bodies.put(body, key);
      tails.put({ key, version, tail }, key);
    }
    return true;
  });
  if (isSwapped) announceChange(key);
  return isSwapped;
}
