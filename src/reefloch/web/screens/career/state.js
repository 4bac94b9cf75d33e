// Holds the state of My games, and says how each event changes it.

/** @import { Step } from "../../dom/program.js" */
/** @import { AnswerInvitation, OwnResult, People, Profile, Results } from "../../net/protocol.js" */
/** @import { Avatar, Player } from "../../storage/players.js" */

/**
 * @typedef {object} Career
 * @property {Player} player
 * @property {Player[]} everyone  on this device
 * @property {Player[] | null} doubles  two of them who may be one person
 * @property {Profile} profile
 * @property {People | null} people  null if the host has no other people, or cannot be reached
 * @property {OwnResult[]} results  as many pages as the player has asked for
 * @property {boolean} more  whether there are earlier ones
 *
 * @typedef {Career & {stage: "career", game: string | null, wanted: string | null}} Shown  The results are those
 *   of `game`, or with null of all, until those of `wanted` arrive.
 * @typedef {{stage: "loading" | "nobody"} | {stage: "failed", problem: unknown, linked: string} | Shown} State
 *
 * @typedef {{type: "add_player"} | {type: "choose" | "manage", player: Player}
 *   | {type: "avatar", player: Player, avatar: Avatar} | {type: "same" | "different", pair: Player[]}
 *   | {type: "open_backup", file: File}
 *   | {type: "invite", key: string, person: string, withdraw: boolean} | {type: "answer", answer: AnswerInvitation}
 *   | {type: "avoid", key: string, person: string, name: string, avoid: boolean} | {type: "more_people"}
 * } Action  An event that changes no state, and is its own effect.
 *
 * @typedef {{key: string, game: string | null, after?: string}} Query
 * @typedef {{type: "reload"} | {type: "returned"} | {type: "refreshed", career: Career | null}
 *   | {type: "loaded", career: Career | null, arrived: boolean} | {type: "failed", problem: unknown, linked: string}
 *   | {type: "filter", game: string | null} | {type: "more"} | {type: "results", query: Query, page: Results} | Action} Event
 * @typedef {{type: "load", linked: string} | {type: "load_results", query: Query} | {type: "offer_merge", player: Player}
 *   | {type: "refresh"} | {type: "watch"} | Action} Effect
 */

/**
 * @param {string} linked  the key from a player's private link, or an empty text
 * @returns {Step<State, Effect>}
 */
export const start = (linked) => ({ state: { stage: "loading" }, effects: [{ type: "load", linked }] });

/** @type {(state: State, event: Event) => Step<State, Effect>} */
export function reduce(state, event) {
  switch (event.type) {
    case "reload":
      return start(state.stage === "failed" ? state.linked : "");
    case "returned":
      if (state.stage === "failed") return { state, effects: [{ type: "load", linked: state.linked }] };
      return { state, effects: state.stage === "loading" ? [] : [{ type: "refresh" }] };
    case "refreshed": {
      // With no news, the filter and the earlier results stay. It is drawn again, as the day may have changed.
      const isSame =
        state.stage === "career" && JSON.stringify(state.profile) === JSON.stringify(event.career?.profile);
      return isSame
        ? { state: { ...state, people: event.career?.people ?? state.people } }
        : reduce(state, { type: "loaded", career: event.career, arrived: false });
    }
    case "failed":
      return { state: { stage: "failed", problem: event.problem, linked: event.linked } };
    case "loaded": {
      const { career, arrived } = event;
      if (!career) return { state: { stage: "nobody" } };
      return {
        state: { ...career, stage: "career", game: null, wanted: null },
        effects: arrived ? [{ type: "offer_merge", player: career.player }] : [],
      };
    }
    case "filter":
    case "more": {
      if (state.stage !== "career") return { state };
      const next =
        event.type === "more"
          ? { game: state.game, after: state.results.at(-1)?.table }
          : { game: event.game };
      const query = { key: state.player.key, ...next };
      return { state: { ...state, wanted: query.game }, effects: [{ type: "load_results", query }] };
    }
    case "results": {
      const { query, page } = event;
      // Another game or another player may have been chosen meanwhile.
      if (state.stage !== "career" || query.game !== state.wanted || query.key !== state.player.key)
        return { state };
      const earlier = state.results.slice(
        0,
        state.results.findIndex(({ table }) => table === query.after) + 1,
      );
      return {
        state: { ...state, game: query.game, results: [...earlier, ...page.results], more: page.more },
      };
    }
    default:
      return { state, effects: [event] };
  }
}
