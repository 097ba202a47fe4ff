// Serves dist/web on the loopback address, and plays it in Chromium.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";

import { scratchPath } from "./desktop.js";

const folder = new URL("../../dist/web/", import.meta.url);
/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

const server = createServer((request, response) => {
  const name = new URL(request.url ?? "", "http://localhost").pathname.slice(1) || "index.html";
  readFile(new URL(name, folder)).then(
    (bytes) => response.writeHead(200, { "content-type": types[extname(name)] ?? "text/plain" }).end(bytes),
    () => response.writeHead(404).end(),
  );
}).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

/** The loopback address is a secure context, and under any other name it is not. */
export const SECURE = `http://127.0.0.1:${port}/`;
export const PLAIN_HTTP = `http://undercroft.test:${port}/`;

/** @type {import("playwright-core").BrowserContext[]} */
const running = [];
afterEach(() => Promise.all(running.splice(0).map((profile) => profile.close())));
after(() => server.close());

/** Starts a browser that runs until the test ends. Its window is small, since it draws in software. */
export async function launch(folder = scratchPath("profile")) {
  const profile = await chromium.launchPersistentContext(folder, {
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--enable-unsafe-swiftshader", "--host-resolver-rules=MAP undercroft.test 127.0.0.1"],
    viewport: { width: 360, height: 224 },
    locale: "en-GB",
  });
  profile.setDefaultTimeout(90_000);
  running.push(profile);
  return profile;
}

/** Kills every process of a browser at once. */
export async function kill(/** @type {import("playwright-core").BrowserContext} */ profile) {
  const session = await profile.browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const closed = profile.waitForEvent("close");
  // Playwright makes the browser the leader of a process group.
  process.kill(-Number(processes.find(({ type }) => type === "browser")?.id), "SIGKILL");
  await closed;
}

/** Opens a page of the game's site that is not the game, to prepare or inspect its storage. */
export async function openBlank(/** @type {import("playwright-core").BrowserContext} */ profile, site = SECURE) {
  const page = await profile.newPage();
  await page.goto(`${site}CREDITS.md`);
  return page;
}

/** One tab of the game, known by what it says to a screen reader. */
export class Tab {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {import("playwright-core").BrowserContext} profile */
  static async open(profile, query = "", site = SECURE) {
    const tab = new Tab(await profile.newPage());
    tab.page.on("pageerror", (error) => console.error(error));
    await tab.page.goto(site + query);
    return tab.started();
  }

  async started() {
    await this.page.locator("#notice").waitFor({ state: "hidden" });
    await this.page.locator("#spoken", { hasText: /./ }).waitFor({ state: "attached" });
    return this;
  }

  /** Whether the page would ask before it closes. */
  async asksBeforeClosing() {
    return this.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  }

  async stored() {
    await this.page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  }

  async reload() {
    await this.stored();
    await this.page.reload();
    await this.started();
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

  async says(/** @type {RegExp} */ hasText) {
    await this.page.locator("#spoken", { hasText }).waitFor({ state: "attached" });
  }

  /** From the main menu, exports a save and gives the path of the download. */
  async exportSave(row = 0) {
    await this.choose("Saved games");
    await this.press(...Array(row).fill("ArrowDown"), "Enter");
    const path = await this.download();
    await this.press("Escape", "Escape");
    return path;
  }

  /** Takes the open menu's Export. */
  async download() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose("Export")]);
    const path = scratchPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Moves down a menu to the choice that starts with a label, and takes it. */
  async choose(/** @type {string} */ label) {
    for (let tries = 0; tries < 16; tries++) {
      // Without the alert, the first line is the title, which may start with the label too.
      const menu = (await this.said()).replace(/^The game is not being saved.*\n/, "");
      if (menu.includes(`\n${label}`)) return this.press("Enter");
      await this.press("ArrowDown");
    }
    throw new Error(`no "${label}" in: ${await this.said()}`);
  }
}
