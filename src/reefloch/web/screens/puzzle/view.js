// Shows one puzzle on its game's board, takes the answer, and says how good it is.

import { bar } from "../../components/bar.js";
import { focusNext, listenToKeys } from "../../components/board/keyboard.js";
import { BoardLayout } from "../../components/board/layout.js";
import { markButtons, markedLines, sign, stillScene } from "../../components/board/marks.js";
import { hideToast, toast } from "../../components/overlays.js";
import { showRules } from "../../components/rulebook.js";
import { button, fill, h, icon } from "../../dom/elements.js";
import { Motion } from "../../dom/motion.js";
import { playSound } from "../../dom/sounds.js";
import { errorText, t } from "../../i18n/translate.js";
import { loadProfiles } from "../../net/players.js";
import { pace } from "../../storage/preferences.js";
import { solverButton } from "./solver.js";

/** @import { Scene } from "../../games/contract.js" */
/** @import { GameText } from "../../components/game-text.js" */
/** @import { Attempt } from "../../net/protocol.js" */
/** @import { Assessment } from "../../net/shapes.js" */
/** @import { Task } from "./tasks.js" */

const QUICK_TAPS_MS = 400;
/** Reasons that say nothing for a right answer. */
const EMPTY_REASONS = ["close", "only"];

/** Draws the question, each step of the answer, its assessment, and on request the solution. */
export class PuzzleView {
  #picked = {};
  /** The moves that one tap may mean, with their labels, while the player is asked which. */
  #choices = /** @type {[string, string?][]} */ ([]);
  #showsSolution = false;
  #waiting = false;

  /**
   * @param {Task} task
   * @param {Attempt} question
   * @param {GameText} gameText
   */
  constructor(task, question, gameText) {
    this.task = task;
    this.question = question;
    this.attempt = question;
    this.gameText = gameText;
    this.board = gameText.game.board;
    this.layout = new BoardLayout(gameText, (log) => [log]);
    this.layout.stage.dataset.doubleTap = String(QUICK_TAPS_MS);
    this.layout.prompt.drawClock(null);
    listenToKeys(this.layout.table, () => this.#pick({}));
  }

  /** @param {HTMLElement} root */
  showIn(root) {
    const { task, layout, gameText } = this;
    const options = /** @type {Record<string, boolean | number>} */ (this.question.position.options);
    const header = bar(
      task.title,
      solverButton(),
      h("a", { class: "button", href: task.back.href }, icon("back"), task.back.label),
      button([icon("rules"), t("rules")], () => showRules(gameText.game, null, options)),
      button([icon("chat"), t("log.open.alone")], () => layout.toggleSide(), { class: "side-switch" }),
    );
    fill(root, h("div", { class: "room playing puzzle" }, header, h("main", {}, layout.element)));
    addEventListener("hashchange", () => layout.closeSide(), { once: true });
    this.#draw();
  }

  /** @param {object} picked */
  #pick(picked) {
    this.#picked = picked;
    this.#choices = [];
    hideToast();
    this.#draw();
  }

