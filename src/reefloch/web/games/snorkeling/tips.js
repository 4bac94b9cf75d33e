// What a guided game says, and points at.

import { placements, plays } from "./choices.js";

/** @import { Reef } from "./choices.js" */

/** @param {Reef} scene */
export function tip(scene) {
  const { position, picked, say } = scene;
  const push = placements(scene).find(({ card }) => !picked.card || card === picked.card);
  const card = Object.keys(picked).length === 0 && cardToPlay(scene);
  if (card) {
    const [colour, value] = position.centre;
    const text = say(card[0] === colour ? "tip.colour" : "tip.higher", { card, colour, value });
    return { text, key: `card ${card}` };
  }
  if (push) {
    const values = { target: push.seat, depth: position.divers[push.seat].depth, value: push.card[1] };
    if (picked.diver !== undefined) return { text: say("hint.pick_card", values), key: `card ${push.card}` };
    return { text: say(values.depth === 1 ? "tip.beach" : "tip.push", values), key: `diver ${push.seat}` };
  }
  if (position.ending === "dive") return { text: say("tip.dive"), key: "end" };
  if (plays(scene).length > 0) return { text: say("tip.keep", { value: neededForPush(scene) }), key: "end" };
  const lacking = position.has_played || position.divers.some(({ depth }) => depth === 1);
  return { text: say(lacking ? "tip.wait" : "tip.draw", { value: neededForPush(scene) }), key: "end" };
}

/** A guided game has two divers. @param {Reef} scene */
function neededForPush({ position }) {
  return position.divers.filter((_, seat) => seat !== position.seat)[0].depth - 1;
}

/** Any card but the one that is needed for a push. @param {Reef} scene */
function cardToPlay(scene) {
  const fitting = scene.position.hand?.filter((card) => Number(card[1]) === neededForPush(scene)) ?? [];
  return plays(scene).find((card) => fitting.length > 1 || card !== fitting[0]);
}
