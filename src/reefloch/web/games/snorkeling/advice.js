// The coach's moves, in words and on the board.

/**
 * @param {string} move
 * @param {import("../../i18n/translate.js").Say} say
 */
export function describe(move, say) {
  const [verb, card, target] = move.split(" ");
  return say(`move.${verb}`, { card, target: Number(target) });
}

/**
 * @param {import("./choices.js").Reef} scene
 * @param {string} move
 */
export function keyFor({ picked }, move) {
  const [verb, card, target] = move.split(" ");
  if (verb === "end") return "end";
  return verb === "place" && picked.diver === undefined ? `diver ${target}` : `card ${card}`;
}
