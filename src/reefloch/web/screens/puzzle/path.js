// Shows the daily puzzle, the player's own mistakes, and each game's path from easy to hard.

import { dailyLink } from "../../components/puzzle-links.js";
import { h, icon, picture } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { devicePlayers } from "../../storage/players.js";
import { dailyIsSolved, ownMistakes, solvedPuzzles } from "../../storage/puzzles.js";
import { solverLine } from "./solver.js";
import { nextUnsolved, retryAddress } from "./tasks.js";

/** @import { Catalogue, GameInfo, PuzzleInfo } from "../../net/protocol.js" */

const GRADES = [1, 2, 3, 4, 5];

/**
 * @param {Catalogue} catalogue
 * @param {PuzzleInfo[]} puzzles
 */
export function pathPage(catalogue, puzzles) {
  const mistakes = ownMistakes();
  const own =
    mistakes.length > 0 &&
    h(
      "a",
      { class: "button primary", href: retryAddress(mistakes[0]) },
      icon("learn"),
      h("span", {}, t("puzzles.own"), h("small", {}, t("puzzles.own.count", { count: mistakes.length }))),
    );
  const paths = catalogue.games.map((game) =>
    gamePath(
      game,
      puzzles.filter((each) => each.game === game.name),
    ),
  );
  return h(
    "main",
    { class: "page wide stack" },
    solverLine(devicePlayers()),
    h("div", { class: "you" }, dailyLink(dailyIsSolved()), own),
    h("div", { class: "paths" }, paths),
    !own && h("p", { class: "fine" }, t("puzzles.own.help")),
  );
}

/**
 * @param {GameInfo} game
 * @param {PuzzleInfo[]} path
 */
function gamePath({ name, words }, path) {
  const [next, done] = [nextUnsolved(path), solvedPuzzles()];
  /** @param {PuzzleInfo} puzzle */
  const link = (puzzle) => {
    const [number, solved] = [1 + path.indexOf(puzzle), done.has(puzzle.id)];
    const label = t(solved ? "puzzle.number.solved" : "puzzle.number", { number });
    const attributes = {
      class: ["button", solved && "solved", puzzle === next && "primary"],
      "aria-label": label,
    };
    return h(
      "li",
      {},
      h("a", { ...attributes, href: `#puzzle=${puzzle.id}` }, solved ? icon("tick") : number),
    );
  };
  const grades = GRADES.map((grade) => {
    const graded = path.filter((puzzle) => puzzle.grade === grade);
    const count = graded.filter(({ id }) => done.has(id)).length;
    const summary = h(
      "summary",
      {},
      h("b", {}, t(`grade.${grade}`)),
      h("span", {}, t("puzzles.progress", { solved: count, total: graded.length })),
      h("progress", { value: count, max: graded.length, "aria-hidden": true }),
    );
    return graded.length > 0 && h("details", {}, summary, h("ol", { class: "plain" }, graded.map(link)));
  });
  const onward = next
    ? h(
        "a",
        { class: "button primary", href: `#puzzle=${next.id}` },
        t("puzzles.solve", { number: 1 + path.indexOf(next) }),
      )
    : h("p", {}, t("puzzles.finished"));
  return (
    path.length > 0 &&
    h(
      "section",
      { class: "panel stack path", "aria-label": words.title },
      h("h2", {}, picture(`#${name}-cover`), words.title),
      onward,
      h("div", {}, grades),
    )
  );
}
