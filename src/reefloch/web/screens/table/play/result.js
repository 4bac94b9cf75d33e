// Builds the sheet with a game's result.

import { toastError } from "../../../components/overlays.js";
import { portrait } from "../../../components/seats.js";
import { button, download, h, picture } from "../../../dom/elements.js";
import { t } from "../../../i18n/translate.js";
import { getRecord } from "../../../net/api.js";
import { isGuided } from "./guide.js";

/** @import { Leaf } from "../../../dom/elements.js" */
/** @import { Position } from "../../../net/shapes.js" */
/** @import { Progress } from "./progress.js" */
/** @import { TableContext } from "../room/context.js" */

const CONFETTI = 24;

/**
 * Returns the final ranking, with the ways to go on. Those who resigned or left the game to a bot come last.
 * @param {TableContext} context
 * @param {Position} position
 * @param {Progress} progress
 * @param {() => void} dismiss
 */
export function resultSheet(context, { scores, winners }, progress, dismiss) {
  const { id, seats, ending, yours } = context.table;
  const left = seats.map(({ resigned }, seat) => resigned || Boolean(context.results?.[seat].left));
  const won = winners.filter((seat) => !left[seat]);
  const ranked = [...scores.keys()].sort(
    (a, b) => Number(left[a]) - Number(left[b]) || scores[b] - scores[a],
  );
  const rows = ranked.map((seat) =>
    h(
      "li",
      { class: [`seat-${seat}`], style: { "--share": scores[seat] / Math.max(1, ...scores) } },
      context.label(seat),
      won.includes(seat) && h("span", { class: "badge winner" }, t("result.winner")),
      left[seat] &&
        h("span", { class: "badge" }, seats[seat].resigned ? context.resignedWord(seat) : t("record.left")),
      h("b", { class: "score" }, scores[seat]),
    ),
  );
  const confetti = Array.from({ length: ending || won.length === 0 ? 0 : CONFETTI }, (_, index) =>
    h("i", {
      class: `seat-${index % 6}`,
      style: { "--across": index / CONFETTI, "--late": (index * 7) % 11 },
    }),
  );
  const champions = won.map((seat) => portrait(seat, context.face(seat)));
  const podium =
    won.length > 0 &&
    !context.gaveUp &&
    h("div", { class: "podium" }, champions, picture("#icon-trophy", "trophy"));
  return h(
    "div",
    { class: "finale" },
    h(
      "section",
      { class: "result sheet", "aria-label": t("result") },
      h("header", {}, podium, h("div", {}, h("h2", {}, context.headline(winners)), progress.lines())),
      h("ol", { class: "ranking plain" }, rows),
      h(
        "div",
        { class: "onward" },
        playAgain(context, progress.suggestion()),
        h(
          "div",
          { class: "segments" },
          h("a", { class: "button", href: `#r=${id}&review&own=${yours.join("")}` }, t("result.review")),
          button(t("result.table"), dismiss),
          button(t("result.record"), () => saveRecord(context).catch(toastError)),
        ),
      ),
    ),
    h("div", { class: "confetti" }, confetti),
  );
}

/** @param {TableContext} context */
async function saveRecord({ table }) {
  const record = await getRecord(table.id);
  // The file may be passed on, so its name must not lead to the table. Swedish writes dates as ISO 8601 does.
  download(
    `${table.game}-${new Date().toLocaleDateString("sv")}.json`,
    new Blob([record], { type: "application/json" }),
  );
}

/**
 * Returns the buttons that start or join a rematch, or after a guided game the link to a real one.
 * @param {TableContext} context
 * @param {Leaf} suggestion  a link to other opponents
 */
function playAgain(context, suggestion) {
  const { club, tournament, game, rematch, host, host_name, seats, guests } = context.table;
  // Only a lobby's host can change it, and that role passes to the asker only if the host has left.
  const hostIsHere = [...seats, ...guests].some(
    ({ name, presence }) => name === host_name && presence === "here",
  );
  const big = { class: "button primary big" };
  if (isGuided(context)) return h("a", { ...big, href: `#new=${game}` }, t("guide.done"));
  const toClub =
    club && h("a", { class: ["button", tournament && "primary big"], href: `#club=${club}` }, t("club.back"));
  if (tournament) return toClub;
  /** @param {boolean} lobby */
  const go = async (lobby) => {
    if (!rematch) await context.send({ type: "rematch", lobby });
    if (context.table.rematch) location.hash = `t=${context.table.rematch}`;
  };
  if (rematch) return button(t("result.join"), () => go(false), big);
  const choices = [
    button(t("result.rematch"), () => go(false), big),
    suggestion || ((host || !hostIsHere) && button(t("result.lobby"), () => go(true))),
    toClub,
  ];
  return context.isPlayer && h("div", { class: "segments" }, choices);
}
