// Asks who is playing: one of this device's players, or someone new.

import { button, fill, form, h } from "../dom/elements.js";
import { patch } from "../dom/patch.js";
import { NAMELESS, resembles } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { changePlayer, createPlayer, loadProfile } from "../net/players.js";
import { unreachable } from "../net/transport.js";
import {
  currentPlayer,
  devicePlayers,
  isSame,
  makeCurrent,
  markDifferent,
  newPlayerKey,
  playerWithKey,
} from "../storage/players.js";
import { avatarChoices, unusedAvatar } from "./avatar-picker.js";
import { faceTile, faceTiles, playerLabel } from "./faces.js";
import { stackDialog, toastError } from "./overlays.js";
import { nameInput } from "./questions.js";

/** @import { Child } from "../dom/elements.js" */
/** @import { Avatar, Player } from "../storage/players.js" */

/**
 * @typedef {object} Question
 * @property {Player[]} [among]  those who can be meant; without it, all of this device's players
 * @property {boolean} [closed]  whether it cannot be someone new
 * @property {boolean} [startsNew]  whether they have said already that they are someone new
 * @property {(string | null)[]} [taken]  the avatars of others here, which someone new should not be given
 * @property {{name: string, avatar: string | null}} [suggested]  for someone new
 */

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
  // The server may not accept a name from an earlier release. Whatever else fails here will fail again, aloud.
  if (current && !current.id) await loadProfile(current).catch(() => {});
  return onlyPlayer(question) ?? askWho(question);
}

/**
 * Asks who is playing in a dialog, and returns them, or null if it is closed.
 * @param {Question} question
 * @returns {Promise<Player | null>}
 */
export function askWho(question = {}) {
  return new Promise((resolve) => new WhoDialog(question, resolve).open());
}

/** Shows in a form who is going to play, if that is known, with a way to change it. */
export class WhoField {
  #chosen = /** @type {Player | null} */ (null);

  /**
   * @param {() => void} redraw
   * @param {() => Question} question
   */
  constructor(redraw, question = () => ({})) {
    this.redraw = redraw;
    this.question = question;
  }

  get #known() {
    return (this.#chosen && playerWithKey(this.#chosen.key)) ?? onlyPlayer(this.question());
  }

  /** Returns the line with their face and name, or null if they will be asked. */
  draw() {
    const [player, question] = [this.#known, this.question()];
    const change = async () => {
      this.#chosen = (await askWho(this.question())) ?? this.#chosen;
      this.redraw();
    };
    return player && playingAs(player, !question.closed && change);
  }

  /** Returns who is playing, and asks if need be. */
  async player() {
    return (this.#chosen && this.#known) ?? whoIsPlaying(this.question());
  }
}

/**
 * Returns a line with a player's face and name, and the button that changes to another.
 * @param {import("./faces.js").Person} player
 * @param {(() => unknown) | false} change
 */
export function playingAs(player, change) {
  return h("div", { class: "playing-as" }, playerLabel(player), change && button(t("who.change"), change));
}

/** Returns the button for someone whose player is on another device, or was at another address. */
export function returningButton() {
  const open = () =>
    import("./returning.js").catch(unreachable).then(({ askToReturn }) => askToReturn(), toastError);
  return button(t("return"), open, { class: "quiet" });
}

/** Leads through the question's steps: the faces, a new player's name, and whether that is a known player. */
class WhoDialog {
  #body = h("div", { class: "stack who-dialog" });
  /** A new player's key. It is made once, so that sending it again cannot make two. */
  #key = newPlayerKey();
  #close = () => {};

  /**
   * @param {Question} question
   * @param {(player: Player | null) => void} resolve
   */
  constructor(question, resolve) {
    this.question = question;
    this.players = question.among ?? devicePlayers();
    this.resolve = resolve;
  }

  open() {
    const { dialog, close } = stackDialog(t("who"), this.#body);
    this.#close = close;
    dialog.addEventListener("close", () => this.resolve(null));
    if (this.players.length > 0 && !this.question.startsNew) this.#showFaces();
    else this.#showNewcomer();
  }

  /** @param {Child[]} content */
  #show(...content) {
    fill(this.#body, ...content);
    /** @type {HTMLElement | null} */ (this.#body.querySelector("input, button"))?.focus();
  }

  /** @param {Player} player */
  #finish(player) {
    makeCurrent(player);
    this.resolve(player);
    this.#close();
  }

  /** @param {Player} player */
  #tile(player) {
    return faceTile(player, () => (isNameless(player) ? this.#showNameless(player) : this.#finish(player)));
  }

  #showFaces() {
    const plus = h("span", { class: "portrait unseated plus", "aria-hidden": true }, "+");
    const isOpen = !this.question.closed;
    this.#show(
      faceTiles(
        this.players.map((player) => this.#tile(player)),
        isOpen && button([plus, t("who.new")], () => this.#showNewcomer()),
      ),
      isOpen && returningButton(),
    );
  }

  #showNewcomer() {
    const { suggested, taken = [] } = this.question;
    const unused = unusedAvatar([...taken, ...devicePlayers().map(({ avatar }) => avatar)]);
    const avatar = /** @type {Avatar} */ (suggested?.avatar ?? unused);
    const fields = nameAndAvatar(suggested?.name ?? "", avatar, (chosen) => {
      const similar = this.players.filter(({ name }) => resembles(name, chosen.name));
      return similar.length > 0 ? this.#showSimilar(similar, chosen) : this.#create(chosen);
    });
    this.#show(fields, returningButton());
  }

  /**
   * @param {Player[]} similar
   * @param {{name: string, avatar: Avatar}} chosen
   */
  #showSimilar(similar, chosen) {
    this.#show(
      h("p", { class: "lead" }, t("who.similar")),
      faceTiles(similar.map((player) => this.#tile(player))),
      button(t("who.other", chosen), () => this.#create(chosen)),
    );
  }

  /** @param {{name: string, avatar: Avatar}} chosen */
  async #create(chosen) {
    const player = await createPlayer({ key: this.#key, ...chosen }).catch(toastError);
    if (!player) return;
    // They have said so, or the other is beside them at the table.
    const others = devicePlayers().filter(
      (each) => !isSame(each, player) && resembles(each.name, player.name),
    );
    markDifferent(player, others);
    this.#finish(player);
  }

  /** @param {Player} player  who played without a name in an earlier release */
  #showNameless(player) {
    this.#show(
      h("p", {}, t("who.nameless", player)),
      nameAndAvatar("", player.avatar ?? unusedAvatar([]), (chosen) =>
        changePlayer(player, chosen).then((named) => this.#finish(named), toastError),
      ),
    );
  }
}

/**
 * Returns the form for a player's name and avatar.
 * @param {string} suggested
 * @param {Avatar} avatar
 * @param {(chosen: {name: string, avatar: Avatar}) => unknown} submit
 */
function nameAndAvatar(suggested, avatar, submit) {
  const [name, choices] = [nameInput(suggested), h("div")];
  let chosen = avatar;
  const choose = (/** @type {Avatar} */ other) => {
    chosen = other;
    patch(choices, avatarChoices(chosen, choose));
  };
  choose(avatar);
  return form(
    () => submit({ name: name.value.trim(), avatar: chosen }),
    { class: "stack" },
    h("label", {}, t("setup.name"), name),
    choices,
    h("button", { class: "primary" }, t("who.done")),
  );
}
