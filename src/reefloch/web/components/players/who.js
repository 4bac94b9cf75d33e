// Asks who is playing: one of this device's players, or someone new.

import { button, form, h } from "../../dom/elements.js";
import { NAMELESS, resembles } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { changePlayer, createPlayer, loadProfile } from "../../net/players.js";
import { unreachable } from "../../net/transport.js";
import {
  currentPlayer,
  devicePlayers,
  isSame,
  makeCurrent,
  markDifferent,
  newPlayerKey,
  playerWithKey,
} from "../../storage/players.js";
import { startDialog } from "../dialogs.js";
import { nameInput } from "../questions.js";
import { toastError } from "../toasts.js";
import { avatarChoices, avatarToOffer } from "./avatar-picker.js";
import { faceTile, faceTiles, hasNamesake, playerLabel } from "./faces.js";

/** @import { Dispatch, Step } from "../../dom/program.js" */
/** @import { Avatar, Player } from "../../storage/players.js" */

/**
 * @typedef {object} Question
 * @property {Player[]} [among]  those who can be meant; without it, all of this device's players
 * @property {boolean} [closed]  whether it cannot be someone new
 * @property {boolean} [startsNew]  whether they have said already that they are someone new
 * @property {boolean} [isCompanion]  whether they join someone at this device, who stays its current player
 * @property {(string | null)[]} [taken]  the avatars of others here, which someone new should not be given
 * @property {{name: string, avatar: string | null}} [suggested]  for someone new
 * @property {string} [note]  what they should know before they answer
 *
 * @typedef {object} State  of the dialog
 * @property {"faces" | "newcomer" | "similar" | "present" | "nameless"} step
 * @property {Player[]} offered  the faces to choose from; at "present" and "nameless", the one who is meant
 * @property {Player[]} everyone  on this device
 * @property {boolean} closed
 * @property {string} name
 * @property {Avatar} avatar
 *
 * @typedef {{type: "picked", player: Player} | {type: "is_new"} | {type: "avatar", avatar: Avatar}
 *   | {type: "named", name: string} | {type: "is_other"}} Event
 * @typedef {{type: "focus"} | {type: "finish", player: Player} | {type: "create", name: string, avatar: Avatar}
 *   | {type: "rename", player: Player, name: string, avatar: Avatar}} Effect
 */

/** The name that a newcomer has typed in a screen's form, which outlasts that screen. */
export const draft = { name: "" };

/** @param {Player} player */
const isNameless = ({ name, named }) => !named && NAMELESS.includes(name);

/**
 * Returns the one player who can be meant, if there is no need to ask.
 * @param {Question} question
 */
export function onlyPlayer({ among = devicePlayers(), closed }) {
  const isAlone = among.length === 1 && (closed || devicePlayers().length === 1);
  return isAlone && !isNameless(among[0]) ? among[0] : null;
}

/**
 * Returns who is playing, or null if they call it off. A person alone on their device is not asked.
 * @param {Question} question
 */
export async function whoIsPlaying(question = {}) {
  const current = currentPlayer();
  // The server may not accept a name from an earlier release. Any other failure is shown at the next request.
  if (current && !current.id) await loadProfile(current).catch(() => {});
  const asked = { ...question, among: question.among?.flatMap(({ key }) => playerWithKey(key) ?? []) };
  return onlyPlayer(asked) ?? askWho(asked);
}

/**
 * Returns who is going to play, if that is known: the player who was chosen in a form, or else the only one.
 * @param {Player | null} chosen
 * @param {Question} question
 */
export const knownPlayer = (chosen, question) =>
  (chosen && playerWithKey(chosen.key)) ?? onlyPlayer(question);

/**
 * Returns who submits a form, and asks if need be.
 * @param {Player | null} chosen
 * @param {Question} question
 */
export const playerFor = async (chosen, question) =>
  (chosen && knownPlayer(chosen, question)) ?? whoIsPlaying(question);

/**
 * Returns a line with a player's face and name, and the button that changes to another.
 * @param {import("./faces.js").Person} player
 * @param {(() => unknown) | false} change
 */
export function playingAs(player, change) {
  return h("div", { class: "playing-as" }, playerLabel(player), change && button(t("who.change"), change));
}

/** Asks who is playing, and shows the screen again for them. */
export async function switchPlayer() {
  if (await askWho()) dispatchEvent(new Event("playerchange"));
}

/** Returns the button for someone whose player is on another device, or was at another address. */
export function returningButton() {
  const open = () =>
    import("./returning.js").catch(unreachable).then(({ askToReturn }) => askToReturn(), toastError);
  return button(t("return"), open, { class: "quiet" });
}

/**
 * Asks who is playing in a dialog, and returns them, or null if it is closed.
 * @param {Question} question
 * @returns {Promise<Player | null>}
 */
