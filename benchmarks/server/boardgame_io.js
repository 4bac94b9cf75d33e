// Serves a small Snorkeling on boardgame.io, in memory, as the baseline of the benchmark `lean`.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

const CARDS = [..."RYGBP"].flatMap((colour) => [0, 1, 2, 3, 4].flatMap((n) => Array(3).fill(colour + n)));
const TARGET = 99;

const valueOn = (card) => Number(card[1]);
const depth = (pile) => 5 - pile.length;

function deal(G, random) {
  G.deck = random.Shuffle(CARDS);
  G.hands = G.scores.map(() => G.deck.splice(0, 5));
  G.piles = G.scores.map(() => []);
  G.centre = [G.deck.pop()];
  return Object.assign(G, { hasPlayed: false, placedOn: [] });
}

function draw(G, random, hand) {
  if (!G.deck.length) G.deck = random.Shuffle(G.centre.splice(0, G.centre.length - 1));
  if (G.deck.length) hand.push(G.deck.pop());
}

const moves = {
  play({ G, playerID }, card) {
    const [hand, top] = [G.hands[playerID], G.centre.at(-1)];
    const follows = card[0] === top[0] || valueOn(card) === valueOn(top) + 1;
    if (!hand.includes(card) || !follows || G.placedOn.length) return INVALID_MOVE;
    G.centre.push(...hand.splice(hand.indexOf(card), 1));
    G.hasPlayed = true;
  },
  place({ G, playerID, random, events }, card, seat) {
    const hand = G.hands[playerID];
    const open = G.hasPlayed && seat !== Number(playerID) && !G.placedOn.includes(seat);
    if (!open || !hand.includes(card) || valueOn(card) !== depth(G.piles[seat]) - 1) return INVALID_MOVE;
    G.piles[seat].push(...hand.splice(hand.indexOf(card), 1));
    G.placedOn.push(seat);
    if (valueOn(card) === 0) {
      G.scores = G.scores.map((score, each) => score + depth(G.piles[each]));
      deal(G, random);
      events.endTurn();
    }
  },
  end({ G, playerID, random, events }) {
    const [hand, pile] = [G.hands[playerID], G.piles[playerID]];
    if (!hand.length && pile.length) hand.push(pile.pop());
    else if (!hand.length) draw(G, random, hand);
    draw(G, random, hand);
    Object.assign(G, { hasPlayed: false, placedOn: [] });
    events.endTurn();
  },
};

const snorkeling = {
  name: "snorkeling",
  disableUndo: true, // which saves it time and bytes
  setup: ({ ctx, random }) => deal({ scores: Array(ctx.numPlayers).fill(0) }, random),
  moves,
  endIf: ({ G }) => Math.max(...G.scores) >= TARGET,
  playerView: ({ G: { deck, hands, ...open }, playerID }) => ({
    ...open,
    deck: deck.length,
    hand: hands[playerID],
    handSizes: hands.map((hand) => hand.length),
  }),
};

// It hands `port` to Node's `listen` as it is, which is the only way to keep it on loopback.
const server = Server({ games: [snorkeling], origins: [] });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(appServer.address().port);
