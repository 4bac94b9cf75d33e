// Builds the buttons that change who is at a table, or end its game. Each is false where it does not apply.

import { avatarButton } from "../../components/avatar-picker.js";
import { closeDialog } from "../../components/overlays.js";
import { askFirst, askForName } from "../../components/questions.js";
import { button } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { readStored, writeStored } from "../../storage/local.js";

/** @import { Attributes, Child } from "../../dom/elements.js" */
/** @import { Unsent } from "../../net/table-connection.js" */
/** @import { TableContext } from "./context.js" */

const STAND_IN = "medium"; // the level of a bot that takes over a person's seat

/**
 * Returns an action that asks first, and then closes the menu and sends the request.
 * @param {TableContext} context
 * @param {string} title
 * @param {string} consequence
 * @param {Unsent} request
 */
function confirmed(context, title, consequence, request) {
  return () =>
    askFirst(title, consequence, () => {
      closeDialog();
      context.send(request);
    });
}

/**
 * Asks a person for their name, and remembers it if the table accepts it.
 * @param {string} title
 * @param {(name: string) => Promise<boolean>} use
 */
function askForOwnName(title, use, suggested = readStored("name", "")) {
  askForName(title, suggested, async (name) => {
    const accepted = await use(name);
    if (accepted) writeStored("name", name.trim());
    return accepted;
  });
}

/**
 * @param {TableContext} context
 * @param {number | null} seat  null for a guest
 * @param {Child} label
 * @param {Attributes} attributes
 */
export function renameButton(context, seat, label = t("name.change"), attributes = {}) {
  const old = seat === null ? (context.guest?.name ?? "") : context.nameOf(seat);
  const use = async (/** @type {string} */ name) => {
    const answer = context.send({ type: "rename", seat, name });
    return !context.connection.connected || !(await answer); // the dialog would hide what is waiting
  };
  // The name that a shared device remembers is its owner's, so the others' must not replace it.
  const ask = () =>
    context.shared ? askForName(t("name.change"), old, use) : askForOwnName(t("name.change"), use, old);
  return button(label, ask, attributes);
}

/**
 * Returns the button that changes the avatar of one's own seat.
 * @param {TableContext} context
 * @param {number} seat
 */
export function faceButton(context, seat) {
  return avatarButton(context.face(seat), (avatar) => {
    if (!context.shared) writeStored("avatar", avatar);
    context.send({ type: "choose_avatar", seat, avatar });
  });
}

/**
 * Returns the button with which a watcher gives a name, and so can chat.
 * @param {TableContext} context
 */
export function joinButton(context) {
  const { guarded, removed } = context.table;
  const join = () => askForOwnName(t("join"), (name) => context.sendWithKey({ type: "join", name }));
  return !context.isMember && !guarded && !removed && button(t("join"), join, { class: "primary" });
}

/**
 * Returns whether a newcomer could ask for this seat: a bot plays it, or it is open but needs approval.
 * @param {TableContext} context
 * @param {number} seat
 */
function isOnOffer({ table, isMember }, seat) {
  const { name, bot, ask } = table.seats[seat];
  const free = bot !== null || (name === null && table.guarded && !isMember);
  const wanted = table.yours.length === 0 && table.asking.length === 0 && !table.removed;
  return free && wanted && ask === null && table.status !== "over";
}

/**
 * Returns the button that asks for a seat under the asker's own name.
 * @param {TableContext} context
 * @param {number} seat
 */
export function askForSeatButton(context, seat, label = t("ask.seat")) {
  const ask = () => {
    const { guest } = context;
    closeDialog();
    if (guest) return context.send({ type: "ask", seat, name: guest.name, key: context.keyOf(null) });
    askForOwnName(t("ask.seat"), (name) => context.sendWithKey({ type: "ask", seat, name }));
  };
  return isOnOffer(context, seat) && button(label, ask, { class: "primary" });
}

/**
 * Returns the next step for someone who has no seat and cannot simply sit down: to give a name, and then to
 * ask for a seat, a bot's own if there is one. The menu has the other seats.
 * @param {TableContext} context
 */
export function newcomerButton(context) {
  const { status, seats, asking } = context.table;
  if (context.isPlayer || asking.length > 0 || status === "over") return false;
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
  const { status, seats, asking, removed } = context.table;
  const { person, presence } = seats[seat];
  if (!person || context.isPlayer || removed || asking.length > 0) return false;
  const ask = () => context.sendWithKey({ type: "ask", seat }).then((done) => done && closeDialog());
  return (status !== "waiting" || presence !== "here") && button(t("ask"), ask);
}

/**
 * Returns the button that hands one's own seat to a bot, or takes it back.
 * @param {TableContext} context
 * @param {number} seat
 */
export function standInButton(context, seat) {
  const { status, seats } = context.table;
  const bot = seats[seat].bot ? null : STAND_IN;
  if (seats[seat].resigned || status === "over" || (status === "waiting" && bot)) return false;
  const send = () => context.send({ type: "hand_over", seat, bot });
  return button(t(bot ? "seat.to_bot" : "seat.take_back"), send, { "data-key": `hand ${seat}` });
}

/**
 * Returns whether the game waits for someone who has gone. An agreed timer gives them that long to return.
 * @param {TableContext} context
 * @param {number} seat
 */
function isHoldingUp({ table }, seat) {
  const { presence, bot, missed } = table.seats[seat];
  return table.status === "playing" && presence === "away" && !bot && (!table.timer || missed);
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
 * @param {TableContext} context
 * @param {string} name
 * @param {Child} label
 * @param {Attributes} attributes
 */
export function removeButton(context, name, label = t("host.remove"), attributes = {}) {
  const ask = confirmed(context, t("host.remove"), t("host.remove.help", { name }), { type: "remove", name });
  return context.isTrueHost && button(label, ask, attributes);
}

/**
 * @param {TableContext} context
 * @param {string} name
 */
export function passHostButton(context, name) {
  const ask = confirmed(context, t("host.pass"), t("host.pass.help", { name }), { type: "pass_host", name });
  return context.isTrueHost && button(t("host.pass"), ask);
}

/**
 * @param {TableContext} context
 * @param {number} seat
 */
export function resignButton(context, seat) {
  const { status, seats } = context.table;
  const left = seats.filter(({ resigned }, other) => other !== seat && !resigned);
  const goesOn = left.length > 1 && left.some(({ person }) => person);
  const consequence = context.say(goesOn ? "resign.help" : "resign.ends", { seat });
  const ask = confirmed(context, t("resign"), consequence, { type: "resign", seat });
  return status === "playing" && !seats[seat].resigned && button(t("resign"), ask);
}

/**
 * Returns whether this device has a say in stopping the game.
 * @param {TableContext} context
 */
export function mayVote({ table }) {
  return table.status === "playing" && table.yours.some((seat) => !table.seats[seat].resigned);
}

/** @param {TableContext} context */
export function stopButton(context) {
  const { seats, yours, stop_votes } = context.table;
  const needsOthers = seats.some(({ person, bot }, seat) => person && !bot && !yours.includes(seat));
  const consequence = t(needsOthers ? "stop.help.together" : "stop.help");
  const ask = confirmed(context, t("stop"), consequence, { type: "stop", agree: true });
  return mayVote(context) && stop_votes.length === 0 && button(t("stop"), ask);
}
