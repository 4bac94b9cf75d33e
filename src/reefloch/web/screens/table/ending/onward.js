// Draws the ways to go on from a game's result.

import { advantageText } from "../../../components/board/game-text.js";
import { point } from "../../../components/board/pointer.js";
import { button, h, icon, picture } from "../../../dom/elements.js";
import { t } from "../../../i18n/translate.js";

/** @import { Progress } from "../types.js" */
/** @import { TableContext } from "../room/context.js" */

/**
 * @param {TableContext} context
 * @param {Progress | undefined} progress
 * @param {() => void} dismiss
 */
export function onward(context, progress, dismiss) {
  const { id, yours } = context.table;
  return h(
    "div",
    { class: "onward" },
    ...[playAgain(context, levelToTry(context, progress))].flat(),
    h(
      "div",
      { class: "segments" },
      h("a", { class: "button", href: `#r=${id}&review&own=${yours.join("")}` }, t("result.review")),
      button(t("result.table"), dismiss),
      button(t("result.record"), context.command({ type: "save record" })),
    ),
  );
}

/**
 * Returns the level that suits a lone player's rating, if it is a step up after a win or down after a loss.
 * @param {TableContext} context
 * @param {Progress} [progress]
 */
function levelToTry(context, progress) {
  const { seats } = context.table;
  // With a helping hand the result says little, and the button is needed for the way to take the hand away.
  if (!progress?.suggested || !context.isAlone || seats.some((_, seat) => context.advantage(seat)))
    return null;
  const { result, suggested } = progress;
  const levels = seats.flatMap(({ person, bot }) => (!person && bot) || []);
  const { place, left } = result.seats[result.seat];
  const won = place === 1 && !left;
  return isFittingStep(context.state.catalogue.levels, levels, suggested, won) ? suggested : null;
}

/**
 * Returns whether a level is above the strongest one played after a win, or below it after a loss.
 * @param {string[]} ladder  the weakest first
 * @param {string[]} played
 * @param {string} level
 * @param {boolean} won
 */
export function isFittingStep(ladder, played, level, won) {
  const step = ladder.indexOf(level) - Math.max(...played.map((each) => ladder.indexOf(each)));
  return played.length > 0 && (won ? step > 0 : step < 0);
}

/**
 * Returns the buttons that start or join a rematch, or those that follow a guided game.
 * @param {TableContext} context
 * @param {string | null} level  of other bots to offer
 */
function playAgain(context, level) {
  const { club, tournament, game, rematch, host } = context.table;
  // Only a lobby's host can change it, and that role passes to the asker only if the host has left.
  const { hostIsHere } = context;
  const big = { class: "button primary big" };
  if (context.isGuided) return afterGuide(context);
  if (context.state.parts.challenge) return context.state.parts.challenge.challengeEnding(context);
  const toClub =
    club && h("a", { class: ["button", tournament && "primary big"], href: `#club=${club}` }, t("club.back"));
  if (tournament) return toClub;
  const { far_behind = [], rematch_helps, usual_head_start = 0 } = context.table;
  const names = far_behind.map((seat) =>
    seat === context.reader ? t("seat.you.object") : context.nameOf(seat),
  );
  if (rematch) {
    const join = button(t("result.join"), context.command({ type: "go to table", id: rematch }), big);
    return [rematch_helps && h("p", { class: "fine", role: "status" }, t("result.helps", { names })), join];
  }
  const lobby = context.rematchNeedsLobby;
  /** @param {{lobby?: boolean, helping_hands?: boolean}} how */
  const ask = (how) =>
    context.command({
      type: "request",
      request: { type: "rematch", lobby, ...how },
      answer: { type: "rematch answered" },
    });
  const choices = [
    button(t("result.rematch"), ask({}), big),
    level
      ? h("a", { class: "button", href: `#new=${game}&level=${level}` }, t("record.next", { level }))
      : !lobby &&
        (host || !(hostIsHere || context.table.among_strangers)) &&
        button(t("result.lobby"), ask({ lobby: true })),
    // The others may have gone, or have begun their rematch without this player.
    context.table.among_strangers &&
      !host &&
      !level &&
      h("a", { class: "button", href: `#find=${game}` }, t("home.find")),
    toClub,
  ];
  const terms = [advantageText(usual_head_start, true), context.table.rated && t("setup.casual")];
  const offer = [
    picture("#icon-lifebuoy", "lifebuoy"),
    h("span", {}, t("result.offer", { names }), h("small", {}, terms.filter(Boolean).join(" · "))),
  ];
  return (
    context.isPlayer && [
      h("div", { class: "segments" }, choices),
      names.length > 0 &&
        button(offer, ask({ helping_hands: true }), { class: "offer", "data-key": "offer" }),
    ]
  );
}

/**
 * Returns the link to a real game, after the button for the next guided one if there is any.
 * @param {TableContext} context
 */
function afterGuide(context) {
  const number = Number(context.table.guide) + 1;
  const href = `#new=${context.game.name}`;
  const big = { class: "button primary big" };
  if (number > context.game.guides) return point(h("a", { ...big, href }, icon("play"), t("guide.done")));
  const next = context.command({ type: "start guide", number });
  return h(
    "div",
    { class: "segments" },
    point(button([icon("learn"), t("guide.number", { number })], next, big)),
    h("a", { class: "button", href }, t("guide.done")),
  );
}
