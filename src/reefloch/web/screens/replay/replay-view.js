// Shows a finished game.

import { BoardLayout, bar } from "../../components/board-layout.js";
import { showLink } from "../../components/links.js";
import { toast, toastError } from "../../components/overlays.js";
import { showRules } from "../../components/rulebook.js";
import { button, h, icon, keyed } from "../../dom/elements.js";
import { Motion } from "../../dom/motion.js";
import { setAddress } from "../../dom/navigation.js";
import { t } from "../../i18n/translate.js";
import { createTableFromReplay, tablesAreLocal } from "../../net/api.js";
import { createAndSit } from "../../net/tables.js";
import { pace } from "../../storage/preferences.js";
import { Controls } from "./controls.js";
import { ReviewPanel } from "./review.js";

/** @import { GameText } from "../../i18n/game-text.js" */
/** @import { Scene } from "../../games/contract.js" */
/** @import { ReplayCursor, Snapshot } from "./cursor.js" */

const BOT = "medium"; // the level of the other seats when the viewer plays on
const LEAST_PAUSE_MS = 250;
const ADDRESS_MS = 400; // Safari throws if the address changes too often

/** Draws a replay on the game's own board, with the controls below and the coach's review beside it. */
export class ReplayView {
  #timer = 0;
  #address = 0;
  #stopped = false;

  /**
   * @param {ReplayCursor} cursor
   * @param {GameText} gameText
   */
  constructor(cursor, gameText) {
    this.cursor = cursor;
    this.gameText = gameText;
    gameText.winners = cursor.replay.winners;
    const names = gameText.textContext.names;
    this.controls = new Controls(cursor, names, this.go.bind(this), () => this.#playOn().catch(toastError));
    this.review = new ReviewPanel(cursor, gameText, this.#showEvent.bind(this), () => this.#draw());
    this.layout = new BoardLayout(gameText, (log) => [this.review.element, log], t("replay.show"));
    this.layout.table.append(this.controls.element);
    this.element = h(
      "div",
      { class: "room playing replay" },
      this.#bar(),
      h("main", {}, this.layout.element),
    );
    this.layout.prompt.drawClock(null);
  }

  #bar() {
    const { game } = this.gameText;
    return bar(
      game.words.title,
      button([icon("rules"), t("rules")], () => showRules(game, null, this.cursor.replay.options)),
      !tablesAreLocal() &&
        button([icon("link"), t("replay.link")], () =>
          showLink(t("replay.link"), t("replay.link.help"), this.cursor.fragment),
        ),
      button([icon("learn"), t("review")], () => this.layout.toggleSide(), { class: "side-switch" }),
    );
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
    clearTimeout(this.#address);
    this.review.stop();
    this.layout.closeSide();
  }

  /**
   * Shows a stop and, while the replay is playing, schedules the next.
   * @param {number} index
   * @param {string} [viewpoint]
   */
  async go(index, viewpoint) {
    const { cursor, controls } = this;
    clearTimeout(this.#timer);
    const arrived = await cursor.go(index, viewpoint).catch((problem) => {
      controls.playing = false;
      toastError(problem);
    });
    if (!arrived || !cursor.snapshot || this.#stopped) return controls.draw();
    clearTimeout(this.#address);
    this.#address = setTimeout(() => setAddress(cursor.fragment), ADDRESS_MS);
    controls.playing &&= cursor.index < cursor.last;
    const motion = new Motion(this.layout.stage, cursor.snapshot.previous ? pace() / 2 : 0);
    this.#draw();
    this.layout.log.announce(cursor.snapshot.news);
    this.gameText.game.board.animate(this.#scene(cursor.snapshot), motion);
    const next = () => controls.playing && this.go(cursor.index + 1);
    this.#timer = setTimeout(next, Math.max(LEAST_PAUSE_MS, pace(), motion.length));
  }

  /**
   * Jumps to a point chosen in the review. A mistake is shown from the viewpoint of the seat that made it.
   * @param {number} events
   * @param {number} [seat]
   */
  #showEvent(events, seat) {
    if (seat !== undefined) this.layout.closeSide();
    this.controls.jump(this.cursor.indexAt(events), seat?.toString());
  }

  #draw() {
    const { cursor, gameText, review } = this;
    if (!cursor.snapshot) return;
    const { board } = gameText.game;
    const { position, facts } = cursor.snapshot;
    const scene = this.#scene(cursor.snapshot);
    const { mistake } = review;
    this.layout.drawStage(board.draw(scene));
    this.layout.log.draw(facts);
    this.controls.draw();
    review.draw();
    const headline =
      position.to_move === null || (cursor.replay.ending && cursor.snapshot.index === cursor.last)
        ? gameText.headline(cursor.replay.winners)
        : gameText.say("turn.other", { seat: position.to_move });
    const verdict =
      mistake &&
      [
        t("coach.played", { moves: gameText.describe(mistake.played, position) }),
        gameText.advise("coach.better", mistake.better, mistake.reason, position),
      ].join(" ");
    if (mistake) keyed(this.layout.stage, board.keyFor(scene, mistake.best))?.classList.add("pointed");
    this.layout.prompt.draw(headline, verdict ?? null, this.layout.log.latest, []);
  }

  /**
   * Returns a scene in which no move can be made.
   * @param {Snapshot} snapshot
   * @returns {Scene}
   */
  #scene({ position, previous, news }) {
    const { gameText } = this;
    const refuse = () => toast(t("replay.still"));
    // Given the previous position, a board would keep a finished round on show.
    const scored = news.some((fact) => gameText.game.board.RECAP.includes(fact.code));
    return {
      ...{ position, previous: scored ? null : previous, news },
      ...{ moves: [], picked: {}, proposed: null, confirmation: null, forecast: null },
      ...{ pick: refuse, play: refuse, playSoon: refuse, propose: refuse, refuse, explain: toast },
      label: (seat) => gameText.label(seat),
      face: (seat) => gameText.face(seat),
      say: (key, values) => gameText.say(key, values),
    };
  }

  /** Creates a table that continues from the current stop against bots, and goes to it. */
  async #playOn() {
    const { id, events, viewpoint, snapshot } = this.cursor;
    const seat = Number(viewpoint === "all" ? snapshot?.position.to_move : viewpoint);
    const table = await createAndSit((host) =>
      createTableFromReplay(id, { ...host, events, seat, bot: BOT }),
    );
    if (!this.#stopped) location.hash = `t=${table}`;
  }
}
