// Sums up one of this browser's tables for the home screen.

import { GameText, shownName } from "../../components/game-text.js";
import { h } from "../../dom/elements.js";
import { ago, capitalised, duration, t } from "../../i18n/translate.js";
import { known } from "../../storage/keys.js";

/** @import { Game } from "../../games/contract.js" */
/** @import { GameInfo, Summary } from "../../net/protocol.js" */

/**
 * Returns the key of the words for what waits for this person at a table, or null if nothing does.
 * @param {Summary} table
 */
export function whatWaits(table) {
  if (table.waits_for_you) return `waits.${table.waits_for_you}`;
  if (table.status === "over" || table.removed) return null;
  if (table.yours.some((seat) => table.bots[seat] && !table.resigned.includes(seat))) return "home.stand_in";
  return known(table.id).invited ? "result.rematch" : null;
}

/**
 * Returns the link to a table, which says how the game stands.
 * @param {Summary} table
 * @param {GameInfo} game
 */
export function tableLink(table, game) {
  const seats = table.names.map((name, seat) => ({ name, person: table.people[seat] }));
  const reader = table.yours.length === 1 ? table.yours[0] : null;
  const text = new GameText(/** @type {Game} */ (game), seats, reader);
  const players = seats.map((seat, number) => {
    const name = number === reader ? t("seat.you") : shownName(seat);
    return seat.name !== null && h("span", {}, h("bdi", {}, name), " ", h("b", {}, table.scores[number]));
  });
  const waits = whatWaits(table);
  const missed = table.status === "playing" && table.yours.some((seat) => table.missed.includes(seat));
  return h(
    "a",
    { class: "own-table", href: `#t=${table.id}` },
    h(
      "span",
      { class: "title" },
      h("b", {}, game.words.title),
      waits && h("span", { class: "badge" }, t(waits)),
    ),
    h("span", { class: "players" }, players),
    h("span", { class: "state" }, joined(state(table, text))),
    missed && h("b", { class: "state" }, t("notice.missed")),
    h("small", {}, joined([ago(table.played_at), ...variants(table, game)])),
  );
}

/** @param {(string | false)[]} parts */
function joined(parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Summary} table
 * @param {GameText} text
 */
function state({ status, removed, winners, resigned, people, bots, round, to_move, seconds_left }, text) {
  if (removed) return [t("notice.removed")];
  if (status === "waiting") return [t("status.waiting")];
  if (status === "over") {
    const gaveUp = resigned.includes(text.reader ?? -1) && t("home.resigned");
    const [first] = winners;
    if (winners.length === 1 && people[first] && bots[first])
      return [text.say("result.by_bot", { seat: first }), gaveUp];
    return [
      winners.length > 0
        ? capitalised(text.say("home.won", { seats: winners }), text.textContext)
        : t("result.stopped"),
      gaveUp,
    ];
  }
  return [
    round !== null && t("scores.round", { round }),
    to_move !== text.reader && text.say("home.turn", { seat: to_move }),
    seconds_left !== null && t("home.left", { time: duration(Math.max(0, Math.ceil(seconds_left))) }),
  ];
}

/**
 * Names the options that differ from the usual game.
 * @param {Summary} table
 * @param {GameInfo} game
 */
function variants({ options }, game) {
  const changed = game.options.filter(
    (option) => (options[option.name] ?? option.default) !== option.default,
  );
  return changed.map(
    ({ name }) => t(`option.${name}`, {}, game) + (options[name] === true ? "" : `: ${options[name]}`),
  );
}
