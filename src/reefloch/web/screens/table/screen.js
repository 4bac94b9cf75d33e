// Opens a table's screen: connects to the table, and passes its updates to the view.

import { toastLateRefusal } from "../../components/notices.js";
import { errorPage, toast } from "../../components/overlays.js";
import { fill, h } from "../../dom/elements.js";
import { errorText, t } from "../../i18n/translate.js";
import { loadGame, reloadIfUpgraded } from "../../net/catalogue.js";
import { TableConnection } from "../../net/table-connection.js";
import { keysFor, visit } from "../../storage/keys.js";
import { TableContext } from "./context.js";
import { TableView } from "./table-view.js";

/** @import { Catalogue, GameInfo, Update } from "../../net/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {boolean} sits  whether to take an open seat at once
 * @returns {() => void} a function to call on leaving the screen
 */
export function showTable(root, catalogue, id, sits) {
  /** @type {TableView | null} */
  let view = null;
  let left = false;
  /** Keeps updates in order while one waits for a game's board to load. */
  let arrivals = Promise.resolve();
  fill(root, h("p", { class: "offline", role: "status" }, t("socket.connecting")));
  visit(id);

  /** @param {Update} update */
  async function handle(update) {
    // In the lobby, the host can change the game.
    if (update.type === "table" && update.game !== view?.context.game.name) {
      const info = /** @type {GameInfo} */ (catalogue.games.find(({ name }) => name === update.game));
      const game = await loadGame(info);
      if (left) return;
      if (view) view.context.game = game;
      else {
        view = new TableView(new TableContext(catalogue, game, connection, update));
        fill(root, view.element);
        if (sits) view.lobby?.sitAtOnce();
      }
    }
    if (!left) view?.handle(update);
  }

  function leave() {
    left = true;
    view?.play?.stop(); // which may have a move to send
    connection.close();
  }

  /** @param {unknown} problem */
  function giveUp(problem) {
    leave();
    reloadIfUpgraded();
    fill(root, errorPage(problem));
  }

  const connection = new TableConnection(id, {
    hello: () => ({ keys: keysFor(id), seat: view?.context.watched ?? null }),
    update: (update) => {
      arrivals = arrivals
        .then(() => handle(update))
        .catch((error) => (view ? reportError(error) : giveUp(error)));
      if (view) view.context.handled = arrivals;
    },
    status: () => {
      if (connection.connected && view) reloadIfUpgraded();
      view?.drawFrame();
      view?.play?.draw();
    },
    refused: (problem) => toastLateRefusal(problem, view?.context.textContext),
    farewell: (problem) => (problem.retry ? toast(errorText(problem)) : giveUp(problem)),
  });
  return leave;
}
