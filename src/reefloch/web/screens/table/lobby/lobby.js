// Draws a table before its game starts, where people sit down and chat, and the host invites them, arranges the
// table and starts. It is loaded only for such a table, so it exports the lobby's reducer and effects too.

import { blankNewcomer, makePlayer, newcomerFields } from "../../../components/players/newcomer.js";
import {
  askWho,
  onlyPlayer,
  playingAs,
  returningButton,
  whoIsPlaying,
} from "../../../components/players/who.js";
import { ratedNote } from "../../../components/results/ratings.js";
import { portrait } from "../../../components/seats.js";
import { unlessOutOfRange } from "../../../components/setup/stepper.js";
import { toastError } from "../../../components/toasts.js";
import { button, form, h, picture } from "../../../dom/elements.js";
import { memo } from "../../../dom/patch.js";
import { t } from "../../../i18n/translate.js";
import { hostCan } from "../../../net/api.js";
import { isSame, membersOf } from "../../../storage/players.js";
import { isOpen, lastOptions, rememberOwnRules } from "../../../storage/setups.js";
import { newcomerButton } from "../room/actions.js";
import { chatIsHidden, chatView } from "../room/chat.js";
import { invitation } from "../room/invite.js";
import { chosenRules } from "../room/menu.js";
import { peopleList } from "../room/people.js";
import { addSeatButton, hostForm } from "./host-form.js";
import { changeListing, listingControls, watchReach } from "./listing.js";
import { queueView, watchListings } from "./queue.js";
import { shownArrangement } from "./reducer.js";

export { loadFindingWords } from "../../../components/finding/words.js";
export { reduceLobby } from "./reducer.js";

/** @import { TableContext } from "../room/context.js" */
/** @import { LobbyEffect } from "../types.js" */

const START_TAPS_MS = 1000; // Start moves to where Add a seat was, and cannot be taken back

/** @param {TableContext} context */
export function lobbyView(context) {
  const { table } = context;
  if (table.queue) return queueView(context, table.queue);
  const { seats, yours, host, asking, removed, club } = table;
  const open = seats.filter((seat) => seat.name === null).length;
  const mayCome = open > 0 && asking.length === 0 && !removed;
  const addPlayer = mayCome && yours.length > 0 && context.command({ type: "ask who sits", another: true });
  const another = (/** @type {string} */ look) =>
    addPlayer && button(t("lobby.another"), addPlayer, { class: look });
  // Where nobody can be invited, that is the only way to fill a seat.
  const isLocal = !hostCan("invite", table.id);
  const invite = h(
    "section",
    // A TV shows it to the room.
    { class: "panel stack invite", hidden: host ? open === 0 : context.isMember || removed },
    h("h2", {}, t("invite")),
    memo("invitation", [], () => invitation(table)),
  );
  const names = host && open === 0 ? context.leftOut.map(({ name }) => name) : [];
  const addSeat = names.length > 0 && addSeatButton(context);
  const whenFull = names.length > 0 ? t("lobby.left_out", { names }) : t(host ? "lobby.ready" : "lobby.wait");
  const waiting = open > 0 ? t("lobby.open", { count: open }) : whenFull;
  const gathering = h(
    "section",
    { class: "panel stack gathering" },
    picture(`#${context.game.name}-cover`, "banner"),
    h(
      "div",
      { class: "gathered", "aria-hidden": true },
      seats.map((_, seat) => portrait(seat, context.face(seat))),
    ),
    h("p", { class: "lead", role: "status" }, waiting),
    h(
      "div",
      { class: "sitting" },
      mayCome && (yours.length > 0 ? isLocal && another("primary") : sitPanel(context)),
    ),
    addSeat,
    host && startButton(context, open > 0 ? context.leftOut.length === 0 : !addSeat),
  );
  const chat = h("div", { class: "panel chat-panel", hidden: chatIsHidden(context) }, chatView(context));
  return h(
    "div",
    { class: "page wide lobby" },
    h("div", { class: "stack welcome" }, gathering, invite, listingControls(context)),
    host && chat, // below the host's long form, it would go unread
    h(
      "div",
      { class: "stack arrangement" },
      club && h("a", { class: "button", href: `#club=${club}` }, t("club.back")),
      newcomerButton(context),
      ...(host
        ? hostForm(context, !isLocal && addPlayer)
        : [
            h(
              "div",
              { class: "panel stack" },
              peopleList(context),
              !isLocal && another(""),
              ratedNote(table),
            ),
            chosenRules(context),
          ]),
    ),
    !host && chat,
  );
}

