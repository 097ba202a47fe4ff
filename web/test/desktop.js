// The desktop's game, whose path is in UNDERCROFT. The browser's games are checked against it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const inProject = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "undercroft-web-"));
after(() => rmSync(scratch, { recursive: true }));
let paths = 0;

/** A path where nothing is yet. */
export const scratchPath = (/** @type {string} */ name) => join(scratch, `${++paths}-${name}`);

/** Runs the game, and gives what it prints. */
export function desktop(/** @type {string[]} */ parameters, input = "") {
  const env = { HOME: scratch, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch };
  const binary = process.env.UNDERCROFT ?? inProject("target/debug/undercroft");
  return execFileSync(binary, parameters, { input, env, stdio: "pipe", maxBuffer: Infinity }).toString();
}

function replies(/** @type {string[]} */ parameters, input = "") {
  const lines = desktop([...parameters, "--json"], input).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

export const lastReply = (/** @type {string[]} */ parameters, input = "") => replies(parameters, input).at(-1);

/**
 * @param {string} save
 * @returns {string[]}
 */
export const playedLines = (save) => replies(["replay", save]).flatMap((reply) => reply.line ?? []);
