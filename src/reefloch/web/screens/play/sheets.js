// Builds the panels that lie over the board: a round's recap, the result, and a shared device's cover.

import { toastError } from "../../components/overlays.js";
import { button, download, h, icon, picture } from "../../dom/elements.js";
import { hasWord, t } from "../../i18n/translate.js";
import { getRecord } from "../../net/api.js";
import { isGuided } from "./guide.js";

/** @import { Gain } from "../../games/contract.js" */
/** @import { Fact, Position } from "../../net/shapes.js" */
/** @import { TableContext } from "../table/context.js" */

const CONFETTI = 24;
const COVER_TAPS_MS = 1000; // the cover appears under the finger that has just ended a turn

/**
 * Returns a round's recap. A fact with a `gain.` sentence is listed beside its seat's name, and the others
 * form a paragraph.
 * @param {TableContext} context
 * @param {Fact[]} facts
 * @param {() => void} dismiss
 */
export function recapSheet(context, facts, dismiss) {
  /**
   * @param {Fact} fact
   * @returns {fact is Gain}
   */
  const isGain = (fact) => hasWord(`gain.${fact.code}`, context.game.words);
  const gains = facts.filter(isGain);
  const chips = [...new Set(gains.map((fact) => fact.seat))].map((seat) => {
    const own = gains.filter((fact) => fact.seat === seat);
    return h(
      "li",
      {},
      context.label(seat),
      " ",
      own.map((fact) => context.say(`gain.${fact.code}`, fact)).join(" "),
    );
  });
  const story = context.sentences(facts.filter((fact) => !isGain(fact))).join(" ");
  return h(
    "section",
    { class: "recap sheet", "aria-label": t("recap"), "data-key": "recap" },
    story && h("p", {}, story),
    chips.length > 0 && h("ul", { class: "gains plain" }, chips),
    button(t("recap.continue"), dismiss, { class: "primary" }),
  );
}

/**
 * Returns the final ranking, with the ways to go on.
 * @param {TableContext} context
 * @param {Position} position
 * @param {() => void} dismiss
 */
export function resultSheet(context, { scores, winners }, dismiss) {
  const ranked = scores.map((_, seat) => seat).sort((a, b) => scores[b] - scores[a]);
  const rows = ranked.map((seat) =>
    h(
      "li",
      { class: [`seat-${seat}`], style: { "--share": scores[seat] / Math.max(1, ...scores) } },
      context.label(seat),
      winners.includes(seat) && h("span", { class: "badge" }, t("result.winner")),
      h("b", { class: "score" }, scores[seat]),
    ),
  );
  const confetti = Array.from({ length: CONFETTI }, (_, index) =>
    h("i", {
      class: `seat-${index % 6}`,
      style: { "--across": index / CONFETTI, "--late": (index * 7) % 11 },
    }),
  );

  return h(
    "div",
    { class: "finale" },
    h(
      "section",
      { class: "result sheet", "aria-label": t("result") },
      h("header", {}, picture("#icon-trophy", "trophy"), h("h2", {}, context.headline(winners))),
      h("ol", { class: "ranking plain" }, rows),
      playAgain(context),
      h("a", { class: "button", href: `#r=${context.table.id}&review` }, icon("learn"), t("result.review")),
      h(
        "div",
        { class: "segments" },
        button(t("result.table"), dismiss),
        button(t("result.record"), () => saveRecord(context).catch(toastError)),
      ),
    ),
    h("div", { class: "confetti" }, confetti),
  );
}

/** @param {TableContext} context */
async function saveRecord({ table }) {
  const record = await getRecord(table.id);
  download(`${table.game}-${table.code}.json`, new Blob([record], { type: "application/json" }));
}

/**
 * Returns the button that starts or joins a rematch, or after a guided game the link to a real one.
 * @param {TableContext} context
 */
function playAgain(context) {
  const { table } = context;
  if (isGuided(context))
    return h("a", { class: "button primary big", href: `#new=${table.game}` }, t("guide.done"));
  const rematch = async () => {
    if (!table.rematch) await context.send({ type: "rematch" });
    await new Promise((resolve) => setTimeout(resolve)); // lets the update that names the rematch be handled
    if (context.table.rematch) location.hash = `t=${context.table.rematch}`;
  };
  const label = t(table.rematch ? "result.join" : "result.rematch");
  return (context.isPlayer || table.rematch) && button(label, rematch, { class: "primary big" });
}

/**
 * Returns the cover that hides a shared device's next hand until its player asks to see it.
 * @param {TableContext} context
 * @param {number} seat  whose turn it is
 */
export function coverSheet(context, seat) {
  const uncover = () => context.watch(seat);
  return h(
    "section",
    { class: "cover sheet", "data-double-tap": COVER_TAPS_MS },
    h("h2", {}, context.say("cover.pass", { seat })),
    button(context.say("cover.show", { seat }), uncover, { class: "primary big" }),
  );
}
