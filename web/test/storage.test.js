// What the browser game stores: through a kill, between tabs, when it is full, and from the first release.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { deflateSync, inflateSync } from "node:zlib";

import { kill, launch, openBlank, PLAIN_HTTP, SECURE, Tab } from "./browser.js";
import { desktop, inProject, lastReply, playedLines, scratchPath } from "./desktop.js";

/** @typedef {import("playwright-core").BrowserContext} Profile */

/** The text of every stored file, by its key. */
async function storedFiles(/** @type {Profile} */ profile, site = SECURE) {
  const page = await openBlank(profile, site);
  /** @type {{ key: string, body: Uint8Array, tail: Uint8Array }[]} */
  const rows = await page.evaluate(async (url) => (await import(url)).readRows(), "./database.js");
  await page.close();
  return Object.fromEntries(rows.map(({ key, body, tail }) => [key, Buffer.concat([inflateSync(body), tail]).toString()]));
}

const storedSaves = async (/** @type {Profile} */ profile, site = SECURE) =>
  Object.keys(await storedFiles(profile, site)).filter((key) => key.startsWith("saves/"));

/** The lines of play in each of the saves that a new tab lists. */
async function savedGames(/** @type {Profile} */ profile, site = SECURE) {
  const count = (await storedSaves(profile, site)).length;
  const [tab, games] = [await Tab.open(profile, "", site), new Set()];
  for (let row = 0; row < count; row++) games.add(playedLines(await tab.exportSave(row)).join(" "));
  return games;
}

/** Tabs then hear nothing of each other, as when one is frozen or both act in the same instant. */
const isolateTabs = (/** @type {Profile} */ profile) =>
  profile.addInitScript(() => void (BroadcastChannel.prototype.postMessage = () => {}));

/** Sets the site's quota to nothing, and gives a function that restores it. */
async function fillStorage(/** @type {Profile} */ profile, site = SECURE) {
  const [session, { origin }] = [await profile.newCDPSession(await profile.newPage()), new URL(site)];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  return () => session.send("Storage.overrideQuotaForOrigin", { origin });
}

test("a browser killed one second after a turn keeps that turn", async () => {
  const folder = scratchPath("profile");
  const profile = await launch(folder);
  const tab = await Tab.open(profile, "?play=rogue&seed=7");
  await tab.press("z", "z", "z", "z", "z");
  await setTimeout(1000);
  await kill(profile);
  assert.match(await (await Tab.open(await launch(folder))).said(), /turn 5$/m);
});

test("the browser is asked to keep the storage", async () => {
  const profile = await launch();
  await profile.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.title = "asked"));
  });
  const tab = await Tab.open(profile, "?play=rogue&seed=7");
  await tab.press("z");
  await tab.stored();
  assert.equal(await tab.page.title(), "asked");
});

test("a thousand whole runs fit, and are listed", async () => {
  const folder = scratchPath("runs");
  desktop(["sim", "rogue", "--games", "4", "--difficulty", "easy", "--keep", folder, "--keep-only", "won"]);
  const run = readFileSync(join(folder, readdirSync(folder)[0]));
  const profile = await launch();
  const blank = await openBlank(profile);
  await blank.evaluate(
    async ({ url, body }) => {
      const { swap } = await import(url);
      for (let run = 1; run <= 1000; run++) await swap(`saves/${run}.save`, undefined, run, body, new Uint8Array());
    },
    { url: "./database.js", body: new Uint8Array(deflateSync(run)) },
  );

  const tab = await Tab.open(profile, "?play=rogue&seed=7");
  await tab.press("z");
  await tab.reload();
  assert.match(await tab.said(), /turn 1$/m);
  await tab.choose("Saved games");
  await tab.press("End", "ArrowUp");
  assert.match(await tab.said(), /\n1\.save/);
  await tab.press("Enter");
  assert.equal(lastReply(["resume", await tab.download()]).status, "won");
});

