// Opens a replay's screen: fetches the game, and passes it to the view.

import { GameText } from "../../components/game-text.js";
import { errorPage } from "../../components/overlays.js";
import { fill } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { getReplay, getShareableReplay, tablesAreLocal } from "../../net/api.js";
import { loadGame } from "../../net/catalogue.js";
import { ReplayCursor } from "./cursor.js";
import { keepOwnMistakes } from "./own-mistakes.js";
import { ReplayView } from "./view.js";

/** @import { Catalogue, GameInfo } from "../../net/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {Map<string, string>} fragment
 * @returns {() => void} a function to call on leaving the screen
 */
export function showReplay(root, catalogue, fragment) {
  /** @type {ReplayView | undefined} */
  let view;
  async function open() {
    const named = fragment.get("r") ?? "";
    // People share the address bar too, so it must not keep the table's own id.
    const { id } = tablesAreLocal() ? { id: named } : await getShareableReplay(named);
    const viewpoint = fragment.get("seat")?.match(/^\d$/)?.[0] ?? "all";
    const replay = await getReplay(id, viewpoint);
    const game = await loadGame(
      /** @type {GameInfo} */ (catalogue.games.find(({ name }) => name === replay.game)),
    );
    if (!root.isConnected) return;
    const seats = replay.names.map((name, seat) => ({
      name: name ?? t("setup.seat", { number: seat + 1 }),
      person: replay.people[seat],
      avatar: replay.avatars[seat],
    }));
    const cursor = new ReplayCursor(id, replay, viewpoint, game.board.RECAP);
    /** @param {string} name */
    const seatsIn = (name) => [...(fragment.get(name) ?? "")].map(Number).filter((seat) => seat in seats);
    // Whose game it is outlasts a reload, but stays out of an address that may be shared.
    const { own = seatsIn("own"), table = named } = history.state ?? {};
    history.replaceState({ ...history.state, own, table }, "");
    const [about = Math.max(0, replay.people.indexOf(true))] = [...seatsIn("about"), ...own];
    view = new ReplayView(
      cursor,
      new GameText(
        game,
        () => seats,
        () => null,
      ),
      (review) => keepOwnMistakes(table, id, own, review),
      about,
    );
    fill(root, view.element);
    if (fragment.has("review")) view.layout.openSide();
    view.go(cursor.indexAt(Number(fragment.get("at")), fragment.has("recap")));
  }
  open().catch((problem) => fill(root, errorPage(problem)));
  return () => view?.stop();
}
