// Shows players as faces with names.

import { button, h, picture } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { faceOf } from "../seats.js";

/** @import { Attributes, Child } from "../../dom/elements.js" */

/** @typedef {{name: string, avatar: string | null, games?: number}} Person */

/** @param {Person} person */
export function face(person) {
  return h(
    "span",
    { class: "portrait unseated" },
    picture(`#avatar-${faceOf({ ...person, person: true })}`, "face"),
  );
}

/**
 * Returns a small face with the name beside it.
 * @param {Person} person
 */
export function playerLabel(person) {
  return h("span", { class: "who" }, face(person), h("bdi", { translate: "no" }, person.name));
}

/**
 * Returns a button with a large face. Where two players have one name, their games tell them apart.
 * @param {Person} person
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function faceTile(person, action, attributes = {}, withGames = true) {
  const games = withGames && h("small", {}, t("who.games", { count: person.games ?? 0 }));
  return button([face(person), h("bdi", { translate: "no" }, person.name), games], action, attributes);
}

/**
 * @param {Person} person
 * @param {Person[]} everyone
 */
export function hasNamesake({ name }, everyone) {
  return everyone.filter((each) => each.name === name).length > 1;
}

/** @param {Child[]} tiles */
export function faceTiles(...tiles) {
  return h("div", { class: "face-tiles" }, ...tiles);
}
