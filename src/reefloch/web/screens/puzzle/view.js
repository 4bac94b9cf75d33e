// Draws one puzzle on its game's board, with the assessment of an answer, and on request the solution.

import { bar } from "../../components/bar.js";
import {
  drawnMoves,
  movesLine,
  shownStep,
  spotlightOf,
  stepLine,
  whyButton,
} from "../../components/board/advice.js";
import { boardLayout } from "../../components/board/layout.js";
import { gameLog } from "../../components/board/log.js";
import { sign, withMarks } from "../../components/board/marks.js";
import { promptLine } from "../../components/board/prompt.js";
import { confirmation, stage, stillScene } from "../../components/board/stage.js";
import { speakerButton } from "../../components/sound/read-aloud.js";
import { button, h, icon } from "../../dom/elements.js";
import { memo } from "../../dom/patch.js";
import { SMALLEST_LOSS } from "../../generated/constants.js";
import { t } from "../../i18n/translate.js";
import { newsOf } from "./reducer.js";
import { solverButton } from "./solver.js";

/** @import { Scene } from "../../games/contract.js" */
/** @import { Assessment } from "../../net/shapes.js" */
/** @import { Dispatch, Effect, State } from "./types.js" */

/**
 * @param {State} state
 * @param {Dispatch} dispatch
 */
export function view(state, dispatch) {
  const { task, gameText, question, attempt, picked, choices, layout } = state;
  const command = (/** @type {Effect} */ effect) => () => dispatch({ type: "command", effect });
  const header = bar(
    task.title,
    solverButton(state.players, command({ type: "change solver" })),
    h("a", { class: "button", href: task.back.href }, icon("back"), task.back.label),
    button([icon("rules"), t("rules")], command({ type: "show rules" })),
    button([icon("chat"), t("log.open.alone")], () => void dispatch({ type: "toggle side" }), {
      class: "side-switch",
    }),
  );
  const scene = sceneOf(state, dispatch);
  const [isBack, drawn] = [showsQuestion(state), [attempt, picked, state.refused, choices, layout.resting]];
  const drawStage = () => {
    const sheet = attempt.assessment && !isBack && verdictSheet(state, attempt.assessment, scene, dispatch);
    return withMarks(stage(gameText, layout, scene, sheet), gameText, scene.marks);
  };
  const board = boardLayout(layout, dispatch, {
    prompt: promptLine(promptText(state, scene, dispatch)),
    stage: memo("stage", [...drawn, state.showsSolution, layout.why], drawStage),
    side: gameLog(gameText, (isBack ? question : attempt).facts, scene),
    table: { "aria-busy": state.waiting || null },
  });
  return h("div", { class: `room playing puzzle of-${gameText.game.name}` }, header, h("main", {}, board));
}

/**
 * Returns whether the board has gone back to the question, to show the solution or a step towards it.
 * @param {State} state
 */
const showsQuestion = ({ showsSolution, layout, attempt }) =>
  showsSolution || Boolean(shownStep(layout, attempt.assessment));

/**
 * @param {State} state
 * @param {Dispatch} dispatch
 * @returns {Scene}
 */
