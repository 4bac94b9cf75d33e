// Shows the home screen's links to the players' own games and clubs.

import { face } from "../../components/faces.js";
import { h, icon } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { tablesAreLocal } from "../../net/api.js";
import { currentPlayer, devicePlayers } from "../../storage/players.js";

export function youLinks() {
  const player = currentPlayer();
  const clubs = new Map(devicePlayers().flatMap(({ clubs = [] }) => clubs.map(({ id, name }) => [id, name])));
  return h(
    "nav",
    { class: "you", "aria-label": t("record"), "data-key": "you" },
    h(
      "a",
      { class: "button", href: "#me" },
      player ? face(player) : icon("cup"),
      h("span", {}, t("record"), player && h("small", {}, h("bdi", {}, player.name))),
    ),
    [...clubs].map(([id, name]) =>
      h(
        "a",
        { class: "button primary", href: `#club=${id}`, "data-key": id },
        icon("club"),
        h("bdi", {}, name),
      ),
    ),
    !tablesAreLocal() && h("a", { class: "button", href: "#club" }, icon("club"), t("club.start")),
  );
}
