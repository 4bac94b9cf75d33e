// Lists this browser's tables on the home screen, and sends what is left in the outbox.

import { notice, outboxNotices, toastLateRefusal } from "../../components/notices.js";
import { button, h, icon } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { errorText, t } from "../../i18n/translate.js";
import { claimSeats, seatsAt } from "../../net/claims.js";
import { outbox, waitingFor } from "../../net/outbox.js";
import { TableConnection } from "../../net/table-connection.js";
import { summariesOf } from "../../net/tables.js";
import { keysFor, known, ownTables, unlist } from "../../storage/keys.js";
import { tableLink, whatWaits } from "./table-tile.js";

/** @import { Catalogue, GameInfo, Summary } from "../../net/protocol.js" */

const REFRESH_MS = 15_000;

/** Shows the tables that wait for this person, then the other unfinished ones, and then the finished. */
export class OwnTables {
  element = h("section", { class: "own-tables" });
  /** @type {Summary[]} */
  #tables = [];
  /** Why the last refresh failed, if it did. */
  #problem = /** @type {unknown} */ (null);
  /** The tables whose seats have been claimed on this visit. */
  #claimed = new Set();
  #stopped = new AbortController();

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    this.senders = [...new Set(outbox().map(({ table }) => table))].map((table) => this.#sender(table));
    const refresh = () => document.hidden || this.refresh();
    this.timer = setInterval(refresh, REFRESH_MS);
    for (const event of ["visibilitychange", "online"]) {
      addEventListener(event, refresh, { signal: this.#stopped.signal, capture: true });
    }
    this.#draw();
    this.refresh();
  }

  stop() {
    this.#stopped.abort();
    clearInterval(this.timer);
    for (const sender of this.senders) sender.close();
  }

  /** Fetches the summaries. If that fails, the old ones stay, under a notice. */
  async refresh() {
    try {
      const tables = await summariesOf(ownTables());
      // A table that was removed on this visit keeps its place, with its Undo.
      const removed = this.#tables.filter(({ id }) => known(id).unlisted);
      const listed = new Map([...tables, ...removed].map((table) => [table.id, table]));
      this.#tables = [...listed.values()].sort(
        (a, b) => urgency(b) - urgency(a) || b.played_at - a.played_at,
      );
      this.#problem = null;
      this.#claim(tables);
    } catch (problem) {
      this.#problem = problem;
    }
    this.#draw();
  }

  /**
   * Claims the seats that have not been opened here: those of rematches, and of earlier releases.
   * @param {Summary[]} tables
   */
  #claim(tables) {
    const fresh = tables.filter(({ id }) => !this.#claimed.has(id));
    for (const { id } of fresh) this.#claimed.add(id);
    const seats = seatsAt(fresh).filter(({ table, claimed }) => !claimed || known(table).invited);
    claimSeats(seats).catch(() => {}); // the next visit tries again
  }

  /**
   * Connects to a table until its outbox is empty.
   * @param {string} table
   */
  #sender(table) {
    const status = () => {
      this.#draw();
      if (waitingFor(table).length > 0) return;
      sender.close();
      this.refresh();
    };
    const hello = () => ({ keys: keysFor(table), seat: null });
    const sender = new TableConnection(table, {
      hello,
      status,
      update() {},
      farewell() {},
      refused: toastLateRefusal,
    });
    return sender;
  }

  #draw() {
    const [open, over] = [false, true].map((done) =>
      this.#tables.filter(({ status }) => (status === "over") === done).map((table) => this.#tile(table)),
    );
    const retry = button(t("engine.retry"), () => this.refresh());
    patch(
      this.element,
      this.senders.flatMap(outboxNotices),
      Boolean(this.#problem) && notice(t("home.failed", { why: errorText(this.#problem) }), retry),
      open.length > 0 && [h("h2", {}, t("home.tables")), h("ul", { class: "tiles plain" }, open)],
      over.length > 0 &&
        h("details", {}, h("summary", {}, t("home.finished")), h("ul", { class: "tiles plain" }, over)),
    );
  }

  /** @param {Summary} table */
  #tile(table) {
    const game = /** @type {GameInfo} */ (this.catalogue.games.find(({ name }) => name === table.game));
    const { unlisted } = known(table.id);
    const toggle = () => {
      unlist(table.id, !unlisted);
      this.#draw();
    };
    const title = { game: game.words.title };
    const content = unlisted
      ? [
          h("p", { role: "status" }, t("home.removed", title)),
          button(t("undo"), toggle, { "data-key": "list" }),
        ]
      : [
          tableLink(table, game),
          button(icon("cross"), toggle, {
            "data-key": "list",
            class: "unlist",
            "aria-label": t("home.remove", title),
          }),
        ];
    const classes = ["table-tile", unlisted ? "unlisted" : whatWaits(table) && "waiting"];
    return h("li", { class: classes, "data-key": table.id }, content);
  }
}

/** @param {Summary} table */
function urgency(table) {
  return Number(table.your_move) + Number(whatWaits(table) !== null);
}
