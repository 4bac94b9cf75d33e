// Puts a table's screen together.

import { closeDialog, toast } from "../../components/overlays.js";
import { fill, h } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { keysFor, storeKeys } from "../../storage/keys.js";
import { Lobby } from "../lobby/lobby.js";
import { PlayView } from "../play/play-view.js";
import { Chat } from "./chat.js";
import { topBar } from "./menu.js";
import { notices } from "./notices.js";
import { seatList } from "./people.js";

/** @import { TableUpdate, Update } from "../../net/protocol.js" */
/** @import { TableContext } from "./context.js" */

/** Holds the top bar, the notices, and either the lobby or the game, and passes each update to its part. */
export class TableView {
  /** @type {PlayView | null} */
  play = null;

  /** @param {TableContext} context */
  constructor(context) {
    this.context = context;
    this.chat = new Chat(context);
    this.lobby = context.table.status === "waiting" ? new Lobby(context, this.chat) : null;
    this.people = h("div");
    this.notices = h("div");
    this.main = h("main", {}, this.lobby?.element);
    const bar = topBar(context, this.people, this.chat, () => this.play);
    this.element = h("div", { class: "room" }, bar, this.notices, this.main);
  }

  /** @param {Update} update */
  handle(update) {
    if (update.type === "table") this.#handleTable(update);
    else if (update.type === "chat") this.chat.add(update.lines);
    else if (update.type === "game") {
      if (!this.play) {
        if (this.lobby) closeDialog();
        this.lobby = null;
        this.play = new PlayView(this.context, this.chat);
        this.element.classList.add("playing");
        fill(this.main, this.play.layout.element);
        this.chat.scrollToEnd();
      }
      this.play.handle(update);
    }
  }

  drawNotices() {
    patch(this.notices, notices(this.context));
  }

  /** @param {TableUpdate} table */
  #handleTable(table) {
    const { context } = this;
    if (context.table.asking.some((seat) => !table.asking.includes(seat) && !table.yours.includes(seat))) {
      toast(t("ask.declined"));
    }
    if (table.status === "waiting" && table.yours.length < context.table.yours.length)
      toast(t("lobby.unseated"));
    context.table = table;
    // The keys are copied now, so that the home screen lists a rematch even before it is opened.
    if (table.rematch && keysFor(table.rematch).length === 0) storeKeys(table.rematch, keysFor(table.id));
    const mayAsk = context.hintsAreOn && table.yours.length > 0 && table.status !== "over";
    this.element.classList.toggle("no-hints", !mayAsk);
    this.drawNotices();
    patch(this.people, seatList(context));
    this.chat.refresh();
    this.lobby?.draw();
    this.play?.draw();
  }
}
