// Tells a player, beside a game's result, what it has done for their record.

import { ratingChange, ratingReason } from "../../../components/ratings.js";
import { h, icon } from "../../../dom/elements.js";
import { t } from "../../../i18n/translate.js";
import { getProfile, getResults } from "../../../net/api.js";
import { devicePlayers } from "../../../storage/players.js";

/** @import { OwnResult } from "../../../net/protocol.js" */
/** @import { TableContext } from "../room/context.js" */

const ACHIEVEMENTS_NAMED = 2;

/** Fetches the results of this device's players once the game is over, and draws them. */
export class Progress {
  /** @type {{result: OwnResult, suggested: string}[]} */
  #found = [];
  #asked = false;

  /**
   * @param {TableContext} context
   * @param {() => void} redraw
   */
  constructor(context, redraw) {
    this.context = context;
    this.redraw = redraw;
  }

  async load() {
    const { id: table, game, yours } = this.context.table;
    if (this.#asked || yours.length === 0) return;
    this.#asked = true;
    await this.context.claimed;
    const asking = devicePlayers().map(async ({ key }) => {
      const [result] = (await getResults({ key, table })).results;
      return result ? [{ result, suggested: (await getProfile({ key })).games[game].suggested }] : [];
    });
    // My games has all this too, so a failure needs no message.
    this.#found = (await Promise.allSettled(asking)).flatMap((each) =>
      each.status === "fulfilled" ? each.value : [],
    );
    this.context.results = this.#found[0]?.result.seats ?? null;
    this.redraw();
  }

  /** Returns what the game has done to each player's rating and why, and one for what they have achieved. */
  lines() {
    const { context } = this;
    return this.#found.flatMap(({ result }) => {
      const { seat, earned } = result;
      const names = earned.slice(-ACHIEVEMENTS_NAMED).map((name) => context.say(`achievement.${name}`));
      return [
        verdict(result, context.shared && [h("bdi", {}, context.nameOf(seat)), ": "]),
        !context.shared &&
          names.length > 0 &&
          h(
            "p",
            { class: "earned" },
            icon("star"),
            t("record.earned", { list: names }),
            earned.length > names.length && " …",
          ),
      ];
    });
  }

  /** Returns the link to a game against the bots that suit the player now, unless these were just played. */
  suggestion() {
    const { isAlone, table } = this.context;
    const level = this.#found[0]?.suggested;
    const isNew = level && isAlone && table.seats.some(({ person, bot }) => !person && bot !== level);
    return (
      isNew &&
      h("a", { class: "button", href: `#new=${table.game}&level=${level}` }, t("record.next", { level }))
    );
  }
}

/**
 * Returns the line that says how a game counts for a player, or null if there is nothing to say.
 * @param {OwnResult} result
 * @param {(Node | string)[] | false} who
 */
function verdict(result, who) {
  const { before, after, first_rated, excused, stopped, seats, seat } = result;
  /** @type {(text: string, why?: string) => Node} */
  const line = (text, why) => h("p", { class: "rating-change" }, who, text, why && h("small", {}, why));
  if (excused) return line(t("result.excused"));
  if (after && first_rated) return line(t("rating.first", after));
  if (before && after) return line(ratingChange(before, after), ratingReason(result));
  return seats[seat].left && !stopped && !result.practice ? line(t("rating.why.left")) : null;
}
