// Watches a club's page, sends its commands, and takes this device's members to their tables when a round starts.
// The club's screen has a visit in its state, and a tournament's finished table runs one that draws nothing.

import { h } from "../../dom/elements.js";
import { startProgram } from "../../dom/program.js";
import { commandClub, getClub } from "../../net/api.js";
import { watchClub } from "../../net/club-connection.js";
import { loadProfiles } from "../../net/players.js";
import { addKey, keysFor } from "../../storage/keys.js";
import { membersOf } from "../../storage/players.js";
import { toastError } from "../toasts.js";

/** @import { Dispatch, Step } from "../../dom/program.js" */
/** @import { AnyClubCommand, ClubAnswer, ClubPage, Problem } from "../../net/protocol.js" */
/** @import { Player } from "../../storage/players.js" */

/**
 * @typedef {object} Visit
 * @property {string} id  the club's
 * @property {Player[]} players  this device's members, of whom the first is looking
 * @property {string} screen  the secret of a screen, which has no player
 * @property {boolean} follows  whether to go to each new round's table
 * @property {ClubPage | null} page
 * @property {Problem | null} problem  why the page may be out of date
 * @property {Record<string, string | null>} ids  each player's id in the club, by their key
 *
 * @typedef {{id: string, player: Player}} OwnMember  One of this device's players, with their id in the club.
 * @typedef {{table: string, key: string}} Seated  A member's table in the present round, and their player's key.
 *
 * @typedef {{type: "follow"} | {type: "updated", page: ClubPage, ids: Visit["ids"]}
 *   | {type: "lost", problem: Problem} | {type: "send", command: AnyClubCommand, player?: Player}
 *   | {type: "answered", command: AnyClubCommand, answer: ClubAnswer | void} | {type: "go_to", table: string}} Event
 * @typedef {{type: "watch", visit: Visit} | {type: "send", club: string, key: string, command: AnyClubCommand}
 *   | {type: "take_seats", club: string, seated: Seated[], unlessTaken: boolean}} Effect
 */

const RETRY_MS = 2500; // after a seat could not be taken
const FINAL_PROBLEMS = ["no_such_club", "no_such_player", "player_revoked", "shut_out"];

/** @type {(id: string, players: Player[], follows: boolean, screen?: string) => Visit} */
export const newVisit = (id, players, follows, screen = "") => ({
  id,
  players,
  screen,
  follows,
  page: null,
  problem: null,
  ids: {},
});

/**
 * Returns whether the club has refused this visitor, for good.
 * @param {Visit} visit
 */
export const isRefused = ({ problem }) => FINAL_PROBLEMS.includes(problem?.code ?? "");

/**
 * Returns the member who is looking.
 * @param {ClubPage} page
 */
export const youIn = ({ members, you }) => members.find(({ id }) => id === you);

/**
 * Returns this device's members, in the club's order.
 * @param {Visit} visit
 * @returns {OwnMember[]}
 */
export function ownMembers({ page, players, ids }) {
  return (page?.members ?? []).flatMap(({ id }) => {
    const player = players.find(({ key }) => ids[key] === id);
    return player ? { id, player } : [];
  });
}

/**
 * Returns the table at which a member is playing in the present round.
 * @param {ClubPage["tournament"]} tournament
 * @param {string} member
 */
export function tableOf(tournament, member) {
  const round = tournament?.status === "playing" ? tournament.rounds.at(-1) : [];
  return round?.find((table) => table.members.includes(member) && !table.points && !table.void);
}

/**
 * Returns whether a member's seat in the present round has stayed on their old device.
 * @param {ClubPage | null} page
 * @param {string} member
 */
export const isWithoutSeat = (page, member) =>
  page?.members.some(({ id, without_seat }) => id === member && without_seat);

/**
 * Returns the members on this device who have checked in and have a seat.
 * @param {Visit} visit
 * @returns {Seated[]}
 */
function seatedMembers(visit) {
  const tournament = visit.page?.tournament;
  return ownMembers(visit).flatMap(({ id, player }) => {
    const table =
      tournament?.present.includes(id) && !isWithoutSeat(visit.page, id) && tableOf(tournament, id);
    return table ? { table: table.id, key: player.key } : [];
  });
}

