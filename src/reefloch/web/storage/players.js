// Stores the players who use this device. Each name that is used at a table here is one player.

import { t } from "../i18n/translate.js";
import { newSecret } from "./keys.js";
import { readStored, writeStored } from "./local.js";

/**
 * @typedef {object} Player
 * @property {string} key
 * @property {string} name
 * @property {import("../net/protocol.js").ChooseAvatar["avatar"] | null} avatar
 * @property {string} [renewing]  the next key, until the server is known to have it
 */

const KEY = /^[\w-]{44,64}$/;
const LASTING = 22; // the characters of a key that stay when it is renewed

/** @param {string} key */
export const isPlayerKey = (key) => KEY.test(key);

/** @type {(one: Player, other: Player) => boolean} */
export const isSame = (one, other) => one.key.slice(0, LASTING) === other.key.slice(0, LASTING);

/** Returns this device's players, the one who played last first. */
export function devicePlayers() {
  const players = readStored("players", /** @type {Player[]} */ ([])).filter((each) => KEY.test(each?.key));
  const current = players.find(({ name }) => name === readStored("name", ""));
  return current ? [current, ...players.filter((each) => each !== current)] : players;
}

/**
 * Adds a player to this device, or replaces what it knows of them.
 * @param {Player} player
 */
export function storePlayer(player) {
  const players = devicePlayers();
  const index = players.findIndex((each) => isSame(each, player));
  players.splice(index < 0 ? players.length : index, 1, player);
  writeStored("players", players);
  return player;
}

/** @param {Player} player */
export function forgetPlayer(player) {
  const others = devicePlayers().filter((each) => !isSame(each, player));
  writeStored("players", others);
  if (readStored("name", "") === player.name) switchTo(others[0]);
}

/**
 * Makes a player the one whose name and picture new tables get.
 * @param {Player | undefined} player
 */
export function switchTo(player) {
  writeStored("name", player?.name ?? "");
  writeStored("avatar", player?.avatar ?? "");
}

/**
 * Returns the player of this name, who is made if there is none. Someone who played without a name keeps
 * their record when they give one.
 * @param {string} name
 */
export function playerNamed(name) {
  const [players, unnamed] = [devicePlayers(), t("seat.unnamed")];
  const named = players.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const found = named ?? (name === unnamed ? players[0] : null);
  if (found) return found;
  const key = players.find((each) => each.name === unnamed)?.key ?? newSecret() + newSecret();
  return storePlayer({ key, name, avatar: null });
}

/** Returns the player who played here last, who is made if there is none. */
export function currentPlayer() {
  return devicePlayers()[0] ?? playerNamed(readStored("name", "") || t("seat.unnamed"));
}

/** @param {Player} player */
export function nextKey({ key, renewing }) {
  return renewing ?? key.slice(0, LASTING) + newSecret();
}
