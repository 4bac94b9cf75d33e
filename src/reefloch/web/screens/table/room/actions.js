// Builds the buttons that change who is at a table, or end its game. Each is false where it does not apply.

import { avatarButton } from "../../../components/players/avatar-picker.js";
import { button, h } from "../../../dom/elements.js";
import { STAND_IN } from "../../../generated/constants.js";
import { t } from "../../../i18n/translate.js";

/** @import { Attributes, Child } from "../../../dom/elements.js" */
/** @import { Unsent } from "../../../net/table-connection.js" */
/** @import { TableContext } from "./context.js" */

/**
 * Returns an action that asks first, and then closes the menu and sends the request.
 * @param {TableContext} context
 * @param {string} title
 * @param {string} consequence
 * @param {Unsent} request
 */
function confirmed(context, title, consequence, request) {
  return context.command({ type: "confirm", title, consequence, request });
}

/**
 * Returns whether the name and avatar of a seat can be changed here. If it has a player, they must be here too.
 * @param {TableContext} context
 * @param {number | null} seat  null for a guest
 */
function isOwnToChange(context, seat) {
  return !context.hasPlayer(seat) || context.playerAt(seat) !== undefined;
}

/**
 * @param {TableContext} context
 * @param {number | null} seat  null for a guest
 * @param {Child} label
 * @param {Attributes} attributes
 */
export function renameButton(context, seat, label = t("name.change"), attributes = {}) {
  const mayRename = isOwnToChange(context, seat) && !context.table.among_strangers;
  return mayRename && button(label, context.command({ type: "rename", seat }), attributes);
}

/**
 * Returns the button that changes the avatar of one's own seat.
 * @param {TableContext} context
 * @param {number} seat
 */
export function faceButton(context, seat) {
  if (!isOwnToChange(context, seat)) return false;
  return avatarButton(context.face(seat), (avatar) =>
    context.command({ type: "choose avatar", seat, avatar })(),
  );
}

/**
 * Returns the button that gives a player to one's own seat that has none, such as one that a program made.
 * @param {TableContext} context
 * @param {number} seat
 */
export function claimButton(context, seat) {
  const { seats } = context.table;
  const claim = context.command({ type: "claim seat", seat });
  return !seats[seat].claimed && !seats[seat].bot && button(t("seat.claim"), claim);
}

/**
 * Returns the button with which a watcher says who they are, and so can chat.
 * @param {TableContext} context
 */
export function joinButton(context) {
  const { guarded, removed, among_strangers } = context.table;
  const join = context.command({ type: "enter", request: { type: "join" } });
  const isOpen = !(guarded || removed || among_strangers);
  const label = t(hasSeatToGive(context) ? "join" : "join.watch");
  return !context.isMember && isOpen && button(label, join, { class: "primary" });
}

/**
 * Returns whether someone with no seat could still get one in this game.
 * @param {TableContext} context
 */
export function hasSeatToGive(context) {
  return context.table.seats.some(({ name }, seat) => name === null || isOnOffer(context, seat));
}

/**
 * Returns whether a newcomer could ask for this seat: a bot plays it, or it is open but needs approval.
 * @param {TableContext} context
 * @param {number} seat
 */
function isOnOffer({ table, isMember }, seat) {
  const { name, bot, ask, person } = table.seats[seat];
  if (table.matched || (table.among_strangers && person)) return false;
  const free = bot !== null || (name === null && table.guarded && !isMember);
  const wanted =
    table.yours.length === 0 && table.asking.length === 0 && !table.removed && !table.among_strangers;
  const isTooLate =
    table.status === "over" || ((table.rated || table.challenge) && table.status === "playing");
  return free && wanted && ask === null && !isTooLate && !table.reclaimable.includes(seat);
}

/**
 * Returns the button that asks for a seat under the asker's own name.
 * @param {TableContext} context
 * @param {number} seat
 */
export function askForSeatButton(context, seat, label = t("ask.seat")) {
  const ask = context.command({ type: "ask for seat", seat });
  return isOnOffer(context, seat) && button(label, ask, { class: "primary" });
}

/**
 * Returns the next step for someone who has no seat and cannot simply sit down: to join in, and then to
 * ask for a seat, a bot's own if there is one. The menu has the other seats.
 * @param {TableContext} context
 */
export function newcomerButton(context) {
  const { status, seats, asking, reclaimable } = context.table;
  if (context.isPlayer || asking.length > 0 || reclaimable.length > 0 || status === "over") return false;
  if (seats.some(({ name }) => name === null)) return false;
  const offered = [...seats.keys()].filter((seat) => isOnOffer(context, seat));
  const seat = offered.find((each) => !seats[each].person) ?? offered[0];
  const label = () => t("ask.instead", { name: context.nameOf(seat) });
  return joinButton(context) || (seat !== undefined && askForSeatButton(context, seat, label()));
}

/**
 * Returns the button with which someone who has lost their link asks for their seat back.
 * @param {TableContext} context
 * @param {number} seat
 */
