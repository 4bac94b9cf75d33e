// A replay's screen: fetches the game, and hands it to the cinema.

import { deadEnd } from "../../components/overlays.js";
import { fill } from "../../dom/elements.js";
import { Teller } from "../../i18n/game-text.js";
import { t } from "../../i18n/translate.js";
import { call } from "../../net/api.js";
import { loadGame } from "../../net/catalogue.js";
import { Tape } from "./cursor.js";
import { Cinema } from "./replay-view.js";

/** @import { Catalogue, GameInfo, Replay } from "../../types.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {URLSearchParams} fragment
 * @returns {() => void} what to do on leaving
 */
export function showReplay(root, catalogue, fragment) {
  /** @type {Cinema | undefined} */
  let cinema;
  async function open() {
    const id = encodeURIComponent(fragment.get("r") ?? "");
    const viewpoint = fragment.get("seat")?.match(/^\d$/)?.[0] ?? "all";
    /** @type {Replay} */
    const replay = await call(`api/replays/${id}?seat=${viewpoint}`);
    const game = await loadGame(
      /** @type {GameInfo} */ (catalogue.games.find(({ name }) => name === replay.game)),
    );
    if (!root.isConnected) return;
    const seats = replay.names.map((name, seat) => ({
      name: name ?? t("setup.seat", { number: seat + 1 }),
      person: replay.people[seat],
    }));
    const tape = new Tape(id, replay, viewpoint);
    cinema = new Cinema(
      tape,
      new Teller(
        game,
        () => seats,
        () => null,
      ),
    );
    fill(root, cinema.element);
    if (fragment.has("review")) cinema.frame.toggleSide();
    cinema.go(tape.indexAt(Number(fragment.get("at"))));
  }
  open().catch((problem) => fill(root, deadEnd(problem)));
  return () => cinema?.stop();
}
