// Explains each thing once, the first time that it comes up.

import { stored } from "../../../storage/schema.js";

/** @import { Scene } from "../../../games/contract.js" */
/** @import { TableContext } from "../room/context.js" */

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
    const step = JSON.stringify([after, scene.picked]);
    if (step !== this.#step && this.#topic) this.#note(this.#topic, guided);
    const lessons = this.context.game.board.lessons(scene);
    const explained = topicsIn(this.#lists(guided)[0]);
    const lesson = lessons.find(({ topic }) => !explained.includes(topic)) ?? (guided ? lessons[0] : null);
    [this.#step, this.#topic] = [step, lesson?.topic ?? ""];
    return lesson?.text ?? null;
  }

  /**
   * Returns the lesson that a guided game stops for, if a rival has just done something new.
   * @param {Scene} scene
   */
  interruption(scene) {
    const explained = topicsIn(this.#lists(true)[0]);
    const lesson = this.context.game.board
      .aboutRivals?.(scene)
      .find(({ topic }) => !explained.includes(topic));
    if (lesson) this.#note(lesson.topic, true);
    return lesson?.text ?? null;
  }

  /**
   * Returns the names under which explained topics are stored, first the one that is read.
   * @param {boolean} guided
   */
  #lists(guided) {
    const { game, table } = this.context;
    return [...(guided ? [table.id] : []), game.name];
  }

  /**
   * @param {string} topic
   * @param {boolean} guided
   */
  #note(topic, guided) {
    for (const list of this.#lists(guided))
      stored.explained(list).set([...new Set([...topicsIn(list), topic])]);
  }
}

/** @param {string} list */
function topicsIn(list) {
  return stored.explained(list).get();
}