test("on plain HTTP, a second tab is refused an imported save until the first closes", async () => {
  const save = scratchPath("brought.save");
  desktop(["play", "rogue", "--seed", "3", "--json", "--save", save], "wait\nwait\nwait\n");
  const profile = await launch();
  const first = await Tab.open(profile, "", PLAIN_HTTP);
  assert.equal(await first.page.evaluate(() => isSecureContext), false);
  await first.choose("Saved games");
  const [picker] = await Promise.all([first.page.waitForEvent("filechooser"), first.choose("Import")]);
  await picker.setFiles(save);
  await first.says(/turn 3/);
  await first.press("Enter", "z");

  const second = await Tab.open(profile, "", PLAIN_HTTP);
  await second.choose("Continue");
  assert.match(await second.said(), /another/i);
  await first.press("z");
  await first.stored();
  await first.page.close();
  await second.press("Enter", "Home");
  await second.choose("Continue");
  await second.press("z");
  await second.reload();
  assert.match(await second.said(), /turn 6$/m);
});

test("a tab's claim lasts while it answers, and no longer", async () => {
  const profile = await launch();
  const [holder, other] = [await openBlank(profile), await openBlank(profile)];
  const isClaimed = () => other.evaluate(async (url) => (await import(url)).isClaimedElsewhere("saves/a"), "./tabs.js");
  assert.ok(!(await isClaimed()));
  await holder.evaluate(async (url) => (await import(url)).announceClaims(["saves/a"]), "./tabs.js");
  await setTimeout(7000);
  assert.ok(await isClaimed());

  await holder.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}));
  await setTimeout(8000);
  assert.ok(!(await isClaimed()));
});

test("tabs that cannot hear each other both keep their turns, settings and records", async () => {
  const profile = await launch();
  await isolateTabs(profile);
  const first = await Tab.open(profile, "?play=rogue&seed=7", PLAIN_HTTP);
  await first.press("z");
  await first.stored();
  const second = await Tab.open(profile, "", PLAIN_HTTP);
  await second.choose("Continue");
  await second.press("ArrowRight");
  await second.stored();
  await first.press("z");
  await first.stored();
  assert.deepEqual(await savedGames(profile, PLAIN_HTTP), new Set(["wait right", "wait wait"]));

  await first.press("z");
  assert.match(await first.said(), /is now kept as/);
  for (const [tab, setting] of /** @type {const} */ ([[second, "Theme"], [first, "Animations"]])) {
    await tab.press("Escape");
    await tab.choose("Settings");
    await tab.choose(setting);
    await tab.press("Escape");
    await tab.choose("Resign");
    await tab.choose("Resign");
    await tab.stored();
  }
  const files = await storedFiles(profile, PLAIN_HTTP);
  assert.match(files["config/settings.toml"], /^theme = "light"/m);
  assert.match(files["config/settings.toml"], /^animations = false/m);
  assert.equal(files["data/records.jsonl"].match(/"status":"lost"/g)?.length, 2);
});

test("a full storage offers export and deletion, and once there is room no turn is lost", async () => {
  const profile = await launch();
  const makeRoom = await fillStorage(profile);
  const tab = await Tab.open(profile, "?play=rogue&seed=7");
  await tab.press("z");
  await tab.says(/could not be saved[^]*full/);
  assert.ok(await tab.asksBeforeClosing());
  assert.deepEqual(playedLines(await tab.download()), ["wait"]);
  await tab.choose("Delete saved games");
  await tab.press("Escape", "Escape", "z");

  await makeRoom();
  await tab.page.locator("#spoken", { hasNotText: "full" }).waitFor({ state: "attached" });
  await tab.reload();
  assert.match(await tab.said(), /turn 2$/m);
});

