// Keeps this device's players in step with what the server, or the site's engine, stores about them.

import { ownAvatar } from "../components/avatar-picker.js";
import { addKey, keysFor, known, unlist } from "../storage/keys.js";
import { readStored } from "../storage/local.js";
import { devicePlayers, forgetPlayer, nextKey, playerNamed, storePlayer } from "../storage/players.js";
import * as api from "./api.js";

/** @import { Player } from "../storage/players.js" */
/** @import { Problem, Profile } from "./protocol.js" */

const SEATS_PER_CLAIM = 10;

/**
 * Makes a request as a player. It first makes one whom the server does not know, and finishes a renewal that
 * was cut short. A player whose key no longer works is forgotten.
 * @template T
 * @param {Player} player
 * @param {(key: string) => Promise<T>} request
 * @returns {Promise<T>}
 */
export async function asPlayer(player, request) {
  const { key, name, avatar } = player.renewing ? await renewKey(player) : player;
  try {
    return await request(key).catch(async (/** @type {Problem} */ problem) => {
      if (problem.code !== "no_such_player") throw problem;
      await api.savePlayer({ key, name, avatar });
      return request(key);
    });
  } catch (problem) {
    const isStored = devicePlayers().some((each) => each.key === key && !each.renewing);
    if (/** @type {Problem} */ (problem).code === "player_revoked" && isStored) forgetPlayer(player);
    throw problem;
  }
}

/**
 * Fetches a player's profile, and takes over the keys to the seats that they took on other devices.
 * @param {Player} player
 */
export async function loadProfile(player) {
  const profile = await asPlayer(player, (key) => api.getProfile({ key }));
  takeSeatKeys(profile);
  return profile;
}

/** @param {Profile} profile */
function takeSeatKeys({ tables }) {
  for (const [table, key] of Object.entries(tables)) {
    if (keysFor(table).includes(key)) continue;
    const { unlisted } = known(table);
    addKey(table, key);
    if (unlisted) unlist(table, true);
  }
}

/**
 * Stores a player's name and avatar, here and with their record.
 * @param {Player} player
 */
export async function savePlayer(player) {
  const { key, name, avatar } = player;
  await api.savePlayer({ key, name, avatar });
  return storePlayer(player);
}

/**
 * Replaces a player's key. The new one is stored first, so that the player is not lost if the answer is.
 * @param {Player} player
 */
export async function renewKey(player) {
  const { renewing, ...rest } = storePlayer({ ...player, renewing: nextKey(player) });
  takeSeatKeys(await api.renewPlayerKey({ key: player.key, new_key: String(renewing) }));
  return storePlayer({ ...rest, key: String(renewing) });
}

/**
 * Makes seats count for the players of their names, in the given order. A seat that has a player already is
 * offered to all of this device's, and stays with its own.
 * @param {{table: string, seat: number, name: string, claimed: boolean}[]} seats
 */
export async function claimSeats(seats) {
  const owners = seats.map(({ name, claimed }) =>
    (claimed ? devicePlayers() : [playerNamed(name)]).map(({ key }) => key),
  );
  for (const stored of devicePlayers()) {
    const own = seats.filter((_, index) => owners[index].includes(stored.key));
    if (own.length === 0) continue;
    const isCurrent = stored.name === readStored("name", "") || devicePlayers().length === 1;
    const player = { ...stored, avatar: (isCurrent && ownAvatar()) || stored.avatar };
    // A claimed seat may be opened on a device that has not heard of a new name yet.
    if (own.some(({ claimed }) => !claimed)) await asPlayer(player, (key) => savePlayer({ ...player, key }));
    for (let start = 0; start < own.length; start += SEATS_PER_CLAIM) {
      const held = own
        .slice(start, start + SEATS_PER_CLAIM)
        .map(({ table, seat }) => ({ table, seat, keys: keysFor(table) }));
      await asPlayer(player, (key) => api.claimSeats({ key, seats: held }));
    }
  }
}
