// Shows whose progress the puzzles count for, on a device with several players, and lets them change.

import { face } from "../../components/players/faces.js";
import { askWho, playingAs } from "../../components/players/who.js";
import { button, h } from "../../dom/elements.js";

/** @import { Player } from "../../storage/players.js" */

export async function changeSolver() {
  if (await askWho()) dispatchEvent(new Event("playerchange"));
}

/** @param {Player[]} players */
export function solverLine([player, other]) {
  return other && playingAs(player, changeSolver);
}

/**
 * Returns the same for the bar above a puzzle.
 * @param {Player[]} players
 * @param {() => unknown} change
 */
export function solverButton([player, other], change) {
  return other && button([face(player), h("bdi", {}, player.name)], change, { class: "solver" });
}