export function sceneOf(state, dispatch) {
  const { gameText, question, attempt, picked, refused, choices, showsSolution, layout } = state;
  const { assessment } = attempt;
  const shown = showsQuestion(state) ? question : attempt;
  const news = newsOf(shown);
  const still = stillScene(gameText, { ...shown, news }, t("puzzle.still"), dispatch);
  if (assessment) {
    const showsMoves = showsSolution || (assessment.right && shown === question);
    const marks = showsMoves ? { played: [], better: assessment.better } : null;
    const outlook = shown === question ? assessment : null;
    return { ...still, marks, outlook, spotlight: spotlightOf(layout, assessment) };
  }
  const pick = (/** @type {object} */ picked) => dispatch({ type: "pick", picked });
  const play = (/** @type {string} */ move) => dispatch({ type: "offer", options: [[move]] });
  const answers = choices.map(([move, label]) => button(label, () => play(move), { class: "go" }));
  return {
    ...still,
    moves: shown.legal_moves,
    picked,
    refused,
    pick,
    play,
    playSoon: (_, move) => play(move),
    propose: (_, ...options) => dispatch({ type: "offer", options }),
    confirmation: answers.length > 0 ? confirmation(answers, () => pick({})) : null,
  };
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @param {Dispatch} dispatch
 * @returns {Parameters<typeof promptLine>[0]}
 */
function promptText(state, scene, dispatch) {
  const { task, gameText, attempt, picked } = state;
  const { board } = gameText.game;
  const [headline, help] = task.question(scene.say);
  if (attempt.assessment) return explanationText(state, attempt.assessment, scene, dispatch);
  const undo = attempt.moves.length > 0 && button(t("undo"), () => dispatch({ type: "undo" }));
  return {
    headline,
    advice: Object.keys(picked).length > 0 ? board.prompt(scene) : help,
    buttons: [
      undo,
      state.speaks &&
        speakerButton(() =>
          dispatch({ type: "command", effect: { type: "speak", text: spokenText(state) } }),
        ),
    ],
  };
}

/**
 * Returns the prompt after an answer: why it is right or wrong, the solution, or a step behind that.
 * @param {State} state
 * @param {Assessment} assessment
 * @param {Scene} scene
 * @param {Dispatch} dispatch
 * @returns {Parameters<typeof promptLine>[0]}
 */
function explanationText(state, assessment, scene, dispatch) {
  const { gameText, layout, showsSolution } = state;
  const step = stepLine(gameText, layout, assessment);
  const moves =
    showsSolution && movesLine(gameText, scene, assessment.better, "coach.answer", sign("better"));
  const again = button(
    [icon("back"), h("span", {}, t("puzzle.again"))],
    () => dispatch({ type: "try again" }),
    {
      class: "again primary",
    },
  );
  return {
    advice: step ?? [moves, explanation(state, assessment)],
    buttons: [showsSolution && !step && again, whyButton(layout, assessment, dispatch)],
  };
}

/**
 * Returns the subscription that reads the puzzle aloud.
 * @param {State} state
 * @returns {Effect | false}
 */
export const reading = (state) =>
  state.speaks && { type: "speak", text: spokenText(state), key: state.attempt.moves };

/**
 * Returns the words to read aloud: the question, the verdict on an answer, or a step behind it.
 * @param {State} state
 */
function spokenText(state) {
  const { task, gameText, attempt, picked, showsSolution, layout } = state;
  const { assessment } = attempt;
  const step = shownStep(layout, assessment);
  if (step) return gameText.step(step);
  if (assessment)
    return `${showsSolution ? "" : verdict(assessment)} ${explanation(state, assessment)}`.trim();
  const scene = sceneOf(state, () => {});
  return Object.keys(picked).length > 0
    ? gameText.game.board.prompt(scene)
    : task.question(scene.say).join(" ");
}

/** @param {Assessment} assessment */
function verdict({ right, repeats, loss }) {
  const percent = Math.round(100 * (loss ?? 0));
  const wrong = repeats ? "puzzle.repeats" : (loss ?? 0) >= SMALLEST_LOSS ? "puzzle.costs" : "puzzle.wrong";
  return t(right ? (repeats ? "puzzle.acquitted" : "puzzle.right") : wrong, { percent });
}

/**
 * Returns why the answer or the solution on show is right, or why the answer is wrong.
 * @param {State} state
 * @param {Assessment} assessment
 */
function explanation({ gameText, question, showsSolution }, { right, reason, flaw }) {
  return right || showsSolution
    ? gameText.explain("reason", reason, question.position)
    : gameText.explain("flaw", flaw ?? reason, question.position);
}

/**
 * @param {State} state
 * @param {Assessment} assessment
 * @param {Scene} scene
 * @param {Dispatch} dispatch
 */
function verdictSheet({ gameText, question, attempt, onward }, assessment, scene, dispatch) {
  const [headline, { right }] = [verdict(assessment), assessment];
  const buttons = right
    ? [h("a", { class: "button primary", href: onward.href }, onward.label)]
    : [
        button(t("puzzle.again"), () => dispatch({ type: "try again" }), { class: "primary" }),
        button(t("puzzle.solution"), () => dispatch({ type: "show solution" })),
      ];
  const moves = drawnMoves(gameText, { ...scene, position: question.position }, attempt.moves);
  return h(
    "section",
    { class: "recap sheet verdict", "aria-label": headline, "data-key": "recap" },
    h("p", { role: "status" }, sign(right ? "better" : "played"), h("b", {}, headline), " ", moves),
    h("div", { class: "ways-on" }, buttons),
  );
}
