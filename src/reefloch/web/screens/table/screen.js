// Opens a table's screen: connects to the table, and passes its updates to the view.

import { toastLateRefusal } from "../../components/notices.js";
import { errorPage, toast } from "../../components/overlays.js";
import { fill, h } from "../../dom/elements.js";
import { errorText, t } from "../../i18n/translate.js";
import { loadGame, reloadIfUpgraded } from "../../net/catalogue.js";
import { loadProfiles } from "../../net/players.js";
import { TableConnection } from "../../net/table-connection.js";
import { summariesOf } from "../../net/tables.js";
import { keysFor, ownTables, visit } from "../../storage/keys.js";
import { TableContext } from "./room/context.js";
import { TableView } from "./view.js";

/** @import { Catalogue, GameInfo, Update } from "../../net/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {string} id
 * @param {string} [club]  whose member on this device takes an open seat at once
 * @returns {() => void} a function to call on leaving the screen
 */
export function showTable(root, catalogue, id, club) {
  /** @type {TableView | null} */
  let view = null;
  const left = new AbortController();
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
      if (left.signal.aborted) return;
      if (view) view.context.game = game;
      else {
        view = new TableView(new TableContext(catalogue, game, connection, update));
        fill(root, view.element);
        if (club) view.lobby?.sitAsMember(club);
      }
    }
    if (!left.signal.aborted) view?.handle(update);
  }

  /** Looks for keys that this browser lacks: a player may have them, or the table may be a rematch. */
  async function findOwnSeats() {
    await Promise.allSettled([loadProfiles(), summariesOf(ownTables())]);
    if (left.signal.aborted) return;
    visit(id);
    connection.presentKeys();
    view?.redraw();
  }

  function leave() {
    left.abort();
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
  // Another tab may have sat down, or opened a private link.
  addEventListener("storage", () => connection.presentKeys(), { signal: left.signal });
  if (keysFor(id).length === 0) findOwnSeats();
  return leave;
}
