// Loads the game and starts it on the page's canvas.

import load, { start } from "./game.js";
import { element, watchTabs } from "./host.js";

const canvas = element("canvas");
try {
  await load();
  await watchTabs();
  await start(/** @type {HTMLCanvasElement} */ (canvas));
  element("#notice").remove();
  canvas.focus();
  // F1 is the game's help, and would also open the browser's.
  canvas.addEventListener("keydown", (event) => event.key === "F1" && event.preventDefault());

  // A reload must not begin the address's game all over again.
  const address = new URL(location.href);
  address.searchParams.delete("play");
  address.searchParams.delete("seed");
  history.replaceState(null, "", address);
} catch (error) {
  element("#notice").textContent =
    `Undercroft could not start. It needs WebAssembly and WebGL, and a web server. (${error})`;
}
