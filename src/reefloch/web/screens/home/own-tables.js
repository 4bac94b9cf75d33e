// Draws this browser's tables on the home screen: those that wait at the top, and lists of the others.

import { notice, outboxNotice } from "../../components/notices.js";
import { button, h, icon } from "../../dom/elements.js";
import { errorText, t } from "../../i18n/translate.js";
import { findGame } from "../../net/catalogue.js";
import { shelves } from "./state.js";
import { tableLink, tableWords } from "./table-link.js";

/** @import { Dispatch } from "../../dom/program.js" */
/** @import { Catalogue } from "../../net/protocol.js" */
/** @import { Event, OwnTable, State } from "./state.js" */

/**
 * Returns the part for the top of the screen, and the lists for further down.
 * @param {Catalogue} catalogue
 * @param {State} state
 * @param {Dispatch<Event>} dispatch
 */
export function ownTablesView(catalogue, state, dispatch) {
  const { unsent, problem, expectsTable } = state;
  const { top, others, finished, away } = shelves(state);

  /** @param {OwnTable} table */
  function tile(table, isAway = false) {
    const game = findGame(catalogue, table.game);
    const title = { game: game.words.title };
    const toggle = () => dispatch({ type: "unlist", table: table.id, unlisted: !table.unlisted });
    if (table.unlisted && !isAway) {
      const undo = button(t("undo"), toggle, { "data-key": "list" });
      const said = h("p", { role: "status" }, t("home.removed", title));
      return h("li", { class: "table-tile unlisted", "data-key": table.id }, said, undo);
    }
    const isFirst = table === top[0];
    const label = t(isAway ? "home.restore" : "home.remove", title);
    return h(
      "li",
      {
        class: ["table-tile", isFirst && "first"],
        "data-key": table.id,
      },
      tableLink(state, table, game, isFirst),
      button(icon(isAway ? "up" : "cross"), toggle, {
        "data-key": "list",
        class: "unlist",
        "aria-label": label,
        title: label,
      }),
    );
  }

  const list = (/** @type {OwnTable[]} */ tables, isAway = false) =>
    h(
      "ul",
      { class: "tiles plain" },
      tables.map((table) => tile(table, isAway)),
    );
  /** @type {(name: "finished" | "put_away", tables: OwnTable[]) => Node | false} */
  const folded = (name, tables) =>
    tables.length > 0 &&
    h(
      "details",
      { class: name.replace("_", "-") },
      h("summary", {}, t(`home.${name}`), h("span", { class: "badge count" }, tables.length)),
      list(tables, name === "put_away"),
    );
  const retry = button(t("engine.retry"), () => dispatch({ type: "load_tables" }));
  return {
    waiting: h(
      "section",
      { class: "own-tables up-next", "data-key": "waiting" },
      unsent.map((waiting) =>
        outboxNotice(
          waiting.request,
          () => dispatch({ type: "cancel", waiting }),
          tableWords(catalogue, state, waiting.table),
        ),
      ),
      Boolean(problem) && notice(t("home.failed", { why: errorText(problem) }), retry),
      // It keeps the room, so that nothing moves under a finger when the table arrives.
      expectsTable && h("p", { class: "expected" }, t("record.loading")),
      top.length > 0 && list(top),
    ),
    lists: h(
      "section",
      { class: "own-tables" },
      others.length > 0 && [h("h2", {}, t("home.tables")), list(others)],
      folded("finished", finished),
      folded("put_away", away),
    ),
  };
}
