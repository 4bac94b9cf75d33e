// Puts a table's screen together.

import { hideToast, toast, toastError } from "../../components/overlays.js";
import { returnRequests } from "../../components/return-requests.js";
import { fill, h } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { claimSeats } from "../../net/claims.js";
import { loadProfiles } from "../../net/players.js";
import { renewAlerts } from "../../net/push.js";
import { followToRematch, keepKeysForReload } from "../../storage/keys.js";
import { playerWithId } from "../../storage/players.js";
import { Lobby } from "./lobby/lobby.js";
import { bookmarkStart } from "./play/bookmark.js";
import { PlayView } from "./play/view.js";
import { Chat } from "./room/chat.js";
import { Menu, topBar } from "./room/menu.js";
import { notices } from "./room/notices.js";

/** @import { ChatUpdate, GameUpdate, TableUpdate, Update } from "../../net/protocol.js" */
/** @import { TableContext } from "./room/context.js" */

/** Holds the top bar, the notices, and either the lobby or the game, and passes each update to its part. */
export class TableView {
  /** @type {PlayView | null} */
  play = null;
  /** Marks the seats that have been claimed. */
  #claimed = new Set();
  #awaitsRound = false;
  #notices = h("div", { class: "notices", "data-kept": true });
  #returnRequests = returnRequests();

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
    else if (update.type === "chat") this.#handleChat(update);
    else if (update.type === "game") this.#handleGame(update);
    this.drawFrame();
  }

  /** Draws the top bar, the notices and the menu. */
  drawFrame() {
    const { context, menu, chat, play } = this;
    this.element.classList.toggle("tv", !context.isMember && context.table.reclaimable.length === 0);
    patch(this.element, topBar(context, menu, chat, play), this.#notices, this.main);
    patch(
      this.#notices,
      this.#returnRequests,
      notices(context, () => this.drawFrame()),
    );
    menu.draw();
  }

  /** @param {ChatUpdate} update */
  #handleChat(update) {
    const timeouts = update.lines.filter(({ code }) => code === "timed_out");
    for (const { name } of timeouts) this.context.timedOut.add(name);
    this.chat.add(update);
    if (timeouts.length > 0) this.play?.draw();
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
    if (seated < 0 && !table.removed && table.reclaimable.length === 0) toast(t("lobby.unseated"));
    if (table.asking.length > before.asking.length) hideToast(); // it may tell of the last refusal
    if (seated > 0) renewAlerts([table.id]);
    if (table.status === "waiting" && table.yours.length > 0) bookmarkStart(table.id);
    keepKeysForReload(table.id);
    this.#claim(table);
    if (table.tournament && table.club && table.status === "over" && !this.#awaitsRound) {
      const { club } = table;
      this.#awaitsRound = true;
      import("../../components/club-visit.js").then(
        ({ awaitNextRound }) => awaitNextRound(club, this.element),
        toastError,
      );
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
   * Claims this device's seats, and its guest's place, for their players.
   * @param {TableUpdate} update
   */
  #claim({ id: table, yours, seats }) {
    const { context } = this;
    const { guest } = context;
    const own = [
      ...yours.map((seat) => ({ ...seats[seat], seat, keys: [context.keyOf(seat)] })),
      ...(guest?.player
        ? [{ ...guest, seat: 0, bot: null, claimed: true, keys: [context.keyOf(null)] }]
        : []),
    ];
    // A seat that only a bot has played cannot be claimed yet, so it is tried again when its person is back.
    const mark = (/** @type {(typeof own)[number]} */ { keys, bot, player }) => `${keys} ${bot} ${player}`;
    const fresh = own.filter((each) => each.keys[0] && !this.#claimed.has(mark(each)));
    if (fresh.length === 0) return;
    for (const each of fresh) this.#claimed.add(mark(each));
    const claim = async () => {
      // A player's id is not known until their profile has been loaded, and changes when they are merged.
      if (fresh.some(({ player }) => player && !playerWithId(player))) {
        await loadProfiles();
        this.redraw();
      }
      await claimSeats(fresh.map((each) => ({ ...each, table })));
    };
    const retry = () => this.#claimed.clear(); // with the next update
    context.claimed = context.claimed.then(claim).catch(retry);
  }

  /** Draws what shows this device's players, after those have changed. */
  redraw() {
    if (!this.element.isConnected) return;
    this.drawFrame();
    this.lobby?.draw();
  }
}
