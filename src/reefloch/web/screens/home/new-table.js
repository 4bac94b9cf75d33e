// Shows the form that creates a table.

import { bar } from "../../components/bar.js";
import { toastError } from "../../components/overlays.js";
import { seatLabel } from "../../components/seats.js";
import { ratedField, ruleFields, seatFields } from "../../components/setup-form.js";
import { WhoField } from "../../components/who.js";
import { fill, form, h, picture } from "../../dom/elements.js";
import { replaceScreen } from "../../dom/navigation.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { createTable, tablesAreLocal } from "../../net/api.js";
import { createAndSit, createInClub } from "../../net/tables.js";
import { membersOf } from "../../storage/players.js";
import { lastSetup, menuLevels, optionsFor, rememberSetup } from "../../storage/setups.js";
import { invitationForm } from "./invitation-form.js";

/** @import { Catalogue, GameInfo, NewTable } from "../../net/protocol.js" */
/** @import { Setup } from "../../storage/setups.js" */

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {GameInfo} game
 * @param {Map<string, string>} fragment  may ask for open seats (`friends`), bots of a `level`, or a `club`'s table
 */
export function showNewTable(root, catalogue, game, fragment) {
  const [withFriends, club] = [fragment.has("friends"), fragment.get("club")];
  const bot = menuLevels(catalogue.levels).find((level) => level === fragment.get("level"));
  let setup = lastSetup(game, catalogue.levels, withFriends);
  if (bot)
    setup = { ...setup, seats: setup.seats.map((plan) => (plan.person === undefined ? { bot } : plan)) };
  const who = new WhoField(draw, () => (club ? { among: membersOf(club), closed: true } : {}));
  const fields = h("div", { class: "stack" });
  const submit = h("button", { class: "primary big" });
  const you = () => who.draw() ?? seatLabel(0, t("seat.you"), null);
  const invites = () => setup.seats.some((plan) => plan.person === undefined && !plan.bot);

  /** @param {Setup} changed */
  function change(changed) {
    setup = changed;
    rememberSetup(game, withFriends, setup);
    draw();
  }

  function draw() {
    submit.textContent = t(invites() ? "setup.make" : "setup.start");
    patch(
      fields,
      seatFields(game, catalogue.levels, setup, change, you),
      ratedField(setup, change),
      ruleFields(game, setup, change),
    );
  }

  async function create() {
    const player = await who.player();
    if (!player) return;
    try {
      const id = await createAndSit(player, (host) =>
        (club ? (/** @type {NewTable} */ table) => createInClub(club, table) : createTable)({
          ...host,
          game: game.name,
          bots: setup.seats.map((plan) => plan.bot ?? null),
          options: optionsFor(game, setup.seats.length, setup.options),
          timer: setup.timer,
          hints: setup.hints && invites() && !setup.rated,
          rated: setup.rated,
          start_when_full: !invites(),
        }),
      );
      if (submit.isConnected) replaceScreen(`#t=${id}`); // unless they have gone elsewhere while waiting
    } catch (problem) {
      toastError(problem);
      draw(); // they may be new here, or gone
    }
  }

  draw();
  fill(
    root,
    bar(game.words.title),
    h(
      "main",
      { class: "page stack" },
      picture(`#${game.name}-cover`, "banner"),
      withFriends && tablesAreLocal() && invitationForm(),
      form(create, { class: "stack" }, fields, submit),
    ),
  );
}
