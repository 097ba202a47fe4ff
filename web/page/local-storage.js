// The files that the first release kept in local storage. They are read, and never changed.
//
// An item's name is "undercroft/" and the file's key. Its value is the time of writing, a space and
// the text. The database remembers which items it has taken, so that a deleted save stays deleted.

import { result, transact } from "./database.js";

/** @type {{ key: string, version: number, body: Uint8Array }[]} */
let unmarked = [];

const mark = (/** @type {{ key: string, version: number }} */ file) => `${file.key} ${file.version}`;

function filesInLocalStorage() {
  try {
    return Object.entries(localStorage).flatMap(([name, value]) => {
      const key = name.match(/^undercroft\/((?:saves|data|config)\/.*)/)?.[1];
      const [, time, text] = value.match(/^(\d+) (.*)/s) ?? [];
      return key && time ? { key, version: Number(time), body: new TextEncoder().encode(text) } : [];
    });
  } catch {
    // The site's data is blocked, which the game learns from the database and reports.
    return [];
  }
}

/** If the database cannot be read, that is all of them, so that they can be played and exported. */
export async function filesToCarryOver() {
  const reading = transact(["carried"], "readonly", (carried) => result(carried.getAllKeys()));
  const marks = await reading.catch(() => /** @type {IDBValidKey[]} */ ([]));
  unmarked = filesInLocalStorage().filter((file) => !marks.includes(mark(file)));
  return unmarked;
}

/** To be called once the files are stored. After a failure, the next call tries again. */
export async function markCarriedOver() {
  if (unmarked.length === 0) return;
  await transact(["carried"], "readwrite", async (carried) => {
    for (const file of unmarked) carried.put(true, mark(file));
  }).then(
    () => (unmarked = []),
    () => {},
  );
}
