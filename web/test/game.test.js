// The browser game, checked against the desktop's binary, whose path is in UNDERCROFT.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { newProfile, shutDown, Tab } from "./browser.js";

const inProject = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "undercroft-web-"));
after(shutDown);
after(() => rmSync(scratch, { recursive: true }));

/** Runs the desktop's game, and gives what it prints. */
function desktop(/** @type {string[]} */ parameters, input = "") {
  const env = { HOME: scratch, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch };
  const binary = process.env.UNDERCROFT ?? inProject("target/debug/undercroft");
  return execFileSync(binary, parameters, { input, env }).toString();
}

function replies(/** @type {string[]} */ parameters, input = "") {
  const lines = desktop([...parameters, "--json"], input).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

const lastReply = (/** @type {string[]} */ parameters, input = "") => replies(parameters, input).at(-1);

/** From the main menu, exports the only save and gives the path of the download. */
async function exportSave(/** @type {Tab} */ tab, /** @type {string} */ name) {
  await tab.choose("Saved games");
  await tab.press("Enter");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.choose("Export")]);
  await download.saveAs(join(scratch, name));
  return join(scratch, name);
}

async function reload(/** @type {Tab} */ tab) {
  await tab.page.reload();
  await tab.started();
}

test("a puzzle is played to its end", async () => {
  const tab = await Tab.open(await newProfile(), "?play=puzzle");
  const solution = lastReply(["solve", inProject("crates/content/games/puzzle/puzzle.toml")]);
  for (const move of solution.moves) await tab.press(`Arrow${move[0].toUpperCase()}${move.slice(1)}`);

  await reload(tab);
  const end = lastReply(["resume", await exportSave(tab, "puzzle.save")]);
  assert.deepEqual([end.status, end.state.hero.health], ["won", solution.health]);
  await tab.page.close();
});

test("a rogue survives a reload, and its seed gives the desktop's game", async () => {
  const tab = await Tab.open(await newProfile(), "?play=rogue&seed=7");
  const playAndReload = async () => {
    await tab.press("e", "f", "z", "f", "f", "e");
    await reload(tab);
    return Number((await tab.said()).match(/turn (\d+)/)?.[1]);
  };
  const halfway = await playAndReload();
  await tab.choose("Continue");
  const end = await playAndReload();
  assert.ok(0 < halfway && halfway < end, `turns ${halfway} and ${end}`);

  // The save holds a check value of the browser's state after every turn.
  const save = await exportSave(tab, "rogue.save");
  desktop(["replay", save, "--verify"]);
  const lines = replies(["replay", save]).map((reply) => reply.line ?? "");
  const onDesktop = lastReply(["play", "rogue", "--seed", "7"], lines.join("\n"));
  assert.deepEqual([onDesktop.turn, onDesktop.state], [end, lastReply(["resume", save]).state]);
  await tab.page.close();
});

test("a desktop's save is imported, and a second tab is refused it until the first closes", async () => {
  const save = join(scratch, "brought.save");
  desktop(["play", "rogue", "--seed", "3", "--json", "--save", save], "wait\nwait\nwait\n");
  const profile = await newProfile();
  const first = await Tab.open(profile);
  await first.choose("Saved games");
  const [picker] = await Promise.all([first.page.waitForEvent("filechooser"), first.choose("Import")]);
  await picker.setFiles(save);
  await first.page.locator("#spoken", { hasText: "turn 3" }).waitFor({ state: "attached" });
  await first.press("Enter", "z");

  const second = await Tab.open(profile);
  await second.choose("Continue");
  assert.match(await second.said(), /another/i);
  await first.page.close();
  await second.press("Enter", "Home");
  await second.choose("Continue");
  assert.doesNotMatch(await second.said(), /another|Continue/i);
  await second.page.close();
});

test("a full storage is reported", async () => {
  const tab = await Tab.open(await newProfile(), "?play=rogue&seed=7");
  assert.doesNotMatch(await tab.said(), /full/i);
  await tab.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Too much for the room that is left, so half as much is tried.
      }
    }
  });
  await tab.press("z", "z");
  assert.match(await tab.said(), /full/i);
  await tab.page.close();
});
