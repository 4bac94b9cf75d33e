// Draws the link to one of this browser's tables, with all that tells it from the others.

import { GameText } from "../../components/board/game-text.js";
import { practiceName } from "../../components/results/practice.js";
import { portrait } from "../../components/seats.js";
import { ruleNames } from "../../components/setup/table-rules.js";
import { h, icon, picture, svg } from "../../dom/elements.js";
import { DAY_MS, duration } from "../../i18n/time.js";
import { capitalised, language, personName, t } from "../../i18n/translate.js";
import { findGame } from "../../net/catalogue.js";
import { hasFriend, secondsLeft, whatWaits } from "./state.js";

/** @import { Game } from "../../games/contract.js" */
/** @import { Catalogue, GameInfo } from "../../net/protocol.js" */
/** @import { OwnTable, State } from "./state.js" */

/**
 * @param {State} state
 * @param {OwnTable} table
 * @param {GameInfo} game
 * @param {boolean} isFirst  whether it is the screen's main action
 */
export function tableLink(state, table, game, isFirst) {
  const seats = table.names.map((name, seat) => ({
    name,
    person: table.people[seat],
    avatar: table.avatars[seat],
  }));
  const reader = table.yours.length === 1 ? table.yours[0] : null;
  const text = new GameText(/** @type {Game} */ (game), seats, reader);
  // A bot is known by its face, so only screen readers get its name.
  const players = seats.map(
    ({ name, person }, seat) =>
      name !== null &&
      h(
        "span",
        {},
        portrait(seat, text.face(seat)),
        h("bdi", { class: [!person && "unseen"] }, seat === reader ? t("seat.you") : text.nameOf(seat)),
        h("b", {}, table.scores[seat]),
      ),
  );
  const waits = whatWaits(table);
  // On a shared device, "Your turn" would not say whose.
  const call = waits === "waits.move" && reader === null ? null : waits;
  const isNews = !isFirst && call && (hasFriend(table) || !table.your_move); // bots can wait
  // What is recommended for so many players tells no table from another.
  const recommended = game.options.filter((option) => option.recommended);
  const usual = Object.fromEntries(recommended.map(({ name }) => [name, table.options[name]]));
  const missed = table.status === "playing" && table.yours.some((seat) => table.missed.includes(seat));
  return h(
    "a",
    { class: "own-table", href: `#t=${table.id}` },
    tablePicture(state, table, text),
    h(
      "span",
      { class: "about" },
      h("b", { class: "title" }, game.words.title),
      h(
        "span",
        { class: "kind" },
        joined([
          kindOf(table),
          ...(table.guide || table.challenge || table.day ? [] : ruleNames(game, table.options, usual)),
        ]),
      ),
      h("span", { class: "players" }, players),
      h(
        "small",
        {},
        joined([...standing(table, text, secondsLeft(state, table)), when(table.played_at, state.now)]),
      ),
      missed && h("b", { class: "missed" }, t("notice.missed")),
      table.cutOff && h("b", {}, t("home.cut_off")),
      isNews && h("span", { class: "badge" }, t(call)),
    ),
    isFirst && h("span", { class: ["button big", waits && "go"] }, icon("play"), t(call ?? "home.open")),
  );
}

/**
 * Returns a table's game and the names of the other people at it, or nothing if the table is not listed.
 * @param {Catalogue} catalogue
 * @param {State} state
 * @param {string} id
 */
export function tableWords(catalogue, { tables }, id) {
  const table = tables.find((each) => each.id === id);
  if (!table) return [];
  const others = table.names.flatMap((name, seat) =>
    name && table.people[seat] && !table.yours.includes(seat) ? personName(name) : [],
  );
  return [findGame(catalogue, table.game).words.title, ...others];
}

/**
 * Returns the board in small while the game is played. Otherwise it is the cover, with any winner's face.
 * @param {State} state
 * @param {OwnTable} table
 * @param {GameText} text
 */
function tablePicture({ miniatures }, { game, position, names, winners }, text) {
  const draw = miniatures[game];
  const faces = names.map((_, seat) => text.face(seat));
  return h(
    "span",
    { class: "miniature", "aria-hidden": true },
    position && draw
      ? svg("svg", { class: "board", viewBox: "0 0 120 120" }, draw(position, faces))
      : picture(`#${game}-cover`),
    winners.length === 1 &&
      h("span", { class: "won" }, portrait(winners[0], faces[winners[0]]), picture("#icon-trophy")),
  );
}

/** @param {(string | false)[]} parts */
function joined(parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * Says whether a game is a lesson, a challenge or a day's deal, or else how strong its bots are.
 * @param {OwnTable} table
 */
function kindOf(table) {
  const { bots, people } = table;
  const levels = new Set(bots.flatMap((level, seat) => (level && !people[seat] ? t(`level.${level}`) : [])));
  return practiceName(table) || (levels.size > 0 && t("home.levels", { list: [...levels] }));
}

/**
 * Returns a day and a time, such as "yesterday 17:05". The minute tells apart games that are otherwise alike.
 * @param {number} seconds  since 1970
 * @param {number} now
 */
function when(seconds, now) {
  const date = new Date(1000 * seconds);
  const midnight = (/** @type {number | Date} */ time) => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(date) - midnight(now)) / DAY_MS);
  const year = date.getFullYear() === new Date(now).getFullYear() ? undefined : "numeric";
  const day = [0, -1].includes(days)
    ? new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(days, "day")
    : date.toLocaleDateString(language(), { day: "numeric", month: "short", year });
  return `${day} ${date.toLocaleTimeString(language(), { timeStyle: "short" })}`.replace(/\s/g, "\u00a0");
}

/**
 * Says how a game stands.
 * @param {OwnTable} table
 * @param {GameText} text
 * @param {number | null} seconds  that the turn has left
 */
function standing(
  { status, closed, removed, winners, resigned, people, bots, round, to_move, cutOff },
  text,
  seconds,
) {
  if (closed) return [t("status.closed")];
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
    !cutOff && to_move !== text.reader && text.say("home.turn", { seat: to_move }),
    seconds !== null && t("home.left", { time: duration(seconds) }),
  ];
}
