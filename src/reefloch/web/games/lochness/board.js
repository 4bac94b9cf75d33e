import { button, h, picture } from "../../lib/dom.js";
import { openDialog } from "../../lib/overlays.js";
import { ART } from "./choices.js";
import { loch } from "./loch.js";
import { photo } from "./pieces.js";
import { actionText, tray } from "./tray.js";

/** @import { Loch } from "./choices.js" */

export { prompt } from "./choices.js";
export const RECAP = [
  "bid_shown",
  "auction_won",
  "auction_void",
  "cards_turned_up",
  "piped",
  "surfaced",
  "scored",
  "photos_earned",
  "photos_scored",
];

/** @param {Loch} scene */
export function draw(scene) {
  const reporters = scene.position.reporters.map((_, seat) => reporter(scene, seat));
  return [h("ul", { class: "reporters plain" }, reporters), loch(scene), progress(scene), tray(scene)];
}

/**
 * @param {Loch} scene
 * @param {number} seat
 */
function actionOf({ position }, seat) {
  return Object.keys(position.actions).find((action) => position.actions[action] === seat);
}

/**
 * @param {Loch} scene
 * @param {number} seat
 */
function reporter(scene, seat) {
  const { position, say } = scene;
  const action = actionOf(scene, seat);
  return h(
    "li",
    { class: [`seat-${seat}`, position.to_move === seat && "to-move"] },
    scene.label(seat),
    h("span", { class: "album" }, album(scene, seat)),
    h(
      "span",
      { class: "standing" },
      action &&
        h("span", { role: "img", "aria-label": say(`action.${action}`) }, picture(`${ART}#${action}`)),
      h("b", {}, position.scores[seat]),
    ),
  );
}

/**
 * A player's photos, tail first so that a set reads as one monster.
 * @param {Loch} scene
 * @param {number} seat
 */
function album({ position, say }, seat) {
  const { photos, blind_photos: blind, blind_count: count } = position.reporters[seat];
  const parts = Object.keys(photos).reverse();
  /** @type {(string | null)[]} */
  const held = parts.flatMap((part) => Array(photos[part] + (blind?.[part] ?? 0)).fill(part));
  if (!blind) held.push(...Array(count).fill(null));
  return held.map((part) => photo(part, part ? say("board.photo", { part }) : say("board.hidden_photo")));
}

/** @param {Loch} scene */
function display({ position, say }) {
  const shown = position.display.map((part) => photo(part, say("board.photo", { part })));
  const deck = photo(null, say("board.blind", { count: position.deck }), position.deck);
  return h("div", { class: "album display", role: "group", "aria-label": say("board.display") }, shown, deck);
}

/** @param {Loch} scene */
function progress(scene) {
  const { position, say } = scene;
  const timer = say("board.timer", { timer: position.timer, end: position.timer_end });
  return h(
    "div",
    { class: "progress" },
    h(
      "label",
      {},
      `${say("board.round", position)} · ${timer}`,
      h("progress", { max: position.timer_end, value: position.timer }),
    ),
    display(scene),
    button(say("board.details"), () => showDetails(scene)),
  );
}

/** @param {Loch} scene */
function showDetails(scene) {
  const { position, say } = scene;
  const albums = position.reporters.map(({ hand }, seat) => {
    const photos = album(scene, seat);
    const cards = position.options.hotel && h("small", {}, say("board.hand", { cards: hand }));
    const shelf =
      photos.length > 0 ? h("span", { class: "album" }, photos) : h("small", {}, say("board.no_photos"));
    return h("li", {}, h("div", {}, scene.label(seat), cards), shelf);
  });
  const actions = Object.entries(position.actions).map(([action, holder]) =>
    h("li", { class: "action" }, actionText(scene, action), holder !== null && scene.label(holder)),
  );
  openDialog(
    say("board.details"),
    h("ul", { class: "rows" }, albums),
    h("div", {}, h("b", {}, say("board.display")), display(scene), h("small", {}, say("board.sets"))),
    h("ul", { class: "plain stack" }, actions),
  );
}
