// Puts a table's screen together.

import { ownAvatar } from "../../components/avatar-picker.js";
import { hideToast, toast, toastError } from "../../components/overlays.js";
import { fill, h } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { claimSeats } from "../../net/players.js";
import { renewAlerts } from "../../net/push.js";
import { followToRematch, keepKeysForReload } from "../../storage/keys.js";
import { Lobby } from "../lobby/lobby.js";
import { bookmarkStart } from "../play/bookmark.js";
import { PlayView } from "../play/play-view.js";
import { Chat } from "./chat.js";
import { Menu, topBar } from "./menu.js";
import { notices } from "./notices.js";

/** @import { GameUpdate, TableUpdate, Update } from "../../net/protocol.js" */
/** @import { TableContext } from "./context.js" */

/** Holds the top bar, the notices, and either the lobby or the game, and passes each update to its part. */
export class TableView {
  /** @type {PlayView | null} */
  play = null;
  #avatarSent = false;
  /** Marks the seats that have been claimed. */
  #claimed = new Set();
  #awaitsRound = false;
  #notices = h("div", { class: "notices", "data-kept": true });

  /** @param {TableContext} context */
  constructor(context) {
    this.context = context;
    this.chat = new Chat(context, () => this.drawFrame());
    this.menu = new Menu(context);
    this.lobby = context.table.status === "waiting" ? new Lobby(context, this.chat) : null;
    this.main = h("main", { "data-kept": true }, this.lobby?.element);
    this.element = h("div", { class: "room" });
    if (context.table.yours.length > 0) renewAlerts([context.table.id]);
  }

  /** @param {Update} update */
  handle(update) {
    if (update.type === "table") this.#handleTable(update);
    else if (update.type === "chat") this.chat.add(update.lines);
    else if (update.type === "game") this.#handleGame(update);
    this.drawFrame();
  }

  /** Draws the top bar, the notices and the menu. */
  drawFrame() {
    const { context, menu, chat, play } = this;
    this.element.classList.toggle("tv", !context.isMember);
    patch(this.element, topBar(context, menu, chat, play), this.#notices, this.main);
    patch(
      this.#notices,
      notices(context, () => this.drawFrame()),
    );
    menu.draw();
  }

  /** @param {GameUpdate} update */
  #handleGame(update) {
    if (!this.play) {
      const { input } = this.chat;
      const typing = document.activeElement === input && input.value !== "";
      this.lobby = null;
      this.play = new PlayView(this.context, this.chat);
      this.element.classList.add("playing");
      fill(this.main, this.play.layout.element);
      if (typing) {
        this.play.layout.openSide();
        input.focus();
      }
      this.chat.scrollToEnd();
    }
    this.play.handle(update);
  }

  /** @param {TableUpdate} table */
  #handleTable(table) {
    const { context } = this;
    const before = context.table;
    context.table = table;
    const seated = table.yours.length - before.yours.length;
    if (before.asking.length > table.asking.length && seated <= 0) toast(t("ask.declined"));
    if (seated < 0 && !table.removed) toast(t("lobby.unseated"));
    if (table.asking.length > before.asking.length) hideToast(); // it may tell of the last refusal
    if (seated > 0) renewAlerts([table.id]);
    if (table.status === "waiting" && table.yours.length > 0) bookmarkStart(table.id);
    keepKeysForReload(table.id);
    this.#bringAvatar(table);
    this.#claim(table);
    if (table.tournament && table.club && table.status === "over" && !this.#awaitsRound) {
      const { club } = table;
      this.#awaitsRound = true;
      import("../club/visit.js").then(({ awaitNextRound }) => awaitNextRound(club, this.element), toastError);
    }
    if (table.rematch) {
      followToRematch(table.id, table.rematch);
      // Nobody may be there to tap a spectator's screen.
      if (!before.rematch && !context.isPlayer) location.hash = `t=${table.rematch}`;
    }
    this.chat.refresh();
    this.lobby?.draw();
    this.play?.draw();
  }

  /**
   * Makes this device's seats count for its players.
   * @param {TableUpdate} update
   */
  #claim({ id: table, yours, key_starts, seats, tournament }) {
    // A seat that only a bot has played cannot be claimed yet, so it is tried again when its person is back.
    const marks = yours.map((seat, index) => `${key_starts[index]} ${seats[seat].bot}`);
    const fresh = tournament ? [] : yours.filter((_, index) => !this.#claimed.has(marks[index]));
    for (const mark of marks) this.#claimed.add(mark);
    const held = fresh.map((seat) => ({
      table,
      seat,
      name: String(seats[seat].name),
      claimed: seats[seat].claimed,
    }));
    const retry = () => this.#claimed.clear(); // with the next update
    if (held.length > 0)
      this.context.claimed = this.context.claimed.then(() => claimSeats(held)).catch(retry);
  }

  /**
   * Gives this browser's seat the avatar that its person chose elsewhere.
   * @param {TableUpdate} table
   */
  #bringAvatar({ yours, seats, status }) {
    const [seat, avatar] = [yours[0], ownAvatar()];
    if (yours.length !== 1 || seats[seat].avatar || !avatar || status === "over" || this.#avatarSent) return;
    this.#avatarSent = true;
    this.context.connection.request({ type: "choose_avatar", seat, avatar }).catch(() => {}); // nobody asked
  }
}
