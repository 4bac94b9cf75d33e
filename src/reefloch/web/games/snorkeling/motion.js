// Animates Snorkeling's moves.

import { playSound } from "../../components/sounds.js";
import { cardBack, cardFace } from "./pieces.js";

/** @import { Motion } from "../../dom/motion.js" */
/** @import { SnorkelingScene } from "./choices.js" */

/**
 * Flies the cards and counts up the scores. Divers rise and sink by a CSS transition.
 * @param {SnorkelingScene} scene
 * @param {Motion} motion
 */
export function animate({ news, position, previous }, motion) {
  /** @type {(seat: number, card: string | null) => string} */
  const hand = (seat, card) => (seat === position.seat ? `card ${card}` : `hand ${seat}`);
  /** @type {(card: string | null, from: string, to: string, isNew: boolean) => void} */
  const send = (card, from, to, isNew) => {
    motion.fly(card ? cardFace(card) : cardBack(), from, to);
    if (isNew) motion.appear(to, 1, 0);
  };
  for (const fact of news) {
    switch (fact.code) {
      case "played":
        send(fact.card, hand(fact.seat, fact.card), "centre", true);
        break;
      case "placed":
        send(fact.card, hand(fact.seat, fact.card), `pile ${fact.target}`, true);
        playSound("bubble");
        break;
      case "drew": {
        const isNew = fact.seat === position.seat && !previous?.hand?.some((card) => card === fact.card);
        send(fact.card, "deck", hand(fact.seat, fact.card), isNew);
        break;
      }
      case "took_back":
        send(fact.card, `pile ${fact.seat}`, hand(fact.seat, fact.card), fact.seat === position.seat);
        playSound("bubble");
        break;
      case "reshuffled":
        send(null, "centre", "deck", false);
        break;
      case "scored":
        motion.count(`score ${fact.seat}`, fact.score - fact.points, 2);
    }
  }
}