/**
 * Returns the host's button, which starts the game as soon as the game has enough players.
 * @param {TableContext} context
 * @param {boolean} isNextStep  false while a guest could still be seated
 */
function startButton({ state, dispatch }, isNextStep) {
  const { game, seats } = shownArrangement(state);
  const taken = seats.filter((plan) => !isOpen(plan)).length;
  const hasEnough = game.players.includes(taken);
  const start = unlessOutOfRange(() => dispatch({ type: "start", lastOptions: lastOptions(game) }));
  return [
    button(t("setup.start"), start, {
      class: [hasEnough && isNextStep && "go big"],
      disabled: !hasEnough,
      "data-double-tap": START_TAPS_MS,
    }),
    hasEnough && taken < seats.length && h("p", { class: "fine" }, t("lobby.enough", { count: taken })),
  ];
}

/** @param {TableContext} context */
function sitPanel(context) {
  const player = chosenPlayer(context) ?? onlyPlayer(context.newcomerQuestion);
  const sit = context.command(
    context.guest ? { type: "enter", request: { type: "sit" } } : { type: "ask who sits" },
  );
  const newcomer = newcomerOf(context);
  return form(
    sit,
    { class: "stack" },
    !context.guest && player && playingAs(player, context.command({ type: "choose player" })),
    newcomer && newcomerFields(newcomer, (changes) => context.dispatch({ type: "edit newcomer", changes })),
    h("button", { class: "go big" }, t("lobby.sit")),
    newcomer && returningButton(),
  );
}

/** @param {TableContext} context */
const newcomerOf = ({ guest, state }) => !guest && state.device.players.length === 0 && state.lobby?.newcomer;

/** @param {TableContext} context */
function chosenPlayer({ state: { device, lobby } }) {
  return device.players.find((player) => lobby?.chosen && isSame(player, { key: lobby.chosen }));
}

/**
 * @param {LobbyEffect} effect
 * @param {TableContext} context
 * @param {Element} root
 * @param {AbortSignal} ended
 */
export async function runLobbyEffect(effect, context, root, ended) {
  if (effect.type === "watch reach") return watchReach(context, root);
  if (effect.type === "watch listings") return watchListings(effect.key, context.dispatch, ended);
  if (effect.type === "expect newcomer")
    return context.dispatch({
      type: "learned",
      news: { newcomer: blankNewcomer(context.newcomerQuestion.taken) },
    });
  if (effect.type === "set listed") return changeListing(context, effect.listed);
  if (effect.type === "remember rules") {
    const { game, seats, options } = effect.arrangement;
    return rememberOwnRules(game, seats.length, options);
  }
  const isChoice = effect.type === "choose player";
  const player = await (isChoice || effect.another
    ? askWho({ ...context.newcomerQuestion, isCompanion: !isChoice })
    : whoSits(context, effect.club));
  if (player) await context.dispatch({ type: isChoice ? "choose player" : "sit", player });
}

/**
 * Returns who sits down, and asks if need be.
 * @param {TableContext} context
 * @param {string} [club]  whose member it must be
 */
function whoSits(context, club) {
  if (club) {
    const among = membersOf(club);
    return context.table.yours.length === 0 && among.length > 0
      ? whoIsPlaying({ among, closed: true })
      : null;
  }
  const newcomer = newcomerOf(context);
  if (newcomer) return makePlayer(newcomer, context.newcomerQuestion).catch(toastError);
  return chosenPlayer(context) ?? whoIsPlaying(context.newcomerQuestion);
}
