// Opens a day's deal for a page with two hosts, so that a player has one first try on all their devices.

import { ask } from "../../net/offline-games.js";
import { keysFor } from "../../storage/keys.js";
import { devicePlayers, keysOf, playerWithKey, stemOf, updatePlayer } from "../../storage/players.js";

/** @import { PlayDeal, Problem } from "../../net/protocol.js" */
/** @import { Hosts } from "./hosts.js" */

/** @type {Problem} */
const BEGUN_ELSEWHERE = {
  code: "deal_begun_elsewhere",
  message: "this deal was begun elsewhere",
  details: {},
};

/**
 * Opens a day's deal. A first try that is known to have begun, on any host or device, is not begun again.
 * @param {Hosts} hosts
 * @param {PlayDeal} deal
 * @returns {Promise<string>}
 */
export async function playDeal(hosts, deal) {
  const player = playerWithKey(deal.key);
  if (deal.again || player?.progress?.deals?.[deal.day])
    return hosts.begin("deals", JSON.stringify({ ...deal, again: true }));
  const answer = await openFirstTry(hosts, deal);
  if (player && (await hosts.hostOf(JSON.parse(answer).id)) === hosts.local) {
    updatePlayer(player, { progress: { begun_deals: [deal.day] } }); // which adds to theirs
    reportBegunDeals(hosts); // the table does not wait for a poor signal
  }
  return answer;
}

/**
 * Tells the server of the first tries that are under way on a device. After a failure, the next profile does.
 * @param {Hosts} hosts
 */
export function reportBegunDeals({ server }) {
  for (const { key, progress } of devicePlayers()) {
    const days = progress?.begun_deals?.filter((day) => !progress.deals?.[day]) ?? [];
    if (days.length > 0) ask(server, "players/progress", { key, begun_deals: days }).catch(() => {});
  }
}

/**
 * Goes on with a first try at the host that has it, or begins one if no device has.
 * @type {(hosts: Hosts, deal: PlayDeal) => Promise<string>}
 */
async function openFirstTry(hosts, deal) {
  const [player, body] = [playerWithKey(deal.key), JSON.stringify(deal)];
  const tries = await Promise.all(keysOf(player ?? deal).map((key) => firstTryId(key, deal.day)));
  const [here] = await hosts.local.among(tries);
  if (here) return keysFor(here).length > 0 ? ownTable(here) : hosts.local.request("deals", body);
  // A profile brings the keys to the seats that the player has on the server.
  const served = tries.find((id) => keysFor(id).length > 0);
  if (served)
    return hosts.either(
      () => hosts.server.request("deals", body),
      async () => ownTable(served),
    );
  if (player?.progress?.begun_deals?.includes(deal.day)) throw BEGUN_ELSEWHERE;
  return hosts.begin("deals", body);
}

/** @param {string} id */
const ownTable = (id) => JSON.stringify({ id, key: keysFor(id)[0] });

/**
 * Returns the id of a first try at a day's deal, which is the same at both hosts: see `first_try_id` in Python.
 * @type {(key: string, day: number) => Promise<string>}
 */
async function firstTryId(key, day) {
  const text = new TextEncoder().encode(`deal of day ${day} for ${stemOf(key)}`);
  const digest = new DataView(await crypto.subtle.digest("SHA-256", text));
  return digest.getBigUint64(0).toString(16).padStart(16, "0");
}
