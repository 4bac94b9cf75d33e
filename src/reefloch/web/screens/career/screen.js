// Shows My games: a player's ratings, totals, achievements and finished games.

import { bar } from "../../components/bar.js";
import { offerMerge, othersThan } from "../../components/merge.js";
import { errorPage, toastError } from "../../components/overlays.js";
import { signedChange } from "../../components/ratings.js";
import { resultItem } from "../../components/results.js";
import { button, fill, h } from "../../dom/elements.js";
import { setAddress } from "../../dom/navigation.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { getResults } from "../../net/api.js";
import { loadStyle } from "../../net/catalogue.js";
import { adoptPlayer, loadProfile, loadProfiles } from "../../net/players.js";
import {
  areDifferent,
  currentPlayer,
  isPlayerKey,
  makeCurrent,
  playerWithKey,
} from "../../storage/players.js";
import { nobodyPage, playerPanels } from "./player.js";
import { achievementsPanel, gamePanel } from "./totals.js";

/** @import { Catalogue, OwnResult, Profile } from "../../net/protocol.js" */
/** @import { Player } from "../../storage/players.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {string} linked  the key from a player's private link, or an empty text
 */
export async function showCareer(root, catalogue, linked) {
  setAddress("#me"); // hides the key, so a shared address is safe
  fill(root, bar(t("record")), h("p", { class: "page", role: "status" }, t("record.loading")));
  try {
    await loadStyle("styles/record.css");
    const reload = async () => {
      if (root.isConnected) await showCareer(root, catalogue, "");
    };
    const arrived = linked && (await adopt(linked));
    const [{ profiles, problems }, player] = [await loadProfiles(), currentPlayer()];
    for (const problem of problems) if (problem.code === "player_revoked") toastError(problem);
    if (!player) return fill(root, bar(t("record")), nobodyPage(reload));
    const profile = profiles.find(({ id }) => id === player.id) ?? (await loadProfile(player));
    const view = new RecordView(catalogue, player, profile, reload);
    await view.filter(null);
    fill(root, bar(t("record")), view.element);
    if (!arrived || !root.isConnected) return;
    const others = othersThan(player).filter((each) => !areDifferent(each, player));
    if (others.length > 0) offerMerge(player, others).then(reload);
  } catch (problem) {
    fill(root, errorPage(problem));
  }
}

/**
 * Brings a player from another device to this one, and returns whether they are new here.
 * @param {string} key
 */
async function adopt(key) {
  if (!isPlayerKey(key)) throw { code: "link_cut_off" };
  const isNew = !playerWithKey(key);
  makeCurrent(await adoptPlayer(key));
  return isNew;
}

/** Draws a profile, and as many pages of results as the player has asked for. */
class RecordView {
  element = h("main", { class: "page wide stack record" });
  #game = /** @type {string | null} */ (null);
  /** @type {OwnResult[]} */
  #results = [];
  #more = false;

  /**
   * @param {Catalogue} catalogue
   * @param {Player} player
   * @param {Profile} profile
   * @param {() => unknown} reload
   */
  constructor(catalogue, player, profile, reload) {
    this.catalogue = catalogue;
    this.player = player;
    this.profile = profile;
    this.reload = reload;
  }

  /**
   * Shows the latest results of one game, or of all.
   * @param {string | null} game
   * @param {OwnResult[]} earlier  those on show already, to go on after
   */
  async filter(game, earlier = []) {
    this.#game = game;
    const { results, more } = await getResults({ key: this.player.key, game, after: earlier.at(-1)?.table });
    if (game !== this.#game) return; // another has been chosen meanwhile
    [this.#results, this.#more] = [[...earlier, ...results], more];
    this.#draw();
  }

  #draw() {
    const { catalogue, profile } = this;
    const filters = [null, ...catalogue.games].map((game) => {
      const name = game?.name ?? null;
      const choose = () => this.filter(name).catch(toastError);
      return button(game?.words.title ?? t("record.all"), choose, { "aria-pressed": name === this.#game });
    });
    const items = this.#results.map((result) => resultItem(catalogue, result, badgeOf(result)));
    patch(
      this.element,
      playerPanels(this.player, this.reload),
      h(
        "div",
        { class: "games" },
        catalogue.games.map((game) => gamePanel(game, profile)),
      ),
      achievementsPanel(catalogue, profile),
      h("h2", {}, t("home.finished")),
      h("div", { class: "segments" }, filters),
      items.length > 0 ? h("ul", { class: "tiles plain" }, items) : h("p", {}, t("record.none")),
      this.#more && button(t("record.more"), () => this.filter(this.#game, this.#results).catch(toastError)),
    );
  }
}

/** @param {OwnResult} result */
function badgeOf({ stopped, excused, first_rated, before, after }) {
  if (stopped) return t("record.stopped");
  if (excused) return t("club.uncounted");
  if (first_rated && after) return t("record.first", after);
  return before && after ? signedChange(before, after) : t("record.unrated");
}
