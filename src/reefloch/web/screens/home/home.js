// Shows the home screen: the games, this browser's tables, puzzles, and the ways to join a table or open a record.

import { openDialog, toast, toastError, updateDialog } from "../../components/overlays.js";
import { appPanel } from "../../components/owner.js";
import { puzzleLinks } from "../../components/puzzle-links.js";
import { restorationNotices } from "../../components/restorations.js";
import { returnRequests } from "../../components/return-requests.js";
import { showRules } from "../../components/rulebook.js";
import { languageSwitch, settings } from "../../components/settings.js";
import { returningButton, whoIsPlaying } from "../../components/who.js";
import { button, filePicker, fill, form, h, icon, picture } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { RECORD_BYTES } from "../../generated/constants.js";
import { t } from "../../i18n/translate.js";
import { createGuidedTable, findTable, uploadRecord } from "../../net/api.js";
import { loadGame } from "../../net/catalogue.js";
import { loadProfiles } from "../../net/players.js";
import { createAndSit } from "../../net/tables.js";
import { ownTables } from "../../storage/keys.js";
import { currentPlayer } from "../../storage/players.js";
import { stored } from "../../storage/schema.js";
import { OwnTables } from "./own-tables.js";
import { youLinks } from "./you.js";

/** @import { Catalogue, GameInfo } from "../../net/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {import("../../offline/site.js").Site | null} site  null on a served page
 * @returns {() => void} a function to call on leaving the screen
 */
export function showHome(root, catalogue, site) {
  const tables = new OwnTables(catalogue);
  const [notices, links] = [h("div", { class: "home-notices" }), h("div", { class: "stack" })];
  const drawLinks = () =>
    patch(links, puzzleLinks(), youLinks(), !site && !currentPlayer() && returningButton());
  /** Fetches what the players have gained or lost on other devices. The list of tables tells of a failure. */
  async function refreshPlayers() {
    const { profiles, problems } = await loadProfiles();
    for (const problem of problems) if (problem.code === "player_revoked") toastError(problem);
    patch(notices, restorationNotices(profiles, refreshPlayers));
    drawLinks();
    if (profiles.length > 0) await tables.refresh();
  }
  drawLinks();
  refreshPlayers();
  const siteParts = site?.homeParts(() => refreshPlayers().then(() => tables.refresh()));
  const showSettings = () => {
    openDialog(t("settings"), settings()).dataset.name = "settings";
  };
  updateDialog("settings", t("settings"), () => [settings()]); // after a change of language
  // Someone with tables gets smaller cards, so that those and the first table share a phone's screen.
  const returning = ownTables().length > 0;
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
      h("div", { class: "extras" }, languageSwitch(), button(t("settings"), showSettings)),
    ),
    h(
      "main",
      { class: "page wide stack" },
      siteParts?.top,
      returnRequests(),
      notices,
      appPanel(),
      !site && !returning && codeForm(),
      h("section", { class: ["games", returning && "small"] }, catalogue.games.map(gameCard)),
      tables.element,
      links,
      !site && returning && codeForm(),
      filePicker(t("home.record"), (file) => openRecord(file).catch(toastUploadError)),
      siteParts?.bottom,
      h(
        "p",
        { class: "fine" },
        [t("home.unofficial"), ...catalogue.games.map(({ words }) => words.credit)].join(" "),
      ),
    ),
  );
  return () => tables.stop();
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
    const player = await whoIsPlaying();
    if (!player) return;
    const id = await createAndSit(player, (host) => createGuidedTable({ ...host, game }));
    stored.guide(id).set(true);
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

/**
 * Says why a record was refused. The server's own account of a faulty one is in English, and for programmers.
 * @param {import("../../net/protocol.js").Problem} problem
 */
function toastUploadError(problem) {
  if (problem.code === "invalid_record") toast(t(`upload.${problem.details.fault}`, problem.details));
  else toastError(problem);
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
