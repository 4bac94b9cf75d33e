// What lies over the board: a round's result, the game's, and the cover on a shared device.

import { button, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import { Fact, Position } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/**
 * @param {Visit} visit
 * @param {Fact[]} facts
 * @param {() => void} dismiss
 */
export function recapSheet(visit, facts, dismiss) {
  const lines = visit.tell(facts).map((line) => h("li", {}, line));
  return h(
    "section",
    { class: "sheet recap", "aria-label": t("recap") },
    h("ul", { class: "plain", tabindex: 0 }, lines),
    button(t("recap.continue"), dismiss, { class: "primary big" }),
  );
}

/**
 * @param {Visit} visit
 * @param {Position} position
 * @param {() => void} dismiss
 */
export function resultSheet(visit, { scores, winners }, dismiss) {
  const { table } = visit;
  const ranked = scores.map((_, seat) => seat).sort((a, b) => scores[b] - scores[a]);
  const rows = ranked.map((seat) =>
    h(
      "li",
      { class: [winners.includes(seat) && "winner"] },
      visit.label(seat),
      winners.includes(seat) && h("span", { class: "badge" }, t("result.winner")),
      h("b", { class: "score" }, scores[seat]),
    ),
  );
  const rematch = async () => {
    if (!table.rematch) await visit.send({ type: "rematch" });
    await new Promise((resolve) => setTimeout(resolve)); // lets the update that came with the answer be taken
    if (visit.table.rematch) location.hash = `t=${visit.table.rematch}`;
  };
  return h(
    "section",
    { class: "sheet result", "aria-label": t("result") },
    h("h2", {}, headline(visit, winners)),
    h("ol", { class: "rows" }, rows),
    (visit.isPlayer || table.rematch) &&
      button(t(table.rematch ? "result.join" : "result.rematch"), rematch, { class: "primary big" }),
    h(
      "div",
      { class: "segments" },
      button(t("result.table"), dismiss),
      h("a", { class: "button", href: `api/tables/${table.id}/record`, download: "" }, t("result.record")),
    ),
  );
}

/**
 * @param {Visit} visit
 * @param {number[]} winners
 */
export function headline(visit, winners) {
  if (winners.length > 1) return visit.say("result.shared", { seats: winners });
  return visit.isOnlyMine(winners[0]) ? t("result.you") : visit.say("result.other", { seat: winners[0] });
}

/**
 * @param {Visit} visit
 * @param {number} seat  whose turn it is
 */
export function coverSheet(visit, seat) {
  const uncover = () => visit.watch(seat);
  return h(
    "section",
    { class: "cover" },
    visit.label(seat),
    h("h2", {}, visit.say("cover.pass", { seat })),
    button(visit.say("cover.show", { seat }), uncover, { class: "primary big" }),
  );
}
