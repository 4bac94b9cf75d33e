// Polls a club's page, sends its commands, and takes this device's members to their tables when a round starts.
// The club's screen has a visit in its state, and a tournament's finished table runs one that draws nothing.

import { h } from "../dom/elements.js";
import { startProgram } from "../dom/program.js";
import { commandClub, getClub } from "../net/api.js";
import { loadProfiles } from "../net/players.js";
import { addKey, keysFor } from "../storage/keys.js";
import { membersOf } from "../storage/players.js";
import { toastError } from "./overlays.js";

/** @import { Dispatch, Step } from "../dom/program.js" */
/** @import { AnyClubCommand, ClubAnswer, ClubPage, Problem } from "../net/protocol.js" */
/** @import { Player } from "../storage/players.js" */

/**
 * @typedef {object} Visit
 * @property {string} id  the club's
 * @property {Player[]} players  this device's members, of whom the first is looking
 * @property {string} screen  the secret of a screen, which has no player
 * @property {boolean} follows  whether to go to each new round's table
 * @property {ClubPage | null} page
 * @property {Problem | null} problem  why the last poll failed, if it did
 * @property {Record<string, string | null>} ids  each player's id in the club, by their key
 *
 * @typedef {{id: string, player: Player}} OwnMember  One of this device's players, with their id in the club.
 * @typedef {{table: string, key: string}} Seated  A member's table in the present round, and their player's key.
 *
 * @typedef {{type: "tick", hidden: boolean} | {type: "polled", page: ClubPage, ids: Visit["ids"]}
 *   | {type: "poll_failed", problem: Problem} | {type: "send", command: AnyClubCommand, player?: Player}
 *   | {type: "answered", command: AnyClubCommand, answer: ClubAnswer | void} | {type: "go_to", table: string}} Event
 * @typedef {{type: "watch"} | {type: "poll", visit: Visit} | {type: "send", club: string, key: string, command: AnyClubCommand}
 *   | {type: "take_seats", club: string, seated: Seated[], unlessTaken: boolean}} Effect
 */

const POLL_MS = 2500;
const FINAL_PROBLEMS = ["no_such_club", "no_such_player", "player_revoked"];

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
 * Returns the members on this device who have checked in and have a table.
 * @param {Visit} visit
 * @returns {Seated[]}
 */
function seatedMembers(visit) {
  const tournament = visit.page?.tournament;
  return ownMembers(visit).flatMap(({ id, player }) => {
    const table = tournament?.present.includes(id) && tableOf(tournament, id);
    return table ? { table: table.id, key: player.key } : [];
  });
}

/** @type {(visit: Visit, event: Event) => Step<Visit, Effect>} */
export function reduceVisit(visit, event) {
  const club = visit.id;
  switch (event.type) {
    case "tick": {
      const rests = isRefused(visit) || (event.hidden && visit.page);
      return { state: visit, effects: rests ? [] : [{ type: "poll", visit }] };
    }
    case "polled": {
      const state = { ...visit, page: event.page, ids: event.ids, problem: null };
      const seated = visit.follows ? seatedMembers(state) : [];
      return {
        state,
        effects: seated.length > 0 ? [{ type: "take_seats", club, seated, unlessTaken: true }] : [],
      };
    }
    case "poll_failed":
      return { state: { ...visit, problem: event.problem } };
    case "send": {
      const { key } = event.player ?? visit.players[0];
      return { state: visit, effects: [{ type: "send", club, key, command: event.command }] };
    }
    case "answered":
      return { state: visit, effects: [{ type: "poll", visit }] };
    case "go_to": {
      const seated = seatedMembers(visit).filter(({ table }) => table === event.table);
      return { state: visit, effects: [{ type: "take_seats", club, seated, unlessTaken: false }] };
    }
  }
}

/**
 * Returns the function that carries out one visit's effects.
 * @param {Element} element  ends the visit by leaving the page
 * @returns {(effect: Effect, dispatch: Dispatch<Event>) => Promise<unknown>}
 */
export function visitRunner(element) {
  let polls = 0;
  return async (effect, dispatch) => {
    switch (effect.type) {
      case "watch":
        while (element.isConnected) {
          await dispatch({ type: "tick", hidden: document.hidden });
          await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        }
        return;
      case "poll": {
        const poll = ++polls;
        const event = await pollClub(effect.visit);
        return poll === polls && dispatch(event); // or else a later one is on its way
      }
      case "send": {
        const { club, key, command } = effect;
        const answer = await commandClub(club, { key, command }).catch(toastError);
        return dispatch({ type: "answered", command, answer });
      }
      case "take_seats": {
        const taken = effect.unlessTaken && effect.seated.every(({ table }) => keysFor(table).length > 0);
        const place = !taken && element.isConnected && (await takeSeats(effect.club, effect.seated));
        if (place && element.isConnected) location.hash = place;
      }
    }
  };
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
 * Fetches the page, and finds out which members the device's other players are. If that fails, the next poll does.
 * @param {Visit} visit
 * @returns {Promise<Event>}
 */
async function pollClub(visit) {
  const [[first, ...others], ids] = [visit.players, { ...visit.ids }];
  const learnId = async (/** @type {Player} */ { key }) => {
    if (!(key in ids)) ids[key] = (await getClub(visit.id, { key })).you;
  };
  try {
    const [page] = await Promise.all([fetchPage(visit), Promise.allSettled(others.map(learnId))]);
    if (first) ids[first.key] = page.you;
    return { type: "polled", page, ids };
  } catch (problem) {
    return { type: "poll_failed", problem: /** @type {Problem} */ (problem) };
  }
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
 * @param {Element} element  ends the wait by leaving the page
 */
export async function awaitNextRound(id, element) {
  await loadProfiles();
  if (membersOf(id).length === 0) return;
  /** @type {Step<Visit, Effect>} */
  const first = { state: newVisit(id, membersOf(id), true), effects: [{ type: "watch" }] };
  startProgram(h("div"), { first, reduce: reduceVisit, view: () => null, run: visitRunner(element) });
}
