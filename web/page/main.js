// Loads the game, and keeps it on a canvas that can be drawn on.

import load, { Game } from "./game.js";
import { consumeParameters, element } from "./host.js";

const RETRY_MILLISECONDS = 1000;
const notice = element("#notice");

/**
 * Shows the game on a new canvas, since one that has lost its WebGL context may never regain it.
 * @param {Game} game
 */
async function show(game) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas").cloneNode());
  element("canvas").replaceWith(canvas);
  await game.show(canvas);
  notice.hidden = true;
  canvas.focus();
  canvas.addEventListener("webglcontextlost", () => recover(game));
}

/** @param {Game} game */
function recover(game) {
  notice.textContent = game.hide();
  notice.hidden = false;
  // A canvas without its context is painted white.
  element("canvas").replaceWith(element("canvas").cloneNode());
  setTimeout(() => show(game).catch(() => recover(game)), RETRY_MILLISECONDS);
}

// F1 is the game's help, and would also open the browser's. It comes to the canvas or, in a text
// field, to a hidden input element.
addEventListener("keydown", (event) => event.key === "F1" && event.preventDefault(), { capture: true });

try {
  await load();
  const game = await Game.open();
  addEventListener("beforeunload", (event) => {
    if (!game.isStored()) event.preventDefault();
  });
  await show(game);
  consumeParameters();
} catch (error) {
  notice.textContent =
    `Undercroft could not start. It needs WebAssembly and WebGL, and a web server. (${error})`;
}