export function recoverButton(context, seat) {
  const { status, seats, asking, removed, reclaimable } = context.table;
  const { presence } = seats[seat];
  if (status === "over" || context.table.among_strangers) return false;
  if (!presence || seats[seat].protected || removed || [...asking, ...reclaimable].includes(seat))
    return false;
  const ask = context.command({ type: "recover", seat });
  // A device that has a seat may have had more, but hardly one whose holder is connected.
  return (
    (presence !== "here" || (status !== "waiting" && !context.isPlayer)) &&
    button(t("ask", { name: context.nameOf(seat) }), ask)
  );
}

/**
 * Returns the button that hands one's own seat to a bot, or takes it back.
 * @param {TableContext} context
 * @param {number} seat
 */
export function standInButton(context, seat) {
  const { status, seats, challenge } = context.table;
  const bot = seats[seat].bot ? null : STAND_IN;
  if (challenge && bot) return false;
  if (seats[seat].resigned || seats[seat].awaits_round || status === "over" || (status === "waiting" && bot))
    return false;
  /** @type {Unsent} */
  const request = { type: "hand_over", seat, bot };
  const send = bot
    ? confirmed(context, t("seat.to_bot"), context.say("seat.to_bot.own", { seat }), request)
    : context.sends(request);
  return button(t(bot ? "seat.to_bot" : "seat.take_back"), send, { "data-key": `hand ${seat}` });
}

/**
 * Returns whether others may let a bot play for someone who has gone. A timer gives them that long to return.
 * @param {TableContext} context
 * @param {number} seat
 */
function isHoldingUp({ table }, seat) {
  const { presence, bot, missed } = table.seats[seat];
  const mayReplace = !table.seats[seat].protected && (!table.timer || missed);
  return table.status === "playing" && presence === "away" && !bot && mayReplace;
}

/**
 * Returns the button that lets a bot play for someone else, who is holding the game up.
 * @param {TableContext} context
 * @param {number} seat
 */
export function standInOffer(context, seat) {
  const consequence = t("seat.to_bot.help", { name: context.nameOf(seat) });
  const ask = confirmed(context, t("seat.to_bot"), consequence, { type: "hand_over", seat, bot: STAND_IN });
  return context.isPlayer && isHoldingUp(context, seat) && button(t("seat.to_bot"), ask);
}

/**
 * Returns the link to the club, which decides about a tournament's player who is holding the game up.
 * @param {TableContext} context
 * @param {number} seat
 */
export function clubLink({ table }, seat) {
  const { presence, bot } = table.seats[seat];
  const isStalled = table.tournament && !table.timer && presence === "away" && !bot;
  return isStalled && table.club && h("a", { class: "button", href: `#club=${table.club}` }, t("club.back"));
}

/**
 * @param {TableContext} context
 * @param {string} name
 * @param {Child} label
 * @param {Attributes} attributes
 */
export function removeButton(context, name, label = t("host.remove"), attributes = {}) {
  const { seats, status, among_strangers } = context.table;
  const seat = seats.find((each) => each.person && each.name === name);
  const playsOn = seat && status === "playing" ? ` ${t("host.remove.game", { name })}` : "";
  const consequence = t("host.remove.help", { name }) + playsOn;
  const ask = confirmed(context, t("host.remove"), consequence, { type: "remove", name });
  const isTooLate = among_strangers && status !== "waiting";
  return context.isTrueHost && !seat?.unremovable && !isTooLate && button(label, ask, attributes);
}

/**
 * @param {TableContext} context
 * @param {string} name
 */
export function passHostButton(context, name) {
  const ask = confirmed(context, t("host.pass"), t("host.pass.help", { name }), { type: "pass_host", name });
  return context.isTrueHost && !context.table.among_strangers && button(t("host.pass"), ask);
}

/**
 * @param {TableContext} context
 * @param {number} seat
 */
export function resignButton(context, seat) {
  const { status, seats } = context.table;
  const left = seats.filter(({ resigned }, other) => other !== seat && !resigned);
  const goesOn = left.length > 1 && left.some(({ presence }) => presence);
  const consequence = context.say(goesOn ? "resign.help" : "resign.ends", { seat });
  const ask = confirmed(context, t("resign"), consequence, { type: "resign", seat });
  return status === "playing" && !seats[seat].resigned && button(t("resign"), ask);
}

/**
 * Returns whether this device has a say in stopping the game. A latecomer has none until they join in.
 * @param {TableContext} context
 */
export function mayVote({ table }) {
  const own = table.yours.map((seat) => table.seats[seat]);
  const isLatecomer = table.matched && own.some((seat) => seat.awaits_round);
  return table.status === "playing" && !isLatecomer && own.some((seat) => !seat.resigned);
}

/** @param {TableContext} context */
export function stopButton(context) {
  const { seats, yours, stop_votes, may_stop } = context.table;
  const needsOthers = seats.some(({ person, bot }, seat) => person && !bot && !yours.includes(seat));
  const consequence = t(needsOthers ? "stop.help.together" : "stop.help");
  const ask = confirmed(context, t("stop"), consequence, { type: "stop", agree: true });
  return may_stop && mayVote(context) && stop_votes.length === 0 && button(t("stop"), ask);
}
