// Serves dist/web on the loopback address, and plays it in Chromium.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const folder = new URL("../../dist/web/", import.meta.url);
/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

const server = createServer((request, response) => {
  const name = new URL(request.url ?? "", "http://localhost").pathname.slice(1) || "index.html";
  readFile(new URL(name, folder)).then(
    (bytes) => response.writeHead(200, { "content-type": types[extname(name)] ?? "" }).end(bytes),
    () => response.writeHead(404).end(),
  );
}).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--enable-unsafe-swiftshader"],
});

export async function shutDown() {
  await browser.close();
  server.close();
}

/** A browser profile with nothing stored. Its window is small, since the drawing is in software. */
export async function newProfile() {
  const viewport = { width: 360, height: 224 };
  const profile = await browser.newContext({ viewport, locale: "en-GB" });
  profile.setDefaultTimeout(90_000);
  return profile;
}

/** One tab of the game, known by what it says to a screen reader. */
export class Tab {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {import("playwright-core").BrowserContext} profile */
  static async open(profile, query = "") {
    const tab = new Tab(await profile.newPage());
    tab.page.on("pageerror", (error) => console.error(error));
    await tab.page.goto(`http://127.0.0.1:${port}/${query}`);
    return tab.started();
  }

  async started() {
    await this.page.locator("#notice").waitFor({ state: "detached" });
    await this.page.locator("#spoken", { hasText: /./ }).waitFor({ state: "attached" });
    return this;
  }

  /** Waits for frames after each key, since the game drops keys typed ahead of danger. */
  async press(/** @type {string[]} */ ...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.drawn();
    }
  }

  /**
   * Sends one event of a keyboard in any layout.
   * @param {"keydown" | "keyup"} type
   * @param {string} code Where the key is.
   * @param {string} key What it types.
   */
  async send(type, code, key) {
    await this.page.locator("canvas").dispatchEvent(type, { code, key });
    await this.drawn();
  }

  async drawn() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async said() {
    return (await this.page.locator("#spoken").textContent()) ?? "";
  }

  /** Moves down a menu to the choice that starts with a label, and takes it. */
  async choose(/** @type {string} */ label) {
    for (let tries = 0; tries < 12; tries++) {
      if ((await this.said()).includes(`\n${label}`)) return this.press("Enter");
      await this.press("ArrowDown");
    }
    throw new Error(`no "${label}" in: ${await this.said()}`);
  }
}
