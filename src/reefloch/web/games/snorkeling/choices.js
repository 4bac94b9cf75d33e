// What a tap means. The legal moves come from the server; this only matches taps to them.

/** @import { Scene } from "../../types.js" */

/**
 * @typedef {{depth: number, pile: string[], hand_size: number, known_cards: string[]}} Diver
 * @typedef {Scene<{deck: number, centre: string, hand: string[] | null, divers: Diver[],
 *   has_played: boolean, conditions: string[]}>} Reef
 */

/** @param {Reef} scene */
export function placements({ moves }) {
  const parts = moves.map((move) => move.split(" ")).filter(([verb]) => verb === "place");
  return parts.map(([, card, seat]) => ({ card, seat: Number(seat) }));
}

/**
 * @param {Reef} scene
 * @param {string} card
 */
export function cardIsUsable(scene, card) {
  const { diver } = scene.picked;
  if (diver !== undefined) return scene.moves.includes(`place ${card} ${diver}`);
  return scene.moves.includes(`play ${card}`) || placements(scene).some((move) => move.card === card);
}

/**
 * @param {Reef} scene
 * @param {number} seat
 */
export function cardsFor(scene, seat) {
  const { card } = scene.picked;
  const fitting = placements(scene).filter((move) => move.seat === seat && (!card || move.card === card));
  return fitting.map((move) => move.card);
}

/**
 * @param {Reef} scene
 * @param {string} card
 */
export function tapCard(scene, card) {
  const { picked, moves } = scene;
  if (picked.diver !== undefined) scene.play(`place ${card} ${picked.diver}`);
  else if (picked.card === card) scene.pick({});
  else if (!moves.includes(`play ${card}`) && cardIsUsable(scene, card)) scene.pick({ card });
  else scene.play(`play ${card}`);
}

/**
 * @param {Reef} scene
 * @param {number} seat
 */
export function tapDiver(scene, seat) {
  const { picked, position } = scene;
  const cards = cardsFor(scene, seat);
  // A 0 ends the round and cannot be undone, so it always takes a second tap.
  const obvious = cards.length === 1 && position.divers[seat].depth > 1;
  if (picked.card) scene.play(`place ${picked.card} ${seat}`);
  else if (picked.diver === seat) scene.pick({});
  else if (cards.length > 0 && !obvious) scene.pick({ diver: seat });
  else if (position.hand?.length) scene.play(`place ${cards[0] ?? position.hand[0]} ${seat}`);
}

/** @param {Reef} scene */
export function prompt(scene) {
  const { picked, moves, position, say } = scene;
  if (picked.card) return say("hint.pick_diver", { card: picked.card });
  if (picked.diver !== undefined) return say("hint.pick_card", { seat: picked.diver });
  const plays = moves.filter((move) => move.startsWith("play")).map((move) => move.split(" ")[1]);
  if (placements(scene).length > 0) return say(plays.length > 0 ? "hint.play_or_push" : "hint.push");
  if (plays.length === 0) return say(position.has_played ? "hint.done" : "hint.nothing");
  const colour = position.centre[0];
  const higher = plays.find((card) => card[0] !== colour)?.[1];
  const sameColour = plays.some((card) => card[0] === colour);
  const byColour = sameColour && position.conditions.includes("colour");
  if (!byColour) return say("hint.higher", { higher: plays[0][1] });
  return say(higher ? "hint.play" : "hint.colour", { colour, higher });
}
