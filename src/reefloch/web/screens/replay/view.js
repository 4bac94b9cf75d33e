// Shows a finished game.

import { bar } from "../../components/bar.js";
import { BoardLayout } from "../../components/board/layout.js";
import { markButtons, markedLines, stillScene } from "../../components/board/marks.js";
import { showLink } from "../../components/links.js";
import { toastError } from "../../components/overlays.js";
import { showRules } from "../../components/rulebook.js";
import { whoIsPlaying } from "../../components/who.js";
import { button, h, icon } from "../../dom/elements.js";
import { Motion } from "../../dom/motion.js";
import { setAddress } from "../../dom/navigation.js";
import { t } from "../../i18n/translate.js";
import { createTableFromReplay, tablesAreLocal } from "../../net/api.js";
import { createAndSit } from "../../net/tables.js";
import { pace } from "../../storage/preferences.js";
import { recapSheet } from "../table/play/sheets.js";
import { Controls } from "./controls.js";
import { ReviewPanel } from "./review.js";

/** @import { GameText } from "../../components/game-text.js" */
/** @import { Marks, Scene } from "../../games/contract.js" */
/** @import { ReplayCursor } from "./cursor.js" */

const BOT = "medium"; // the level of the other seats when the viewer plays on
const LEAST_PAUSE_MS = 250;
const RECAP_PAUSES = 4; // for how many pauses a round's result stays, while the replay plays
const ADDRESS_MS = 400; // Safari throws if the address changes too often

/** Draws a replay on the game's own board, with the controls below and the coach's review beside it. */
export class ReplayView {
  #timer = 0;
  #address = 0;
  #stopped = false;

  /**
   * @param {ReplayCursor} cursor
   * @param {GameText} gameText
   * @param {(review: import("../../net/shapes.js").Review) => unknown} onReview
   * @param {number} about  the seat whose review is shown first
   */
  constructor(cursor, gameText, onReview, about) {
    this.cursor = cursor;
    this.gameText = gameText;
    gameText.winners = cursor.replay.winners;
    const names = gameText.textContext.names;
    this.controls = new Controls(cursor, names, this.go.bind(this), () => this.#playOn().catch(toastError));
    this.review = new ReviewPanel(cursor, gameText, onReview, about, this.#showEvent.bind(this), () => {
      this.#keepAddress();
      this.#draw();
    });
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
    const from = cursor.snapshot?.index ?? Number.NaN;
    clearTimeout(this.#timer);
    const arrived = await cursor.go(index, viewpoint).catch((problem) => {
      controls.playing = false;
      toastError(problem);
    });
    if (!arrived || !cursor.snapshot || this.#stopped) return controls.draw();
    this.#keepAddress();
    controls.playing &&= cursor.index < cursor.last;
    const motion = new Motion(
      this.layout.stage,
      cursor.snapshot.previous && cursor.index === from + 1 ? pace() / 2 : 0,
    );
    this.#draw();
    this.layout.log.announce(cursor.snapshot.news);
    this.gameText.game.board.animate(this.#scene(cursor.snapshot), motion);
    if (motion.length > pace()) motion.finishWith("recap");
    const next = () => controls.playing && this.go(cursor.index + 1);
    const reading = cursor.snapshot.isRecap ? RECAP_PAUSES * Math.max(LEAST_PAUSE_MS, pace()) : 0;
    this.#timer = setTimeout(next, Math.max(LEAST_PAUSE_MS, pace(), motion.length) + reading);
  }

  #keepAddress() {
    clearTimeout(this.#address);
    this.#address = setTimeout(
      () => setAddress(`${this.cursor.fragment}&about=${this.review.about}`),
      ADDRESS_MS,
    );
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
    const { cursor, gameText, review, layout } = this;
    if (!cursor.snapshot) return;
    const { board } = gameText.game;
    const { position, facts, news, isRecap } = cursor.snapshot;
    const scene = this.#scene(cursor.snapshot);
    const result = news.filter((fact) => board.RECAP.includes(fact.code));
    const recap = isRecap && recapSheet(gameText, result, () => this.controls.jump(cursor.index + 1));
    layout.drawStage(board.draw(scene), recap);
    layout.log.draw(facts);
    this.controls.draw();
    review.draw();
    const ended =
      position.to_move === null || (cursor.replay.ending && cursor.snapshot.index === cursor.last);
    if (isRecap) layout.prompt.draw(t("recap"), null, "", []);
    else if (scene.marks) this.#drawRemark(scene, scene.marks);
    else if (ended) layout.prompt.draw(gameText.headline(cursor.replay.winners), null, layout.log.latest, []);
    else
      layout.prompt.draw(gameText.say("turn.other", { seat: position.to_move }), null, layout.log.latest, []);
  }

  /**
   * Shows what the review says of the turn that follows, on the board and above it.
   * @param {Scene} scene
   * @param {Marks} marks
   */
  #drawRemark(scene, marks) {
    const { gameText, layout, review } = this;
    const { mistake } = review;
    markButtons(layout.stage, gameText, marks);
    const why = mistake && gameText.explain("reason", mistake.reason, scene.position);
    const lines = [...markedLines(gameText, marks, scene.position), why];
    layout.prompt.draw("", lines, "", [mistake && review.retryLink(mistake)]);
  }

  /**
   * Returns the scene of a stop. The review's marks show only where their seat's secrets do.
   * @param {NonNullable<ReplayCursor["snapshot"]>} snapshot
   * @returns {Scene}
   */
  #scene(snapshot) {
    const { cursor, review } = this;
    const scene = stillScene(this.gameText, snapshot, t("replay.still"));
    if (snapshot.isRecap || !["all", String(scene.position.to_move)].includes(cursor.viewpoint)) return scene;
    return { ...scene, marks: review.mistake ?? review.praise, outlook: review.mistake ?? null };
  }

  /** Creates a table that continues from the current stop against bots, and goes to it. */
  async #playOn() {
    const { id, events, viewpoint, snapshot } = this.cursor;
    const seat = Number(viewpoint === "all" ? snapshot?.position.to_move : viewpoint);
    const player = await whoIsPlaying();
    if (!player) return;
    const table = await createAndSit(player, (host) =>
      createTableFromReplay(id, { ...host, events, seat, bot: BOT }),
    );
    if (!this.#stopped) location.hash = `t=${table}`;
  }
}
