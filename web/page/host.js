// What the game asks of the page. Its side is in crates/window/src/web.

/** @param {string} selector */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

export const systemLocale = () => navigator.language;

/**
 * A canvas means nothing to a screen reader, so its words are repeated in a live region.
 * @param {string} text
 * @param {string} language
 */
export function announce(text, language) {
  if (element("#spoken").textContent !== text) {
    document.documentElement.lang = language;
    element("#spoken").textContent = text;
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function giveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(name: string, bytes: Uint8Array) => void} receive */
export function askForFile(receive) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) receive(file.name, new Uint8Array(await file.arrayBuffer()));
  };
  picker.click();
}

/** @param {boolean} warns */
export function warnBeforeLeaving(warns) {
  window.onbeforeunload = warns ? (event) => event.preventDefault() : null;
}

const tab = `undercroft-${Math.random().toString(36).slice(2)}`;
let openTabs = [tab];

export const thisTab = () => tab;

/** @param {string} name */
export const isTabOpen = (name) => name === tab || openTabs.includes(name);

/**
 * Each tab holds a lock that the browser frees when it dies. The game cannot wait for an answer, so
 * the list of them is fetched ahead. Without HTTPS there are no locks, and the later tab takes over.
 */
export async function watchTabs() {
  if (!navigator.locks) return;
  navigator.locks.request(tab, () => new Promise(() => {}));
  const refresh = async () => {
    const { held = [] } = await navigator.locks.query();
    openTabs = held.map((lock) => lock.name ?? "");
  };
  for (const event of ["focus", "storage", "pointerdown", "keydown"]) {
    window.addEventListener(event, refresh, { capture: true });
  }
  await refresh();
}