export function askWho({ among, closed = false, startsNew, isCompanion, taken = [], suggested, note } = {}) {
  const everyone = devicePlayers();
  const offered = among ?? everyone;
  const unused = avatarToOffer([...taken, ...everyone.map(({ avatar }) => avatar)]);
  const avatar = /** @type {Avatar} */ (suggested?.avatar ?? unused);
  const step = offered.length > 0 && !startsNew ? "faces" : "newcomer";
  const first = show({ step, offered, everyone, closed, name: suggested?.name ?? draft.name, avatar });
  const key = newPlayerKey(); // made once, so that sending it again cannot make two players
  return new Promise((resolve) => {
    /** @type {(opened: {dialog: Element, close: () => void}) => (effect: Effect) => unknown} */
    const runner =
      ({ dialog, close }) =>
      (effect) => {
        const finish = (/** @type {Player} */ player) => {
          if (!isCompanion) makeCurrent(player);
          draft.name = "";
          resolve(player);
          close();
        };
        switch (effect.type) {
          case "focus":
            return /** @type {HTMLElement | null} */ (
              dialog.querySelector(".who-dialog :is(input, button)")
            )?.focus();
          case "finish":
            return finish(effect.player);
          case "create":
            return createNewcomer({ ...effect, key }).then(finish, toastError);
          case "rename":
            return changePlayer(effect.player, effect).then(finish, toastError);
        }
      };
    startDialog(
      t(isCompanion ? "who.else" : "who"),
      (opened) => ({
        first,
        reduce,
        view: (state, dispatch) => [note && h("p", {}, note), view(state, dispatch)],
        run: runner(opened),
      }),
      () => resolve(null),
    );
  });
}

/** @param {Player} newcomer */
async function createNewcomer(newcomer) {
  const player = await createPlayer(newcomer);
  // They have just said that they are none of those with a similar name.
  const others = devicePlayers().filter((each) => !isSame(each, player) && resembles(each.name, player.name));
  markDifferent(player, others);
  return player;
}

/** @type {(state: State) => Step<State, Effect>} */
const show = (state) => ({ state, effects: [{ type: "focus" }] });

/**
 * Leads through the question's steps: the faces, a new player's name, and whether that is a known player.
 * @param {State} state
 * @param {Event} event
 * @returns {Step<State, Effect>}
 */
export function reduce(state, event) {
  const { step, offered, avatar } = state;
  switch (event.type) {
    case "picked": {
      const { player } = event;
      if (!isNameless(player)) return { state, effects: [{ type: "finish", player }] };
      return show({
        ...state,
        step: "nameless",
        offered: [player],
        name: "",
        avatar: player.avatar ?? avatar,
      });
    }
    case "is_new":
      return show({ ...state, step: "newcomer" });
    case "avatar":
      return { state: { ...state, avatar: event.avatar } };
    case "named": {
      const name = event.name.trim();
      if (step === "nameless")
        return { state, effects: [{ type: "rename", player: offered[0], name, avatar }] };
      const similar = offered.filter((each) => resembles(each.name, name));
      if (similar.length > 0) return show({ ...state, step: "similar", offered: similar, name });
      // Someone who is not on offer has a seat here already, or is in this club.
      const present = state.everyone.find((each) => resembles(each.name, name));
      if (present) return show({ ...state, step: "present", offered: [present], name });
      return { state, effects: [{ type: "create", name, avatar }] };
    }
    case "is_other":
      return { state, effects: [{ type: "create", name: state.name, avatar }] };
  }
}

/**
 * @param {State} state
 * @param {Dispatch<Event>} dispatch
 */
function view({ step, offered, everyone, closed, name, avatar }, dispatch) {
  const tiles = offered.map((player) =>
    faceTile(player, () => dispatch({ type: "picked", player }), {}, hasNamesake(player, everyone)),
  );
  const plus = h("span", { class: "portrait unseated plus", "aria-hidden": true }, "+");
  const nameAndAvatar = () =>
    form(
      (fields) => dispatch({ type: "named", name: fields.name }),
      { class: "stack" },
      h("label", {}, t("setup.name"), nameInput(name)),
      h(
        "div",
        {},
        avatarChoices(avatar, (other) => dispatch({ type: "avatar", avatar: other })),
      ),
      h("button", { class: "primary" }, t("who.done")),
    );
  const steps = {
    faces: () => [
      faceTiles(tiles, !closed && button([plus, t("who.new")], () => dispatch({ type: "is_new" }))),
      !closed && returningButton(),
    ],
    newcomer: () => [nameAndAvatar(), returningButton()],
    similar: () => [
      h("p", { class: "lead" }, t("who.similar")),
      faceTiles(tiles),
      button(t("who.other", { name }), () => dispatch({ type: "is_other" })),
    ],
    present: () => [
      h("p", { class: "lead" }, t("who.present", offered[0])),
      button(t("who.other", { name }), () => dispatch({ type: "is_other" })),
    ],
    // They played without a name in an earlier release.
    nameless: () => [h("p", {}, t("who.nameless", offered[0])), nameAndAvatar()],
  };
  return h("div", { class: "stack who-dialog", "data-key": step }, steps[step]());
}
