// A table's screen: connects, and hands what arrives to the lobby or the game.

import { loadGame, reloadIfUpgraded } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { keepKeys, keysFor } from "../lib/memory.js";
import { closeDialog, deadEnd, toast } from "../lib/overlays.js";
import { explain, t } from "../lib/words.js";
import { Chat } from "./chat.js";
import { Lobby } from "./lobby.js";
import { topBar } from "./menu.js";
import { notices } from "./notices.js";
import { seatList } from "./people.js";
import { Play } from "./play.js";
import { Socket } from "./socket.js";
import { Visit } from "./visit.js";

/** @import { Catalogue, GameInfo, TableUpdate, Update } from "../types.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {string} id
 * @returns {() => void} what to do on leaving
 */
export function showTable(root, catalogue, id) {
  /** @type {Room | null} */
  let room = null;
  let left = false;
  /** Updates wait their turn behind the first, which loads the game's board. */
  let arrivals = Promise.resolve();
  const offline = h("p", { class: "offline", role: "status" }, t("socket.connecting"));
  fill(root, offline);
  keepKeys(id, keysFor(id));

  /** @param {Update} update */
  async function take(update) {
    if (!room && update.type === "table") {
      const info = /** @type {GameInfo} */ (catalogue.games.find(({ name }) => name === update.game));
      const game = await loadGame(info);
      if (left) return;
      room = new Room(new Visit(catalogue, game, socket, update));
      fill(root, room.element, offline);
    }
    if (!left) room?.take(update);
  }

  /** @param {unknown} problem */
  function giveUp(problem) {
    reloadIfUpgraded();
    fill(root, deadEnd(problem));
  }

  const socket = new Socket(id, {
    hello: () => ({ keys: keysFor(id), seat: room?.visit.watched ?? null }),
    update: (update) => {
      arrivals = arrivals
        .then(() => take(update))
        .catch((error) => (room ? reportError(error) : giveUp(error)));
    },
    status: () => {
      offline.hidden = socket.connected;
      offline.textContent = t("socket.reconnecting");
      if (socket.connected && room) reloadIfUpgraded();
    },
    farewell: (problem) => ("retry" in problem && problem.retry ? toast(explain(problem)) : giveUp(problem)),
  });
  return () => {
    left = true;
    socket.close();
    room?.play?.stop();
  };
}

class Room {
  /** @type {Play | null} */
  play = null;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.chat = new Chat(visit);
    this.lobby = visit.table.status === "waiting" ? new Lobby(visit, this.chat) : null;
    this.people = h("div");
    this.notices = h("div", { class: "notices" });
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
        fill(this.main, this.play.element);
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
    this.element.classList.toggle("no-hints", !visit.hintsAreOn || table.status === "over");
    fill(this.notices, notices(visit));
    fill(this.people, seatList(visit));
    this.chat.refresh();
    this.lobby?.draw();
    this.play?.draw();
  }
}
