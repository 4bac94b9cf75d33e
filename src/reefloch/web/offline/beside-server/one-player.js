// Answers the requests about a player for a page with two hosts, so that they are one person online and off.
// The server has the player. The engine has a copy, which only seats them and earns stars.

import { pause } from "../../dom/timers.js";
import { ask } from "../../net/offline-games.js";
import { playerWithKey, stemOf, updatePlayer } from "../../storage/players.js";
import { joinProgress } from "../../storage/progress.js";
import { stored } from "../../storage/schema.js";
import { eraseCopy } from "./deletions.js";
import { copyKey } from "./local-host.js";
import { recall, remember } from "./remembered.js";

/** @import * as P from "../../net/protocol.js" */
/** @import { Avatar } from "../../storage/players.js" */
/** @import { Hosts } from "./hosts.js" */

const HANDOVER_MS = 2000;

/** @type {Record<string, (hosts: Hosts, body: any) => Promise<unknown>>} */
export const PLAYER_ROUTES = {
  players: save,
  "players/profile": profile,
  "players/results": results,
  "players/seats": claim,
  "players/delete": erase,
};

/**
 * Waits a little for games that are on their way to the record.
 * @param {Hosts} hosts
 */
const arrivals = (hosts) => Promise.race([hosts.handedOver, pause(HANDOVER_MS)]);

/**
 * Makes or changes a player. With no signal, a new name or face is kept until the server has it.
 * @param {Hosts} hosts
 * @param {P.SavePlayer} body
 * @returns {Promise<P.Profile>}
 */
function save(hosts, body) {
  const player = playerWithKey(body.key);
  const online = async () => {
    const saved = await ask(hosts.server, "players", {
      ...body,
      avatar: body.avatar ?? player?.unsent?.avatar,
    });
    if (player?.unsent) updatePlayer(player, { unsent: undefined });
    return saved;
  };
  if (typeof body.read_aloud === "boolean") return online(); // net/players.js keeps that choice itself
  return hosts.either(online, async () => {
    // The engine checks the name as the server would.
    /** @type {P.Profile} */
    const copy = await ask(hosts.local, "players", { ...body, key: player ? body.key : copyKey(body.key) });
    if (!player) return { ...copy, key: body.key };
    const changes = {
      ...(copy.name !== player.name && { name: copy.name }),
      ...(copy.avatar !== player.avatar && { avatar: /** @type {Avatar} */ (copy.avatar) }),
    };
    updatePlayer(player, { ...changes, unsent: { ...player.unsent, ...changes } });
    return offlineProfile(hosts, body.key);
  });
}

/**
 * @param {Hosts} hosts
 * @param {P.AsPlayer} body
 * @returns {Promise<P.Profile>}
 */
function profile(hosts, { key }) {
  if (!playerWithKey(key)) return ask(hosts.server, "players/profile", { key }); // they come from another device
  return hosts.either(
    () => onlineProfile(hosts, key),
    () => offlineProfile(hosts, key),
  );
}

/**
 * Returns the server's profile with the seats of this browser's games, once the server has heard of any rename.
 * @type {(hosts: Hosts, key: string) => Promise<P.Profile>}
 */
async function onlineProfile(hosts, key) {
  await arrivals(hosts);
  /** @type {P.Profile} */
  let served = await ask(hosts.server, "players/profile", { key });
  const player = playerWithKey(key);
  if (player?.unsent) served = await save(hosts, { key, name: served.name, ...player.unsent });
  await remember("profile", [[stemOf(key), { ...served, key: "" }]]);
  if (player && hosts.device.engineRuns()) {
    const copy = await profileOfCopy(hosts, key).catch(() => null); // the device may be full
    updatePlayer(player, { progress: copy?.progress }); // which adds to theirs
  }
  const [local] = await recall("seats", [stemOf(key)]);
  return { ...served, tables: { ...served.tables, ...local } };
}

