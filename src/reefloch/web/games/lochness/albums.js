// Draws the photos: each player's, and those still to be won.

import { openDialog } from "../../components/overlays.js";
import { h } from "../../dom/elements.js";
import { PARTS, photo, wholeMonster } from "./pieces.js";
import { actionList } from "./town.js";

/** @import { LochNessScene } from "./choices.js" */

/**
 * Draws a player's photos, with each complete set joined into one monster.
 * @param {LochNessScene} scene
 * @param {number} seat
 */
export function album({ position, say }, seat) {
  const { photos, blind_photos: blind, blind_count: secret } = position.reporters[seat];
  const counts = PARTS.map((part) => photos[part] + (blind?.[part] ?? 0));
  const sets = Math.min(...counts);
  /** @type {(count: number, make: () => Node) => Node[]} */
  const times = (count, make) => Array.from({ length: count }, make);
  return [
    ...times(sets, () => wholeMonster(say("board.set"))),
    ...PARTS.flatMap((part, index) =>
      times(counts[index] - sets, () => photo(part, say("board.photo", { part }))),
    ),
    ...times(blind ? 0 : secret, () => photo(null, say("board.hidden_photo"))),
  ];
}

/**
 * Draws the face-up photos and the deck.
 * @param {LochNessScene} scene
 */
export function display({ position, say }) {
  const shown = position.display.map((part) => photo(part, say("board.photo", { part })));
  const deck = photo(null, say("board.blind", { count: position.deck }), position.deck);
  const attributes = { class: "display album", role: "group", "aria-label": say("board.display") };
  return h("div", { ...attributes, "data-key": "display" }, shown, deck);
}

/**
 * Opens a dialog with everyone's photos, the display and the actions.
 * @param {LochNessScene} scene
 */
export function showDetails(scene) {
  const { position, say } = scene;
  const albums = position.reporters.map(({ hand }, seat) => {
    const photos = album(scene, seat);
    const cards = Boolean(position.options.hotel) && h("small", {}, say("board.hand", { cards: hand }));
    const shelf =
      photos.length > 0 ? h("span", { class: "album" }, photos) : h("small", {}, say("board.no_photos"));
    return h("li", {}, h("div", {}, scene.label(seat), cards), shelf);
  });
  openDialog(
    say("board.details"),
    h("ul", { class: "rows" }, albums),
    h("div", {}, h("b", {}, say("board.display")), display(scene), h("small", {}, say("board.sets"))),
    actionList(Object.keys(position.actions), say, (action) => {
      const holder = position.actions[action];
      return holder !== null && scene.label(holder);
    }),
  );
}