  /** @param {Attempt} attempt */
  #show(attempt) {
    this.attempt = attempt;
    this.#showsSolution = false;
    this.#pick({});
  }

  /**
   * Sends the answer so far, and shows where it leads. If that fails, the board stays as it is.
   * @param {string[]} moves
   */
  async #send(moves) {
    if (this.#waiting) return;
    this.#waiting = true;
    this.layout.table.setAttribute("aria-busy", "true");
    const isStep = moves.length > this.attempt.moves.length;
    const attempt = await this.task.attempt(moves).catch((problem) => {
      toast(errorText(problem, this.gameText.textContext));
    });
    this.#waiting = false;
    this.layout.table.removeAttribute("aria-busy");
    if (attempt?.assessment?.right) {
      this.task.solved();
      loadProfiles(); // which sends the progress that they lack
    }
    if (!attempt || !this.layout.element.isConnected) return;
    const motion = new Motion(this.layout.stage, isStep ? pace() / 2 : 0);
    this.#show(attempt);
    if (!isStep) return;
    const scene = this.#scene();
    this.layout.log.announce(scene.news);
    this.board.animate(scene, motion);
    if (motion.length > pace()) motion.finishWith("recap");
    if (attempt.assessment?.right) playSound("fanfare");
  }

  /** @returns {Scene} */
  #scene() {
    const { assessment = null, moves } = this.attempt;
    const { position, previous, facts, news_from, legal_moves } = this.#showsSolution
      ? this.question
      : this.attempt;
    const news = facts.filter((fact) => fact.event >= news_from);
    const still = stillScene(this.gameText, { position, previous, news }, t("puzzle.still"));
    if (assessment) {
      const marks = this.#showsSolution ? { played: moves, better: assessment.better } : null;
      const isOutdated = news.some((fact) => this.board.RECAP.includes(fact.code));
      return { ...still, marks, outlook: isOutdated ? null : assessment };
    }
    /** @param {string} move */
    const play = (move) => this.#send([...moves, move]);
    const choices = this.#choices.map(([move, label]) => button(label, () => play(move), { class: "go" }));
    return {
      ...still,
      moves: legal_moves,
      picked: this.#picked,
      pick: (picked) => this.#pick(picked),
      play,
      // A wrong answer costs nothing, so no move waits to be confirmed.
      playSoon: (_, move) => play(move),
      propose: (_, ...options) => {
        if (options.length === 1) return play(options[0][0]);
        this.#choices = options;
        this.#draw();
      },
      confirmation:
        choices.length > 0
          ? h(
              "div",
              { class: "confirm" },
              choices,
              button(t("cancel"), () => this.#pick({})),
            )
          : null,
    };
  }

  #draw() {
    const { attempt, layout, gameText } = this;
    const { assessment } = attempt;
    const scene = this.#scene();
    layout.drawStage(this.board.draw(scene), assessment && !scene.marks && this.#sheet(assessment));
    layout.log.draw((scene.marks ? this.question : attempt).facts);
    const [headline, help] = this.task.question(scene.say);
    if (assessment && scene.marks) {
      markButtons(layout.stage, gameText, scene.marks);
      const lines = [...markedLines(gameText, scene.marks, scene.position), this.#why(assessment)];
      layout.prompt.draw("", lines, "", [this.#againButton()]);
    } else if (assessment)
      layout.prompt.draw(headline, null, this.board.deductions?.(scene).join(" ") ?? "", []);
    else {
      const undo =
        attempt.moves.length > 0 && button(t("undo"), () => this.#send(attempt.moves.slice(0, -1)));
      const isPicking = Object.keys(this.#picked).length > 0;
      layout.prompt.draw(headline, isPicking ? this.board.prompt(scene) : help, "", [undo]);
    }
    focusNext(layout.table, [".prompt .primary", ...this.board.FOCUS]);
  }

  /** @param {Assessment} assessment */
  #sheet(assessment) {
    const { right, repeats, loss, reason } = assessment;
    const percent = Math.round(100 * (loss ?? 0));
    const showSolution = () => {
      this.#showsSolution = true;
      this.#draw();
    };
    const wrong = repeats ? "puzzle.repeats" : percent > 0 ? "puzzle.costs" : "puzzle.wrong";
    const headline = right ? (repeats ? "puzzle.acquitted" : "puzzle.right") : wrong;
    const why = right ? this.#why(assessment) : this.gameText.explain("flaw", reason, this.question.position);
    const { label, href } = this.task.onward();
    const buttons = right
      ? [h("a", { class: "button primary", href }, label)]
      : [this.#againButton(), button(t("puzzle.solution"), showSolution)];
    return h(
      "section",
      { class: "recap sheet verdict", "aria-label": t(headline, { percent }), "data-key": "recap" },
      h(
        "p",
        { role: "status" },
        sign(right ? "better" : "played"),
        h("b", {}, t(headline, { percent })),
        " ",
        why,
      ),
      buttons,
    );
  }

  /** @param {Assessment} assessment */
  #why({ reason }) {
    return (
      !EMPTY_REASONS.includes(reason.code) && this.gameText.explain("reason", reason, this.question.position)
    );
  }

  #againButton() {
    return button(t("puzzle.again"), () => this.#show(this.question), { class: "primary" });
  }
}
