// The games in Chromium, checked against the desktop's, and the page around them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { launch, Tab } from "./browser.js";
import { desktop, inProject, lastReply, playedLines } from "./desktop.js";

test("a puzzle is played to its end", async () => {
  const tab = await Tab.open(await launch(), "?play=puzzle");
  const solution = lastReply(["solve", inProject("crates/content/games/puzzle/puzzle.toml")]);
  for (const move of solution.moves) await tab.press(`Arrow${move[0].toUpperCase()}${move.slice(1)}`);

  await tab.reload();
  const end = lastReply(["resume", await tab.exportSave()]);
  assert.deepEqual([end.status, end.state.hero.health], ["won", solution.health]);
});

const skirmish = ["e", "f", "z", "e"];
for (const [game, before, after] of /** @type {const} */ ([
  ["rogue", skirmish, skirmish],
  ["campaign", skirmish, ["z"]],
  ["army", ["Enter", "r", "3", "Enter"], ["f"]],
])) {
  test(`the ${game} survives a reload, and its seed gives the desktop's game`, async () => {
    const tab = await Tab.open(await launch(), `?play=${game}&seed=7`);
    await tab.press(...before);
    await tab.reload();
    const halfway = Number((await tab.said()).match(/(?:turn|round) (\d+)/)?.[1]);
    await tab.choose("Continue");
    await tab.press(...after);
    await tab.reload();
    const save = await tab.exportSave();

    // The save holds a check value of the browser's state after every turn.
    desktop(["replay", save, "--verify"]);
    const inBrowser = lastReply(["resume", save]);
    const onDesktop = lastReply(["play", game, "--seed", "7"], playedLines(save).join("\n"));
    const end = game === "army" ? inBrowser.state.round : inBrowser.turn;
    assert.ok(0 < halfway && halfway < end, `${halfway} at the reload, and ${end} at the end`);
    assert.deepEqual([onDesktop.turn, onDesktop.state], [inBrowser.turn, inBrowser.state]);
  });
}

test("a key acts once in any layout, and a held one stops when an enemy appears", async () => {
  const tab = await Tab.open(await launch(), "?play=rogue&seed=7");
  for (const [code, key] of [["AltRight", "AltGraph"], ["Quote", "Dead"], ["KeyZ", "Ю"], ["Numpad5", "Clear"]]) {
    await tab.send("keydown", code, key);
    await tab.send("keyup", code, key);
  }
  for (let repeat = 0; repeat < 4; repeat++) await tab.send("keydown", "KeyE", "у");
  await tab.reload();
  const { turn, state } = lastReply(["resume", await tab.exportSave()]);
  const expected = lastReply(["play", "rogue", "--seed", "7"], "wait\nwait\nexplore\n");
  assert.deepEqual([turn, state], [expected.turn, expected.state]);
});

test("the address's language and game are obeyed once, and then the player's setting", async () => {
  const tab = await Tab.open(await launch(), "?lang=ru&play=rogue&seed=7");
  await tab.press("z");
  await tab.reload();
  await tab.says(/^Меню\nПродолжить/);

  await tab.choose("Настройки");
  await tab.press("ArrowRight");
  await tab.says(/Language English/);
  await tab.reload();
  await tab.says(/^Menu\nContinue/);
});

test("the first of the browser's languages that the game knows is spoken", async () => {
  const profile = await launch();
  await profile.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["uk", "bg", "en"] }));
  const tab = await Tab.open(profile);
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "bg");
});

test("a paste goes into a field, and is never played as keys", async () => {
  const profile = await launch();
  await profile.grantPermissions(["clipboard-write"]);
  const tab = await Tab.open(profile);
  const paste = async (/** @type {string} */ text) => {
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await tab.press("Control+v");
  };
  await tab.choose("New game");
  for (const [field, text] of [["Seed", "4242"], ["Hero's name", "Иван"]]) {
    await tab.choose(field);
    await paste(text);
    await tab.press("Enter");
    assert.match(await tab.said(), new RegExp(`${field} ${text}`));
  }
  await tab.choose("Rogue");
  await paste("zzz");
  await tab.press("z");
  await tab.reload();
  assert.match(await tab.said(), /Иван.*turn 1$/m);
});

test("without WebGL no key is played, and the game comes back by itself", async () => {
  const tab = await Tab.open(await launch(), "?play=rogue&seed=7");
  await tab.press("z");
  const regainWebGl = await tab.page.evaluateHandle(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    HTMLCanvasElement.prototype.getContext = () => null;
    return () => (HTMLCanvasElement.prototype.getContext = getContext);
  });
  await tab.page.locator("#notice", { hasText: "paused" }).waitFor();
  await tab.page.locator("canvas").focus();
  await tab.press("z", "z");
  await tab.page.waitForTimeout(1500);

  await regainWebGl.evaluate((regain) => void regain());
  await tab.started();
  await tab.press("z");
  await tab.reload();
  assert.match(await tab.said(), /turn 2$/m);
});

test("the folder has the game's licences, and those of its libraries", () => {
  const shipped = (/** @type {string} */ name) => readFileSync(inProject(`dist/web/${name}`), "utf8");
  assert.match(shipped("LICENSE-MIT"), /Undercroft contributors/);
  assert.match(shipped("LICENSE-APACHE"), /Apache License/);
  for (const notice of [/^egui \d/m, /^tiny-skia \d/m, /Redistributions in binary form/, /UNICODE LICENSE/]) {
    assert.match(shipped("NOTICES.txt"), notice);
  }
});
