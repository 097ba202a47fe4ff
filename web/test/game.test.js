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

/** Reloads the page, and gives the lines that the only save has played. */
async function savedLines(/** @type {Tab} */ tab, /** @type {string} */ name) {
  await reload(tab);
  const save = await exportSave(tab, name);
  return { save, lines: replies(["replay", save]).flatMap((reply) => reply.line ?? []) };
}

const skirmish = ["e", "f", "z", "e"];
for (const [game, before, after] of /** @type {const} */ ([
  ["rogue", skirmish, skirmish],
  ["campaign", skirmish, ["z"]],
  ["army", ["Enter", "r", "3", "Enter"], ["f"]],
])) {
  test(`the ${game} survives a reload, and its seed gives the desktop's game`, async () => {
    const tab = await Tab.open(await newProfile(), `?play=${game}&seed=7`);
    await tab.press(...before);
    await reload(tab);
    const halfway = Number((await tab.said()).match(/turn (\d+)/)?.[1]);
    await tab.choose("Continue");
    await tab.press(...after);
    const { save, lines } = await savedLines(tab, `${game}.save`);

    // The save holds a check value of the browser's state after every turn.
    desktop(["replay", save, "--verify"]);
    const inBrowser = lastReply(["resume", save]);
    const onDesktop = lastReply(["play", game, "--seed", "7"], lines.join("\n"));
    assert.ok(0 < halfway && halfway < inBrowser.turn, `turns ${halfway} and ${inBrowser.turn}`);
    assert.deepEqual([onDesktop.turn, onDesktop.state], [inBrowser.turn, inBrowser.state]);
    await tab.page.close();
  });
}

test("a key acts once in any layout, and a held one stops when an enemy appears", async () => {
  const tab = await Tab.open(await newProfile(), "?play=rogue&seed=7");
  for (const [code, key] of [["AltRight", "AltGraph"], ["Quote", "Dead"], ["KeyZ", "Ю"], ["Numpad5", "Clear"]]) {
    await tab.send("keydown", code, key);
    await tab.send("keyup", code, key);
  }
  for (let repeat = 0; repeat < 4; repeat++) await tab.send("keydown", "KeyE", "у");
  assert.deepEqual((await savedLines(tab, "keys.save")).lines, ["wait", "wait", "explore"]);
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

test("a full storage is reported, and once there is room no turn is lost", async () => {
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
  assert.ok(await tab.page.evaluate(() => window.onbeforeunload !== null));

  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.press("Escape");
  await tab.choose("Save and go");
  assert.match(await tab.said(), /turn 2/);
  await tab.page.close();
});
