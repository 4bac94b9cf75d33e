// Explains each thing once, the first time that it comes up.

import { readStored, writeStored } from "../../storage/local.js";

/** @import { Scene } from "../../games/contract.js" */
/** @import { TableContext } from "../table/context.js" */

/** Chooses among the board's lessons, and remembers which ones this browser has shown. */
export class Lessons {
  /** Identifies the choice that the player faced at the last call. */
  #step = "";
  /** The topic shown for that choice. It counts as explained once the player has gone on. */
  #topic = "";

  /** @param {TableContext} context */
  constructor(context) {
    this.context = context;
  }

  /**
   * Returns the first lesson that is new to the player. A guided game starts afresh, and repeats a lesson
   * rather than show none.
   * @param {Scene} scene
   * @param {number} after  identifies the position
   * @param {boolean} guided
   */
  text(scene, after, guided) {
    const { game, table } = this.context;
    const lists = [...(guided ? [table.id] : []), game.name].map((name) => `explained.${name}`);
    const step = JSON.stringify([after, scene.picked]);
    if (step !== this.#step && this.#topic) {
      for (const list of lists) writeStored(list, [...new Set([...topicsIn(list), this.#topic])]);
    }
    const lessons = game.board.lessons(scene);
    const explained = topicsIn(lists[0]);
    const lesson = lessons.find(({ topic }) => !explained.includes(topic)) ?? (guided ? lessons[0] : null);
    [this.#step, this.#topic] = [step, lesson?.topic ?? ""];
    return lesson?.text ?? null;
  }
}

/** @param {string} list */
function topicsIn(list) {
  return readStored(list, /** @type {string[]} */ ([]));
}
