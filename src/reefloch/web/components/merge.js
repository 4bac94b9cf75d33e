// Asks whether two of this device's players are one person, and merges them if so.

import { button, h } from "../dom/elements.js";
import { resembles } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { mergePlayers } from "../net/players.js";
import { areDifferent, devicePlayers, isSame, makeCurrent, markDifferent } from "../storage/players.js";
import { faceTile, faceTiles, playerLabel } from "./faces.js";
import { stackDialog, toast, toastError } from "./overlays.js";

/** @import { Child } from "../dom/elements.js" */
/** @import { Player } from "../storage/players.js" */

/**
 * Returns the device's other players, those with a similar name first.
 * @param {Player} player
 */
export function othersThan(player) {
  const likeness = (/** @type {Player} */ each) => Number(resembles(each.name, player.name));
  return devicePlayers()
    .filter((each) => !isSame(each, player))
    .sort((one, other) => likeness(other) - likeness(one));
}

/**
 * Returns the others whose names are similar, unless they are known to be different people.
 * @param {Player} player
 */
export function likelyDoubles(player) {
  return othersThan(player).filter(
    (each) => resembles(each.name, player.name) && !areDifferent(each, player),
  );
}

/**
 * Opens a dialog, and resolves with the answer that its content gives, or with null if it is closed.
 * @template T
 * @param {(answer: (value: T | null) => void) => Child[]} content
 * @returns {Promise<T | null>}
 */
function ask(content) {
  return new Promise((resolve) => {
    const answer = (/** @type {T | null} */ value) => {
      resolve(value);
      close();
    };
    const { dialog, close } = stackDialog(t("merge"), ...content(answer));
    dialog.addEventListener("close", () => resolve(null));
  });
}

/**
 * Asks whether a player is also one of these others. Resolves once that is settled, with the merged player if any.
 * @param {Player} player
 * @param {Player[]} others
 */
export async function offerMerge(player, others) {
  if (others.length === 0) return null;
  /** @type {Player | null} */
  const other = await ask((answer) => {
    const deny = () => {
      markDifferent(player, others);
      answer(null);
    };
    return [
      playerLabel(player),
      h("p", {}, t(others.length > 1 ? "merge.which" : "merge.this", player)),
      faceTiles(others.map((each) => faceTile(each, () => answer(each), {}, true))),
      button(t("merge.different"), deny),
    ];
  });
  return other && confirmMerge(player, other);
}

/**
 * Asks which name stays, and merges two players. Resolves with the one who is left, or null if it was called off.
 * @param {Player[]} pair
 * @returns {Promise<Player | null>}
 */
export function confirmMerge(...pair) {
  pair.sort((one, other) => (other.games ?? 0) - (one.games ?? 0));
  let kept = 0;
  return ask((answer) => {
    const choose = (/** @type {number} */ index) => {
      kept = index;
      for (const [each, tile] of tiles.entries()) tile.setAttribute("aria-pressed", String(each === kept));
    };
    const tiles = pair.map((player, index) => faceTile(player, () => choose(index), {}, true));
    choose(kept);
    const merge = async () => {
      const merged = await mergePlayers(pair[kept], pair[1 - kept]).catch(toastError);
      if (!merged) return;
      makeCurrent(merged);
      toast(t("merge.done", merged));
      answer(merged);
    };
    return [
      h("p", { class: "lead" }, t("merge.name")),
      faceTiles(tiles),
      h("p", {}, t("merge.help")),
      h(
        "div",
        { class: "segments" },
        button(t("cancel"), () => answer(null)),
        button(t("merge.now"), merge, { class: "primary" }),
      ),
    ];
  });
}
