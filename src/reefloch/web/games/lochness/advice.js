// Describes the moves that the coach suggests, and finds them on the board.

import { heldCamera, worthOf } from "./choices.js";

/** @import { Say } from "../../i18n/translate.js" */
/** @import { LochNessScene, StartedPosition } from "./choices.js" */

const TIMES_A_GUESS = 1.5; // how much likelier than by chance a value must be, to be worth naming

/**
 * Returns a move as a phrase.
 * @param {string} move
 * @param {Say} say
 * @param {StartedPosition} [position]
 */
export function describe(move, say, position) {
  const [verb, value, island, back] = move.split(" ");
  if (move === "photo deck") return say("move.blind");
  if (verb === "peek" && position) {
    const target = position.cards[Number(value) - 1].seat;
    return say(target === null ? "move.peek_dummy" : "move.peek_at", { target });
  }
  const points = position ? worthOf({ position }, value) : Number(value);
  const camera = island && points !== Number(value) ? say("move.raised", { camera: value, points }) : value;
  if (island) return say(back ? "move.back" : "move.camera", { camera, island });
  return say(`move.${verb}`, { value, action: value, part: value });
}

/**
 * Returns the `data-key` of the element to tap next to make `move`.
 * @param {LochNessScene} scene
 * @param {string} move
 */
export function keyFor(scene, move) {
  const [verb, camera, island] = move.split(" ");
  if (!island) return verb === "block" ? move.replace(verb, "island") : move;
  return heldCamera(scene) === camera ? `island ${island}` : `camera ${camera}`;
}

/**
 * Returns the `data-key` of a move's button. A camera's move has none, as the loch draws an arrow for it.
 * @param {string} move
 */
export function keysOf(move) {
  return move.split(" ")[2] ? [] : [move];
}

/**
 * Returns the likeliest value of a face-down card with its chance, if that stands out from a guess.
 * @param {LochNessScene} scene
 * @param {number} number  which card, from 1
 */
export function suggested({ outlook }, number) {
  const odds = Object.entries(outlook?.clues?.find((clue) => clue.number === number)?.odds ?? {});
  const [value, chance] = odds.sort(([, one], [, other]) => other - one)[0] ?? [];
  const standsOut = odds.length === 1 || chance * odds.length >= TIMES_A_GUESS;
  return standsOut ? { value, percent: percentOf(chance) } : null;
}

/**
 * Says what each rival's cameras suggest about their face-down cards.
 * @param {LochNessScene} scene
 */
export function deductions(scene) {
  const clues = scene.outlook?.clues ?? [];
  return [...new Set(clues.map((clue) => clue.seat))].map((seat) => {
    const guesses = clues.flatMap((clue) => (clue.seat === seat && suggested(scene, clue.number)) || []);
    const cards = guesses.map((guess) => scene.say("clue.card", guess));
    return scene.say(cards.length > 0 ? "clue.likely" : "clue.none", { seat, cards });
  });
}

/**
 * Returns a chance in percent. Only a certainty is 100.
 * @param {number} chance
 */
export function percentOf(chance) {
  return chance < 1 ? Math.min(99, Math.round(100 * chance)) : 100;
}
