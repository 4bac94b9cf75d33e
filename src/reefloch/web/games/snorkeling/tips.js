// Chooses the tips of a guided game of Snorkeling.

import { placements, plays } from "./choices.js";

/** @import { SnorkelingScene } from "./choices.js" */

const FIRST_DEPTH = 3; // the rival's depth at the start of a guided game

/**
 * Returns what to tell the player now, and the `data-key` to point at.
 * @param {SnorkelingScene} scene
 */
export function tip(scene) {
  const { position, picked, say } = scene;
  const card = Object.keys(picked).length === 0 && cardToPlay(scene);
  if (card) {
    const [colour, value] = position.centre;
    const text = say(card[0] === colour ? "tip.colour" : "tip.higher", { card, colour, value });
    return { text, key: `card ${card}` };
  }
  const push = placements(scene).find(({ card }) => !picked.card || card === picked.card);
  if (push) {
    const values = { target: push.seat, depth: rivalsDepth(scene), value: push.card[1] };
    if (picked.diver !== undefined) return { text: say("hint.pick_card", values), key: `card ${push.card}` };
    return { text: say(values.depth === 1 ? "tip.beach" : "tip.push", values), key: `diver ${push.seat}` };
  }
  if (position.ending === "dive") return { text: say("tip.dive"), key: "end" };
  if (position.has_played) return { text: say("tip.end"), key: "end" };
  return { text: say(plays(scene).length > 0 ? "tip.keep" : "tip.draw"), key: "end" };
}

/**
 * Returns the other diver's depth. A guided game has only two.
 * @param {SnorkelingScene} scene
 */
function rivalsDepth({ position }) {
  return position.divers.filter((_, seat) => seat !== position.seat)[0].depth;
}

/**
 * Returns a card to suggest that no push will need. Only the first turn suggests a second card, to teach the
 * rule of one higher.
 * @param {SnorkelingScene} scene
 */
function cardToPlay(scene) {
  const { hand, centre, has_played } = scene.position;
  const depth = rivalsDepth(scene);
  /** @param {string} card */
  const isSpare = (card) =>
    Number(card[1]) >= depth || Number(hand?.filter((each) => each[1] === card[1]).length) > 1;
  const spare = plays(scene).filter(isSpare);
  const higher = spare.find((card) => card[0] !== centre[0]);
  if (has_played) return depth === FIRST_DEPTH && higher;
  return spare.find((card) => card[0] === centre[0]) ?? higher;
}
