// A table's screen: connects, and hands what arrives to the room.

import { deadEnd, toast } from "../../components/overlays.js";
import { fill, h } from "../../dom/elements.js";
import { explain, t } from "../../i18n/translate.js";
import { loadGame, reloadIfUpgraded } from "../../net/catalogue.js";
import { Socket } from "../../net/table-connection.js";
import { keepKeys, keysFor } from "../../storage/local.js";
import { Visit } from "./context.js";
import { Room } from "./table-view.js";

/** @import { Catalogue, GameInfo, Update } from "../../types.js" */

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

  function leave() {
    left = true;
    socket.close();
    room?.play?.stop();
  }

  /** @param {unknown} problem */
  function giveUp(problem) {
    leave();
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
  return leave;
}
