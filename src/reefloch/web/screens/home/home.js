// Shows the home screen: the games, this browser's tables, and the ways to join a table or open a record.

import { openDialog, toastError } from "../../components/overlays.js";
import { appPanel } from "../../components/owner.js";
import { showRules } from "../../components/rulebook.js";
import { botName } from "../../components/seats.js";
import { languageSwitch, settings } from "../../components/settings.js";
import { button, filePicker, fill, form, h, icon, picture } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { createGuidedTable, findTable, getSummaries, uploadRecord } from "../../net/api.js";
import { loadGame } from "../../net/catalogue.js";
import { createAndSit } from "../../net/tables.js";
import { keysFor, ownTables } from "../../storage/keys.js";
import { writeStored } from "../../storage/local.js";

/** @import { Catalogue, GameInfo, Summary } from "../../net/protocol.js" */

const TABLES_LISTED = 30; // the most that one request for summaries may name
const RECORD_BYTES = 5_000_000;
const REFRESH_MS = 15_000;

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {import("../../offline/site.js").Site | null} site  null on a served page
 * @returns {() => void} a function to call on leaving the screen
 */
export function showHome(root, catalogue, site) {
  const tables = h("section", { class: "own-tables" });
  // If the server cannot be reached, the list stays as it is until the next refresh.
  const refresh = () => listTables(tables, catalogue).catch(() => {});
  const siteParts = site?.homeParts(refresh);
  fill(
    root,
    h(
      "header",
      { class: "hero" },
      h(
        "div",
        { class: "brand" },
        h("img", { src: "icon.svg", alt: "" }),
        h("h1", {}, t("app.title")),
        h("p", {}, t("home.tagline")),
      ),
      h(
        "div",
        { class: "extras" },
        languageSwitch(),
        button(t("settings"), () => openDialog(t("settings"), settings())),
      ),
    ),
    h(
      "main",
      { class: "page wide stack" },
      siteParts?.top,
      appPanel(),
      tables,
      !site && codeForm(),
      h("section", { class: "games" }, catalogue.games.map(gameCard)),
      filePicker(t("home.record"), (file) => openRecord(file).catch(toastError)),
      siteParts?.bottom,
      h(
        "p",
        { class: "fine" },
        [t("home.unofficial"), ...catalogue.games.map(({ words }) => words.credit)].join(" "),
      ),
    ),
  );
  refresh();
  const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
  return () => clearInterval(timer);
}

/** @param {GameInfo} game */
function gameCard(game) {
  const { name, words, players } = game;
  const rules = () => loadGame(game).then(showRules, toastError);
  return h(
    "article",
    { class: "panel game-card", "aria-label": words.title },
    picture(`#${name}-cover`, "cover-art"),
    h("h2", {}, words.title, h("small", {}, t("home.players", { least: players[0], most: players.at(-1) }))),
    h("p", {}, words.tagline),
    h("a", { class: "button primary", href: `#new=${name}` }, t("home.bots")),
    h("a", { class: "button primary", href: `#new=${name}&friends` }, t("home.friends")),
    guideButton(name),
    button([icon("rules"), t("rules")], rules),
  );
}

/**
 * Returns the button that creates a guided first game, and goes to it.
 * @param {string} game
 */
function guideButton(game) {
  async function start() {
    const id = await createAndSit((host) => createGuidedTable({ ...host, game }));
    writeStored(`guide.${id}`, true);
    if (element.isConnected) location.hash = `t=${id}`; // unless they have gone elsewhere while waiting
  }
  const element = button([icon("learn"), t("home.learn")], () => start().catch(toastError), {
    class: "learn",
  });
  return element;
}

/**
 * Uploads a record, and opens its replay.
 * @param {File} file
 */
async function openRecord(file) {
  // One byte over the limit is enough to have a huge file refused as too large.
  const { id } = await uploadRecord(file.slice(0, RECORD_BYTES + 1));
  location.hash = `r=${id}`;
}

/** Returns the form that joins a table by its short code. */
function codeForm() {
  const code = h("input", {
    required: true,
    maxlength: 12,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const join = () =>
    findTable({ code: code.value }).then(({ id }) => {
      location.hash = `t=${id}`;
    }, toastError);
  return form(
    join,
    { class: "panel inline code-form" },
    h("label", {}, t("home.code"), code),
    h("button", { class: "primary" }, t("home.join")),
  );
}

/** @param {Summary} table */
function namesAt({ names, people }) {
  return names.flatMap((name, seat) => (name === null ? [] : people[seat] ? name : botName(name)));
}

/**
 * Fills `section` with the tables that this browser has keys to.
 * @param {HTMLElement} section
 * @param {Catalogue} catalogue
 */
async function listTables(section, catalogue) {
  const ids = ownTables().slice(0, TABLES_LISTED);
  if (ids.length === 0) return;
  const tables = await getSummaries({ tables: Object.fromEntries(ids.map((id) => [id, keysFor(id)])) });
  /** @param {Summary} table */
  const link = (table) =>
    h(
      "a",
      { class: ["own-table", table.your_move && "waiting"], href: `#t=${table.id}`, "data-key": table.id },
      h("b", {}, catalogue.games.find((game) => game.name === table.game)?.words.title),
      h("span", { class: "badge" }, t(table.your_move ? "turn.yours" : `status.${table.status}`)),
      h("small", {}, namesAt(table).join(t("list.comma"))),
    );
  const [open, over] = [false, true].map((done) =>
    tables.filter(({ status }) => (status === "over") === done),
  );
  const unfolded = section.querySelector("details")?.open;
  fill(
    section,
    open.length > 0 && [h("h2", {}, t("home.tables")), h("div", { class: "tiles" }, open.map(link))],
    over.length > 0 &&
      h(
        "details",
        { open: unfolded },
        h("summary", {}, t("home.finished")),
        h("div", { class: "tiles" }, over.map(link)),
      ),
  );
}