/** @type {(hosts: Hosts, key: string) => Promise<P.Profile>} */
async function profileOfCopy(hosts, key) {
  const copy = await ask(hosts.local, "players/profile", { key });
  await remember("seats", [[stemOf(key), copy.tables]]);
  return copy;
}

/**
 * Returns the server's last profile, with what this device knows better.
 * @type {(hosts: Hosts, key: string) => Promise<P.Profile>}
 */
async function offlineProfile(hosts, key) {
  const copy = await profileOfCopy(hosts, key);
  const [last = copy] = await recall("profile", [stemOf(key)]);
  const { id = copy.id, clubs = [], readAloud = false, progress } = playerWithKey(key) ?? {};
  return {
    ...last,
    id,
    key,
    name: copy.name,
    avatar: copy.avatar,
    read_aloud: readAloud,
    clubs,
    progress: joinProgress(progress, copy.progress),
    tables: { ...last.tables, ...copy.tables },
    restorations: [],
    given_away: false,
  };
}

/**
 * Returns a page of results. With no signal, the only page has the server's latest and those yet to be sent.
 * @param {Hosts} hosts
 * @param {P.AskForResults} body
 * @returns {Promise<P.Results>}
 */
async function results(hosts, body) {
  const { key, game, table, after } = body;
  const fromCopy = async () => {
    /** @type {P.Results} */
    const page = await ask(hosts.local, "players/results", body);
    // The copy has not seen the server's games, so it would give a player their first win again.
    return page.results.map((result) => ({ ...result, earned: [], before: null, after: null }));
  };
  if (table && (await hosts.hostOf(table)) === hosts.local) {
    await arrivals(hosts);
    const sent = hosts.server.isUp && stored.sent(table).get().table;
    const page =
      sent && (await ask(hosts.server, "players/results", { ...body, table: sent }).catch(() => {}));
    return page || { results: await fromCopy(), more: false };
  }
  if (table || after) return ask(hosts.server, "players/results", body);
  return hosts.either(
    async () => {
      await arrivals(hosts);
      const page = await ask(hosts.server, "players/results", body);
      if (!game) await remember("results", [[stemOf(key), page]]);
      return page;
    },
    async () => {
      const [last] = await recall("results", [stemOf(key)]);
      const served = (last?.results ?? []).filter((each) => (game ?? each.game) === each.game);
      const local = await fromCopy();
      // The server has a game that began here under another id, and its replay there would need the signal.
      const others = served.filter((each) => !local.some((own) => isSameGame(each, own)));
      return { results: [...local, ...others].sort((one, other) => other.at - one.at), more: false };
    },
  );
}

/** @type {(served: P.OwnResult, local: P.OwnResult) => boolean} */
function isSameGame(served, local) {
  const course = (/** @type {P.OwnResult} */ { game, seats }) =>
    String([game, seats.map(({ score }) => score)]);
  return Boolean(served.offline) && course(served) === course(local);
}

/**
 * Claims each seat at its own host. A finished game here is then sent again, as it may have had no player.
 * @param {Hosts} hosts
 * @param {P.ClaimSeats} body
 */
async function claim(hosts, { key, seats }) {
  const here = await hosts.local.among(seats.map(({ table }) => table));
  const [local, served] = [true, false].map((isHere) =>
    seats.filter(({ table }) => here.includes(table) === isHere),
  );
  if (local.length > 0) {
    await ask(hosts.local, "players/seats", { key, seats: local });
    for (const table of here) stored.sent(table).remove();
    hosts.handOver();
  }
  return served.length > 0 ? ask(hosts.server, "players/seats", { key, seats: served }) : null;
}

/**
 * Deletes a player on the server, and then their copy.
 * @param {Hosts} hosts
 * @param {P.AsPlayer} body
 */
async function erase(hosts, body) {
  await ask(hosts.server, "players/delete", body);
  await hosts.unlessStuck(eraseCopy(hosts, body.key)).catch(() => {}); // `eraseDeleted` tries again
  return null;
}
