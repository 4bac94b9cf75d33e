// Everything on a table's screen: the bar, the notices, and the lobby or the game.

import { closeDialog, toast } from "../../components/overlays.js";
import { fill, h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { keepKeys, keysFor } from "../../storage/local.js";
import { Lobby } from "../lobby/lobby.js";
import { Play } from "../play/play-view.js";
import { Chat } from "./chat.js";
import { topBar } from "./menu.js";
import { notices } from "./notices.js";
import { seatList } from "./people.js";

/** @import { TableUpdate, Update } from "../../types.js" */
/** @import { Visit } from "./context.js" */

export class Room {
  /** @type {Play | null} */
  play = null;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.chat = new Chat(visit);
    this.lobby = visit.table.status === "waiting" ? new Lobby(visit, this.chat) : null;
    this.people = h("div");
    this.notices = h("div");
    this.main = h("main", {}, this.lobby?.element);
    const bar = topBar(visit, this.people, this.chat, () => this.play);
    this.element = h("div", { class: "room" }, bar, this.notices, this.main);
  }

  /** @param {Update} update */
  take(update) {
    if (update.type === "table") this.#seat(update);
    else if (update.type === "chat") this.chat.add(update.lines);
    else if (update.type === "game") {
      if (!this.play) {
        if (this.lobby) closeDialog();
        this.lobby = null;
        this.play = new Play(this.visit, this.chat);
        this.element.classList.add("playing");
        fill(this.main, this.play.frame.element);
        this.chat.scrollToEnd();
      }
      this.play.take(update);
    }
  }

  /** @param {TableUpdate} table */
  #seat(table) {
    const { visit } = this;
    if (visit.table.asking.some((seat) => !table.asking.includes(seat) && !table.yours.includes(seat))) {
      toast(t("ask.declined"));
    }
    if (table.status === "waiting" && table.yours.length < visit.table.yours.length)
      toast(t("lobby.unseated"));
    visit.table = table;
    // Kept at once, so that the home page lists a rematch that this player has not opened yet.
    if (table.rematch && keysFor(table.rematch).length === 0) keepKeys(table.rematch, keysFor(table.id));
    const mayAsk = visit.hintsAreOn && table.yours.length > 0 && table.status !== "over";
    this.element.classList.toggle("no-hints", !mayAsk);
    fill(this.notices, notices(visit));
    fill(this.people, seatList(visit));
    this.chat.refresh();
    this.lobby?.draw();
    this.play?.draw();
  }
}
