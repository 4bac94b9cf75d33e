// Shows My games: a player's ratings, totals, achievements and finished games.

import { bar } from "../../components/bar.js";
import { errorPage, toastError } from "../../components/overlays.js";
import { signedChange } from "../../components/ratings.js";
import { resultItem } from "../../components/results.js";
import { button, fill, h } from "../../dom/elements.js";
import { setAddress } from "../../dom/navigation.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { getProfile, getResults } from "../../net/api.js";
import { loadStyle } from "../../net/catalogue.js";
import { loadProfile } from "../../net/players.js";
import { currentPlayer, isPlayerKey, storePlayer, switchTo } from "../../storage/players.js";
import { playerPanel } from "./player.js";
import { achievementsPanel, gamePanel } from "./totals.js";

/** @import { Catalogue, OwnResult, Profile } from "../../net/protocol.js" */
/** @import { Player } from "../../storage/players.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {string} linked  the key from a player's private link, or an empty text
 */
export async function showRecord(root, catalogue, linked) {
  setAddress("#me"); // hides the key, so a shared address is safe
  fill(root, bar(t("record")), h("p", { class: "page", role: "status" }, t("record.loading")));
  try {
    await loadStyle("styles/record.css");
    if (linked) await adopt(linked);
    const player = currentPlayer();
    const view = new RecordView(catalogue, player, await loadProfile(player), () =>
      showRecord(root, catalogue, ""),
    );
    await view.filter(null);
    fill(root, bar(t("record")), view.element);
  } catch (problem) {
    fill(root, errorPage(problem));
  }
}

/**
 * Brings a player from another device to this one.
 * @param {string} key
 */
async function adopt(key) {
  if (!isPlayerKey(key)) throw { code: "link_cut_off" };
  const { name, avatar } = await getProfile({ key });
  switchTo(storePlayer({ key, name, avatar: /** @type {Player["avatar"]} */ (avatar) }));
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
      playerPanel(this.player, this.reload),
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
function badgeOf({ stopped, before, after }) {
  if (stopped) return t("record.stopped");
  return before && after ? signedChange(before, after) : t("record.unrated");
}
