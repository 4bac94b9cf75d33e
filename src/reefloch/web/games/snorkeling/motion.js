// Animates Snorkeling's moves.

import { playSound } from "../../components/sounds.js";
import { cardBack, cardFace } from "./cards.js";

/** @import { Motion } from "../../dom/motion.js" */
/** @import { SnorkelingScene } from "./choices.js" */

/**
 * Flies the cards and counts up the scores. Divers rise and sink by a CSS transition.
 * @param {SnorkelingScene} scene
 * @param {Motion} motion
 */
export function animate({ news, position, previous }, motion) {
  for (const { code, seat, card, target, points, score } of news) {
    const own = seat === position.seat;
    const hand = own ? `card ${card}` : `hand ${seat}`;
    /** @type {(from: string, to: string, isNew: boolean) => void} */
    const send = (from, to, isNew) => {
      motion.fly(card ? cardFace(card) : cardBack(), from, to);
      if (isNew) motion.appear(to, 1, 0);
    };
    if (code === "played") send(hand, "centre", true);
    if (code === "placed") send(hand, `pile ${target}`, true);
    if (code === "drew") send("deck", hand, own && !previous?.hand?.includes(card));
    if (code === "took_back") send(`pile ${seat}`, hand, own);
    if (code === "reshuffled") motion.fly(cardBack(), "centre", "deck");
    if (code === "scored") motion.count(`score ${seat}`, score - points, 2);
    if (code === "placed" || code === "took_back") playSound("bubble");
  }
}
