// Shows the home screen's links to the player's own games and clubs.

import { toastError } from "../../components/overlays.js";
import { faceOf, portrait } from "../../components/seats.js";
import { h, icon } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { tablesAreLocal } from "../../net/api.js";
import { loadProfile } from "../../net/players.js";
import { devicePlayers, storePlayer } from "../../storage/players.js";

/** @import { ClubName, Problem } from "../../net/protocol.js" */

/**
 * Returns the section, and fetches this device's players to fill it.
 * @param {() => void} onTables  called once their tables from other devices are known here
 */
export function youSection(onTables) {
  const element = h("nav", { class: "you", "aria-label": t("record") });
  /** @param {ClubName[]} clubs */
  const draw = (clubs) => {
    const [player] = devicePlayers();
    const face = portrait(
      0,
      faceOf({ name: player?.name ?? t("seat.unnamed"), person: true, avatar: player?.avatar }),
    );
    patch(
      element,
      h(
        "a",
        { class: "button", href: "#me" },
        face,
        h("span", {}, t("record"), devicePlayers().length > 1 && h("small", {}, h("bdi", {}, player.name))),
      ),
      clubs.map(({ id, name }) =>
        h(
          "a",
          { class: "button primary", href: `#club=${id}`, "data-key": id },
          icon("club"),
          h("bdi", {}, name),
        ),
      ),
      !tablesAreLocal() && h("a", { class: "button", href: "#club" }, icon("club"), t("club.start")),
    );
  };
  const loading = devicePlayers().map(async (player) => {
    try {
      const { clubs, name } = await loadProfile(player);
      const stored = devicePlayers().find(({ key }) => key === player.key);
      if (stored && player.name === stored.name && player.name !== t("seat.unnamed"))
        storePlayer({ ...stored, name });
      return clubs;
    } catch (problem) {
      if (/** @type {Problem} */ (problem).code === "player_revoked") toastError(problem);
      return []; // the list of tables tells of any other failure
    }
  });
  draw([]);
  if (loading.length > 0) {
    Promise.all(loading).then((clubs) => {
      draw([...new Map(clubs.flat().map((club) => [club.id, club])).values()]);
      onTables();
    });
  }
  return element;
}