/** @type {(visit: Visit, event: Event) => Step<Visit, Effect>} */
export function reduceVisit(visit, event) {
  const club = visit.id;
  switch (event.type) {
    case "updated":
      return reduceVisit({ ...visit, page: event.page, ids: event.ids, problem: null }, { type: "follow" });
    case "follow": {
      const seated = visit.follows && !isRefused(visit) ? seatedMembers(visit) : [];
      return {
        state: visit,
        effects: seated.length > 0 ? [{ type: "take_seats", club, seated, unlessTaken: true }] : [],
      };
    }
    case "lost":
      return { state: { ...visit, problem: event.problem } };
    case "send": {
      const { key } = event.player ?? visit.players[0];
      return { state: visit, effects: [{ type: "send", club, key, command: event.command }] };
    }
    case "answered":
      return { state: visit };
    case "go_to": {
      const seated = seatedMembers(visit).filter(({ table }) => table === event.table);
      return { state: visit, effects: [{ type: "take_seats", club, seated, unlessTaken: false }] };
    }
  }
}

/**
 * Returns the function that carries out one visit's effects.
 * @returns {(effect: Effect, dispatch: Dispatch<Event>, ended: AbortSignal) => Promise<unknown>}
 */
export function visitRunner() {
  let isTakingSeats = false;
  return async (effect, dispatch, ended) => {
    switch (effect.type) {
      case "watch":
        return watch(effect.visit, dispatch, ended);
      case "send": {
        const { club, key, command } = effect;
        const answer = await commandClub(club, { key, command }).catch(toastError);
        return dispatch({ type: "answered", command, answer });
      }
      case "take_seats": {
        const areTaken = () => effect.seated.every(({ table }) => keysFor(table).length > 0);
        if (effect.unlessTaken && (isTakingSeats || areTaken())) return;
        isTakingSeats = true;
        const place = await takeSeats(effect.club, effect.seated);
        isTakingSeats = false;
        if (place && !ended.aborted) location.hash = place;
        if (!areTaken()) setTimeout(() => dispatch({ type: "follow" }), RETRY_MS);
      }
    }
  };
}

/** @type {(visit: Visit, dispatch: Dispatch<Event>, ended: AbortSignal) => void} */
function watch({ id, players, screen }, dispatch, ended) {
  const keys = players.map(({ key }) => key);
  /** @type {(page: ClubPage, members: (string | null)[]) => unknown} */
  const page = (page, members) =>
    dispatch({ type: "updated", page, ids: Object.fromEntries(keys.map((key, n) => [key, members[n]])) });
  const failed = (/** @type {Problem} */ problem) => dispatch({ type: "lost", problem });
  watchClub(id, keys.length > 0 ? { keys } : { keys, screen }, { page, failed }, ended);
}

/**
 * Fetches the club's page.
 * @param {Visit} visit
 * @param {number} [tournament]  the number of an earlier one, to get in place of the latest
 */
export function fetchPage({ id, players: [player], screen }, tournament) {
  return getClub(id, { ...(player ? { key: player.key } : { screen }), tournament });
}

/**
 * Takes these members' seats, and returns where to go. If they are at several tables, the club's page offers each.
 * @param {string} club
 * @param {Seated[]} seated
 */
async function takeSeats(club, seated) {
  const asking = seated.map(({ key }) =>
    commandClub(club, { key, command: { type: "take_seat" } }).catch(toastError),
  );
  const answers = await Promise.all(asking);
  for (const answer of answers) if (answer?.table && answer.key) addKey(answer.table, answer.key);
  if (seated.some(({ table }) => table !== seated[0].table)) return `club=${club}`;
  return answers.some(Boolean) && `t=${seated[0].table}`;
}

/**
 * Waits at a tournament's finished table, and goes to the next round's.
 * @param {string} id
 * @param {AbortSignal} ended
 */
export async function awaitNextRound(id, ended) {
  await loadProfiles();
  if (ended.aborted || membersOf(id).length === 0) return;
  const visit = newVisit(id, membersOf(id), true);
  /** @type {Step<Visit, Effect>} */
  const first = { state: visit, effects: [{ type: "watch", visit }] };
  const { stop } = startProgram(h("div"), {
    first,
    reduce: reduceVisit,
    view: () => null,
    run: visitRunner(),
  });
  ended.addEventListener("abort", stop);
}
