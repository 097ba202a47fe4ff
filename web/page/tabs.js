// What the tabs of one site tell each other: which files they have changed, and which they claim.
// Unlike Web Locks, a BroadcastChannel works on plain HTTP too.

const RETRY_MILLISECONDS = 1000;
/** A tab that has not answered a ping within this time is taken to have been killed. */
const PING_MILLISECONDS = 3000;

const channel = new BroadcastChannel("undercroft");
const thisTab = Math.random();
/** @type {string[]} */
let ownClaims = [];
/** @type {Map<number, { claims: string[], hasAnswered: boolean }>} The other tabs with claims. */
const claimants = new Map();
/** @type {Set<string>} */
const changed = new Set();
let hasWork = false;
let wake = () => {};

const postClaims = (claims = ownClaims) => channel.postMessage({ type: "claims", tab: thisTab, claims });

/** @param {string[]} keys */
export function announceClaims(keys) {
  if (keys.join("\n") === ownClaims.join("\n")) return;
  ownClaims = keys;
  postClaims();
}

/** @param {string} key */
export const isClaimedElsewhere = (key) => [...claimants.values()].some((tab) => tab.claims.includes(key));

/** @param {string} key */
export const announceChange = (key) => channel.postMessage({ type: "change", key });

export function requestSynchronize() {
  hasWork = true;
  wake();
}

/**
 * Waits until there is something to store or to read, and gives the keys that other tabs changed.
 * @param {boolean} isRetrying
 */
export async function nextChanges(isRetrying) {
  const retry = isRetrying ? setTimeout(requestSynchronize, RETRY_MILLISECONDS) : undefined;
  if (!hasWork) await new Promise((resolve) => (wake = () => resolve(undefined)));
  clearTimeout(retry);
  hasWork = false;
  const keys = [...changed];
  changed.clear();
  return keys;
}

channel.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if (data.type === "change") {
    changed.add(data.key);
    requestSynchronize();
  } else if (data.type === "roll-call") {
    postClaims();
  } else if (data.claims.length > 0) {
    claimants.set(data.tab, { claims: data.claims, hasAnswered: true });
  } else {
    claimants.delete(data.tab);
  }
};

const pingTabs = () => channel.postMessage({ type: "roll-call" });

pingTabs();
setInterval(() => {
  for (const [tab, claimant] of claimants) {
    if (!claimant.hasAnswered) claimants.delete(tab);
    claimant.hasAnswered = false;
  }
  if (claimants.size > 0) pingTabs();
}, PING_MILLISECONDS);
addEventListener("pagehide", () => postClaims([]));
addEventListener("pageshow", () => postClaims());