test("a save can be deleted from a full storage, and no other is", async () => {
  const folder = scratchPath("profile");
  const unlimited = await launch(folder);
  for (const game of ["rogue", "campaign"]) {
    const tab = await Tab.open(unlimited, `?play=${game}&seed=7`);
    await tab.press("z");
    await tab.stored();
  }
  await unlimited.close();

  const profile = await launch(folder);
  await fillStorage(profile);
  const tab = await Tab.open(profile, "?play=puzzle");
  await tab.press("ArrowRight");
  await tab.says(/could not be saved/);
  await tab.choose("Delete saved games");
  await tab.choose("The Undercroft");
  await tab.choose("Delete");
  await tab.choose("Delete");
  await setTimeout(1000);
  assert.deepEqual(await storedSaves(profile), ["saves/campaign-the-stolen-crown.save"]);
});

test("two tabs that played one save while the storage was full both keep their turns", async () => {
  const folder = scratchPath("profile");
  const unlimited = await launch(folder);
  const first = await Tab.open(unlimited, "?play=rogue&seed=7", PLAIN_HTTP);
  await first.press("z");
  await first.stored();
  await unlimited.close();
  // The menu caches the summary of a save this old, and so finds at once that the storage is full.
  await setTimeout(4000);

  const profile = await launch(folder);
  await isolateTabs(profile);
  const makeRoom = await fillStorage(profile, PLAIN_HTTP);
  const tabs = [];
  for (const key of ["ArrowRight", "z"]) {
    const tab = await Tab.open(profile, "", PLAIN_HTTP);
    await tab.says(/could not be saved/);
    await tab.press("Escape");
    await tab.choose("Continue");
    await tab.press(key);
    tabs.push(tab);
  }
  await makeRoom();
  for (const tab of tabs) await tab.stored();
  assert.deepEqual(await savedGames(profile, PLAIN_HTTP), new Set(["wait right", "wait wait"]));
});

test("with the site's data blocked the game plays, and says that it cannot save", async () => {
  const folder = scratchPath("profile");
  mkdirSync(join(folder, "Default"), { recursive: true });
  const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(folder, "Default/Preferences"), JSON.stringify(blockSiteData));
  const tab = await Tab.open(await launch(folder), "?play=rogue&seed=7");
  await assert.rejects(tab.page.evaluate(() => localStorage.length), /SecurityError/);
  await tab.says(/could not be saved/);
  await tab.press("Escape", "z", "z");
  assert.match(await tab.said(), /not being saved/);
  assert.ok(await tab.asksBeforeClosing());
  await tab.press("Escape");
  assert.deepEqual(playedLines(await tab.download()), ["wait", "wait"]);
});

test("what the first release left in local storage is carried over whole, once, and left there", async () => {
  /** @type {Record<string, string>} */
  const items = JSON.parse(readFileSync(inProject("tests/undercroft/samples/local-storage.json"), "utf8"));
  const profile = await launch();
  const blank = await openBlank(profile);
  await blank.evaluate((items) => void Object.assign(localStorage, items), items);

  const tab = await Tab.open(profile);
  assert.match(await tab.said(), /The Undercroft, turn 9$/m);
  await tab.stored();
  const files = await storedFiles(profile);
  for (const [name, value] of Object.entries(items).filter(([name]) => !name.includes("/claims/"))) {
    assert.equal(files[name.replace("undercroft/", "")], value.replace(/^\d+ /, ""), name);
  }
  await tab.choose("Continue");
  await tab.press("z");
  await tab.reload();
  assert.match(await tab.said(), /turn 10$/m);
  desktop(["replay", await tab.exportSave(), "--verify"]);

  await tab.choose("Saved games");
  await tab.press("Enter");
  await tab.choose("Delete");
  await tab.choose("Delete");
  await tab.reload();
  await tab.stored();
  assert.deepEqual(Object.keys(await storedFiles(profile)).filter((key) => key.includes("rogue")), []);
  assert.deepEqual(await blank.evaluate(() => ({ ...localStorage })), items);
});
