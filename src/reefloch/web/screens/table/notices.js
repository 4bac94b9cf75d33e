// Builds the notices above a table, for whatever needs this viewer's attention.

import { notice, outboxNotices } from "../../components/notices.js";
import { hideToast } from "../../components/overlays.js";
import { button, h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { tablesAreLocal } from "../../net/api.js";
import { keysAreUnsaved } from "../../storage/keys.js";
import { readStored, writeStored } from "../../storage/local.js";
import { mayVote, standInButton } from "./actions.js";
import { showPrivateLink } from "./invite.js";

/** @import { TableContext } from "./context.js" */

/**
 * @param {TableContext} context
 * @param {() => void} redraw
 */
export function notices(context, redraw) {
  const { id, seats, rematch, removed, yours } = context.table;
  const dismissWarning = () => {
    writeStored(`warned.${id}`, true);
    redraw();
  };
  const toRematch = h("a", { class: "button primary", href: `#t=${rematch}` }, t("result.join"));
  const saveLink = button(t("link"), () => showPrivateLink(context, context.watched ?? yours[0]));
  const atRisk = yours.length > 0 && keysAreUnsaved(id) && !tablesAreLocal();
  return [
    !context.connection.connected && h("p", { class: "offline", role: "status" }, t("socket.reconnecting")),
    ...outboxNotices(context.connection),
    removed && notice(t("notice.removed")),
    rematch !== null && notice(t("notice.rematch"), toRematch),
    atRisk &&
      !readStored(`warned.${id}`, false) &&
      notice(t("notice.unsaved"), saveLink, button(t("close"), dismissWarning)),
    stopNotice(context),
    ...seats.map((_, seat) => requestNotice(context, seat) || standInNotice(context, seat)),
  ];
}

/** @param {TableContext} context */
function stopNotice(context) {
  const { seats, stop_votes, yours } = context.table;
  if (stop_votes.length === 0 || !mayVote(context)) return false;
  /** @type {(label: string, agree: boolean) => Node} */
  const vote = (label, agree) => button(t(label), () => context.send({ type: "stop", agree }));
  const undecided = [...seats.keys()].filter((seat) => !seats[seat].bot && !stop_votes.includes(seat));
  if (yours.some((seat) => stop_votes.includes(seat)))
    return notice(context.say("stop.waiting", { seats: undecided }), vote("stop.refuse", false));
  const text = t("stop.question", { name: context.nameOf(stop_votes[0]) });
  return notice(text, vote("stop.agree", true), vote("stop.refuse", false));
}

/**
 * Returns the notice about a request for a seat, for the asker and for the players.
 * @param {TableContext} context
 * @param {number} seat
 */
function requestNotice(context, seat) {
  const { seats, asking, code } = context.table;
  const { ask, asker, may_approve, presence } = seats[seat];
  if (ask === null) return false;
  const name = seats[seat].name === null ? null : context.nameOf(seat);
  if (asking.includes(seat)) {
    const alone = asker === null && !seats.some((other, number) => other.person && number !== seat);
    const text = alone ? t("ask.alone", { code, number: seat }) : t("ask.waiting", { name });
    const withdraw = () => context.send({ type: "withdraw", ask }).then((refused) => refused || hideToast());
    return notice(text, button(t("ask.withdraw"), withdraw));
  }
  if (!may_approve) return context.isPlayer && notice(t("ask.second", { name }));
  /** @type {(label: string, approve: boolean) => Node} */
  const answer = (label, approve) => button(t(label), () => context.send({ type: "answer", ask, approve }));
  const text = asker
    ? t("ask.newcomer", { asker, name })
    : t(presence === "here" ? "ask.question.here" : "ask.question", { name });
  return notice(text, answer("ask.approve", true), answer("ask.refuse", false));
}

/**
 * Tells a seat's person that a bot plays for them, or made their last move.
 * @param {TableContext} context
 * @param {number} seat
 */
function standInNotice(context, seat) {
  const { seats, yours, status } = context.table;
  const { name, bot, resigned, missed } = seats[seat];
  if (!yours.includes(seat) || status === "over") return false;
  if (resigned) return notice(context.say("notice.resigned", { seat }));
  if (bot) return notice(context.say("notice.stand_in", { seat }), standInButton(context, seat));
  return missed && notice(context.shared ? t("chat.late", { name }) : t("notice.missed"));
}
