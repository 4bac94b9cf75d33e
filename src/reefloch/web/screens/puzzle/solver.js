// Shows whose progress the puzzles count for, on a device with several players, and lets them change.

import { face } from "../../components/faces.js";
import { askWho, playingAs } from "../../components/who.js";
import { button, h } from "../../dom/elements.js";
import { devicePlayers } from "../../storage/players.js";

async function change() {
  if (await askWho()) dispatchEvent(new Event("playerchange"));
}

export function solverLine() {
  const [player, other] = devicePlayers();
  return other && playingAs(player, change);
}

/** Returns the same for the bar above a puzzle. */
export function solverButton() {
  const [player, other] = devicePlayers();
  return other && button([face(player), h("bdi", {}, player.name)], change, { class: "solver" });
}
