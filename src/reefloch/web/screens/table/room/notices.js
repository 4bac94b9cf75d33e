// Builds the notices above a table, for whatever needs this viewer's attention.

import { notice, outboxNotice } from "../../../components/notices.js";
import { returningButton } from "../../../components/players/who.js";
import { button, h } from "../../../dom/elements.js";
import { language, personName, t } from "../../../i18n/translate.js";
import { hasSeatToGive, mayVote, standInButton } from "./actions.js";

/** @import { TableContext } from "./context.js" */

/** @param {TableContext} context */
export function notices(context) {
  const { seats, rematch, removed, yours, reclaimable, matched, queue, game } = context.table;
  const { connected, outbox, watched, atRisk } = context.state.device;
  const cancel = (/** @type {string} */ id) => context.command({ type: "cancel request", id });
  const toRematch = h("a", { class: "button primary", href: `#t=${rematch}` }, t("result.join"));
  const findAnother = h("a", { class: "button primary", href: `#find=${game}` }, t("home.find"));
  const saveLink = button(t("link"), context.command({ type: "show invitation", seat: watched ?? yours[0] }));
  return [
    !connected && h("p", { class: "offline", role: "status" }, t("socket.reconnecting")),
    !connected &&
      h(
        "div",
        { class: "outbox" },
        outbox.map((request) => outboxNotice(request, cancel(request.id))),
      ),
    removed && notice(t("notice.removed")),
    Boolean(matched) && !queue && yours.length === 0 && notice(t("notice.no_seat"), findAnother),
    canOnlyWatch(context) && notice(watchingText(context)),
    ...reclaimable.map((seat) => reclaimNotice(context, seat)),
    rematch !== null && notice(t("notice.rematch"), toRematch),
    atRisk &&
      yours.length > 0 &&
      notice(t("notice.unsaved"), saveLink, button(t("close"), context.command({ type: "dismiss warning" }))),
    stopNotice(context),
    ...seats.map((_, seat) => requestNotice(context, seat) || standInNotice(context, seat)),
  ];
}

/**
 * Returns whether this device's person has come to the table, and has no way to a seat in this game.
 * @param {TableContext} context
 */
export function canOnlyWatch(context) {
  const { status, asking, reclaimable, matched } = context.table;
  const hasOtherNotice = asking.length > 0 || reclaimable.length > 0 || matched;
  const isGuest = context.isMember && !context.isPlayer;
  return isGuest && status !== "over" && !hasOtherNotice && !hasSeatToGive(context);
}

/**
 * Says that a guest is watching, and whether they could play in the next game.
 * @param {TableContext} context
 */
function watchingText({ table, rematchNeedsLobby }) {
  const mayPlayNext =
    rematchNeedsLobby && table.status === "playing" && !table.tournament && !table.challenge;
  return t(mayPlayNext && !table.host ? "notice.watching.next" : "notice.watching");
}

/**
 * Tells someone that their seat has passed to another device, and lets them take it back.
 * @param {TableContext} context
 * @param {number} seat
 */
function reclaimNotice(context, seat) {
  const reclaim = button(t("seat.reclaim"), context.sends({ type: "reclaim", seat }), { class: "go" });
  return notice(t("notice.reclaim", { name: context.nameOf(seat) }), reclaim);
}

/** @param {TableContext} context */
function stopNotice(context) {
  const { seats, stop_votes, yours } = context.table;
  if (stop_votes.length === 0 || !mayVote(context)) return false;
  /** @type {(label: string, agree: boolean) => Node} */
  const vote = (label, agree) => button(t(label), context.sends({ type: "stop", agree }));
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
  const { ask, asker, may_approve, presence, ask_waits_for } = seats[seat];
  if (ask === null) return false;
  const name = seats[seat].name === null ? null : context.nameOf(seat);
  const approvers = ask_waits_for.map((each) => (each === null ? t("chat.host") : personName(each)));
  const names = new Intl.ListFormat(language(), { type: "disjunction" }).format(approvers);
  const waitsFor = names ? t("ask.approvers", { names }) : t("ask.nobody");
  if (asking.includes(seat)) {
    const isStranded = !names && asker === null;
    const text = [
      t("ask.waiting", { name }),
      waitsFor,
      isStranded && t("ask.recover", { code, number: seat }),
    ];
    const withdraw = context.command({ type: "withdraw", ask });
    return notice(
      text.filter(Boolean).join(" "),
      isStranded && returningButton(),
      button(t("ask.withdraw"), withdraw),
    );
  }
  /** @type {(label: string, approve: boolean) => Node} */
  const answer = (label, approve) => button(t(label), context.sends({ type: "answer", ask, approve }));
  const text = asker
    ? t("ask.newcomer", { asker, name })
    : t(presence === "here" ? "ask.question.here" : "ask.question", { name });
  if (!may_approve) return context.isPlayer && notice(`${text} ${waitsFor}`);
  return notice(text, answer("ask.approve", true), answer("ask.refuse", false));
}

/**
 * Tells a seat's person that a bot plays for them, or made their last move.
 * @param {TableContext} context
 * @param {number} seat
 */
function standInNotice(context, seat) {
  const { seats, yours, status, rated } = context.table;
  const { name, bot, resigned, missed, awaits_round } = seats[seat];
  if (!yours.includes(seat) || status === "over") return false;
  if (context.ranOutOfTime(seat)) return notice(t("chat.timed_out", { name }));
  if (resigned) return notice(context.say("notice.resigned", { seat }));
  if (awaits_round)
    return notice(context.say(context.table.matched ? "notice.latecomer" : "notice.awaits_round", { seat }));
  if (bot) {
    const text = context.say("notice.stand_in", { seat });
    return notice(rated ? `${text} ${t("rating.why.left")}` : text, standInButton(context, seat));
  }
  return missed && notice(context.shared ? t("chat.late", { name }) : t("notice.missed"));
}
