// What the game asks of the page. Its side is in crates/window/src/web.

/** @param {string} selector */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

/**
 * Takes the game's parameters out of the address, so that a reload does not obey them again. Its
 * language stays in the tab's history, as a preference that the player's setting overrides.
 */
export function consumeParameters() {
  const address = new URL(location.href);
  const language = parameter("lang") ?? history.state?.language;
  for (const name of ["play", "seed", "lang"]) address.searchParams.delete(name);
  history.replaceState({ language }, "", address);
}

export const preferredLocales = () => [history.state?.language ?? [], navigator.languages].flat();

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
export function downloadFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(name: string, bytes: Uint8Array) => void} receive */
export function pickFile(receive) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) receive(file.name, new Uint8Array(await file.arrayBuffer()));
  };
  picker.click();
}
