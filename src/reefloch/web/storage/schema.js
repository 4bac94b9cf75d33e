// Declares everything that the browser stores, with its type, its default, its bound and when it is removed.
// `stored` has what is in `localStorage`. The rest is written by the files that are named here:
//
// - The tab's history entry has a `HistoryState`, which ends with the tab.
// - The cookie `reefloch_players` has the keys of PLAYERS_PER_DEVICE players at most (net/device.js). A key goes
//   with its player, and the cookie 400 days after the last visit.
// - The cookie `reefloch_token` shows that a server's passphrase was given. It goes 400 days after its last use.
// - The site's IndexedDB has its games, its players and a copy of `localStorage` (offline/database.js). They are
//   the only copy of those games, so only deleting a player removes anything.
// - The site's cache has the files of one version (offline/download.js, and its service worker). The next version
//   removes them.
// - A served page has that database and that cache only if it plays offline. The database then also has the hosts'
//   last answers (offline/beside-server/remembered.js), which go with their table or their player.

import { readStored, removeStored, storedNames, watchStored, writeStored } from "./local.js";

/** @import { AnyRequest, Progress } from "../net/protocol.js" */
/** @import { Known } from "./keys.js" */
/** @import { Player } from "./players.js" */
/** @import { Options, Setup } from "./setups.js" */

/**
 * @typedef {object} HistoryState
 * @property {number} [layer]  the id of an entry that was added for a dialog or a panel (dom/navigation.js)
 * @property {number} [beneath]  that id, on the entry before it
 * @property {string[]} [keys]  a table's keys, if `localStorage` has refused them (keys.js)
 * @property {number[]} [own]  a replay's own seats, which its address no longer names
 * @property {string} [table]  the table from which that replay was opened
 * @property {string} [secret]  of the owner's link, which its address no longer names
 *
 * @typedef {object} Waiting  A request that no table has answered yet.
 * @property {string} table
 * @property {AnyRequest} request
 * @property {boolean} sent  whether it has been sent before, and so may have arrived
 *
 * @typedef {object} Return  A request to the host for a player back.
 * @property {string} key  which opens the player once the host has approved
 * @property {string} name
 * @property {boolean} [waiting]  whether its dialog is open
 */

/**
 * Declares a value. One that is missing, damaged or of another type reads as `otherwise`.
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @param {number} [most]  how many of a list's last items are kept
 */
function value(name, otherwise, most) {
  return {
    name,
    get: () => readStored(name, otherwise),
    set: (/** @type {T} */ next) => writeStored(name, most && Array.isArray(next) ? next.slice(-most) : next),
    remove: () => removeStored(name),
    /** Calls `watcher` whenever this tab changes the value. */
    watch: (/** @type {() => unknown} */ watcher) => watchStored((changed) => changed === name && watcher()),
  };
}

/**
 * Declares a value for each table, or for each game.
 * @template T
 * @param {string} kind
 * @param {T} otherwise
 */
function each(kind, otherwise) {
  const isOne = (/** @type {string} */ name) => name.startsWith(`${kind}.`);
  return Object.assign((/** @type {string} */ id) => value(`${kind}.${id}`, otherwise), {
    ids: () => storedNames().flatMap((name) => (isOne(name) ? name.slice(kind.length + 1) : [])),
    watch: (/** @type {() => unknown} */ watcher) => watchStored((changed) => isOne(changed) && watcher()),
  });
}

/** These are removed together, once the table has been deleted: `noteDeleted` in keys.js says when. */
const perTable = {
  /** Its keys, of which the last KEYS_PER_SOCKET are kept. */
  table: each("table", /** @type {Partial<Known>} */ ({})),
  /** The index of the last event that was on this device's screen. */
  seen: each("seen", Number.POSITIVE_INFINITY),
  /** The number of the last line of chat that was in sight. Of tables that were only watched, 100 are kept. */
  read: each("read", 0),
  /** Whether the warning that its keys cannot be stored was dismissed. */
  warned: each("warned", false),
  /** For a game that began offline and was sent to the server, its id there, and the players who still lack it. */
  sent: each("sent", /** @type {{table?: string | null, waiting?: string[]}} */ ({})),
  /** Whether the guide's opening dialog has been shown. */
  introduced: each("introduced", false),
  /** The topics of the lessons that were shown, each once. A game's name has a list too, which stays. */
  explained: each("explained", /** @type {string[]} */ ([])),
};

export const stored = {
  ...perTable,

  // The settings, and each game's last set-up. They are only ever replaced.
  language: value("language", ""),
  theme: value("theme", "auto"),
  text: value("text", "normal"),
  pace: value("pace", "normal"),
  sound: value("sound", true),
  ambience: value("ambience", true),
  vibration: value("vibration", true),
  confirm: value("confirm", true),
  skip: value("skip", false),
  alerts: value("alerts", false),
  /** Whether this device keeps a server's engine. */
  playsOffline: value("plays_offline", false),
  options: each("options", /** @type {Options} */ ({})),
  /** The last options that were played with, and that none of the game's named ways to play has. */
  ownRules: each("rules", /** @type {Options} */ ({})),
  bots: each("bots", /** @type {Partial<Setup>} */ ({})),
  friends: each("friends", /** @type {Partial<Setup>} */ ({})),
  /** Whether to read aloud, until the device's first player takes that over. */
  readAloud: value("read_aloud", false),
  /** The face of someone who has played with no name, until the device has its first player. */
  namelessAvatar: value("nameless_avatar", ""),
  /** The form in which all this is stored, for upgrade.js. */
  version: value("version", 0),

  /** A player is removed only when they are taken off the device or deleted, or their key is revoked. */
  players: value("players", /** @type {Player[]} */ ([])),
  /** The progress with puzzles, until the device's first player takes it over. progress.js bounds it. */
  progress: value("progress", /** @type {Partial<Progress>} */ ({})),
  /** The stems of the keys of all whom this device's offline games may name, until those are deleted. */
  copies: value("copies", /** @type {string[]} */ ([]), 1000),
  /** The pairs of players who have said that they are two people. */
  different: value("different", /** @type {string[]} */ ([]), 1000),
  /** It is removed when the host answers. */
  returning: value("returning", /** @type {Partial<Return>} */ ({})),
  /** A request is removed when it is answered or cancelled, or its table is gone. */
  outbox: value("outbox", /** @type {Waiting[]} */ ([]), 500),
};

const MOST_WATCHED = 100;

/**
 * Removes all that is stored about a table.
 * @param {string} table
 */
export function removeTable(table) {
  for (const kind of Object.values(perTable)) kind(table).remove();
}

/** Removes what is beyond its bound, and what only earlier releases read. */
export function removeSurplus() {
  const own = new Set(stored.table.ids());
  const watched = stored.read.ids().filter((table) => !own.has(table));
  for (const table of watched.slice(MOST_WATCHED)) stored.read(table).remove();
  for (const retired of [each("unread", 0), each("guide", false)])
    for (const table of retired.ids()) retired(table).remove();
}
