// Describes the moves that the coach suggests, and finds them on the board.

/**
 * Returns a move as a phrase.
 * @param {string} move
 * @param {import("../../i18n/translate.js").Say} say
 */
export function describe(move, say) {
  const [verb, card, target] = move.split(" ");
  return say(`move.${verb}`, { card, target: Number(target) });
}

/**
 * Returns the `data-key` of the element to tap next to make `move`.
 * @param {import("./choices.js").SnorkelingScene} scene
 * @param {string} move
 */
export function keyFor({ picked }, move) {
  const [verb, card, target] = move.split(" ");
  if (verb === "end") return "end";
  return verb === "place" && picked.diver === undefined ? `diver ${target}` : `card ${card}`;
}

/**
 * Returns the `data-key` of each button that a move takes, such as its card and the diver that it pushes.
 * @param {string} move
 */
export function keysOf(move) {
  const [verb, card, target] = move.split(" ");
  if (verb === "end") return ["end"];
  return verb === "place" ? [`card ${card}`, `diver ${target}`] : [`card ${card}`];
}
