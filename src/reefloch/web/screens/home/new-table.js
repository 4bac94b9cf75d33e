// Shows the form that creates a table.

import { bar } from "../../components/board-layout.js";
import { toastError } from "../../components/overlays.js";
import { nameInput, ruleFields, seatFields } from "../../components/setup-form.js";
import { fill, form, h } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { createTable, tablesAreLocal } from "../../net/api.js";
import { createAndSit } from "../../net/tables.js";
import { readStored, writeStored } from "../../storage/local.js";
import { invitationForm } from "./invitation-form.js";

/** @import { Catalogue, GameInfo } from "../../net/protocol.js" */
/** @import { Setup } from "../../components/setup-form.js" */

const FIRST_BOT = "easy";
const USUAL_PLAYERS = 3;

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {GameInfo} game
 * @param {boolean} withFriends  whether the other seats start open, or with bots
 */
export function showNewTable(root, catalogue, game, withFriends) {
  const other = withFriends ? {} : { bot: FIRST_BOT };
  const players = game.players.includes(USUAL_PLAYERS) ? USUAL_PLAYERS : game.players[0];
  /** @type {Setup} */
  let setup = {
    seats: [{ person: 0, name: t("seat.you") }, ...Array(players - 1).fill(other)],
    options: Object.fromEntries(game.options.map((option) => [option.name, option.default])),
    timer: null,
    hints: false,
  };
  const name = nameInput(readStored("name", ""));
  const fields = h("div", { class: "stack" });
  const submit = h("button", { class: "primary big" });
  const invites = () => setup.seats.some((plan) => plan.person === undefined && !plan.bot);

  /** @param {Setup} changed */
  function draw(changed) {
    setup = changed;
    name.required = invites();
    submit.textContent = t(invites() ? "setup.make" : "setup.start");
    patch(fields, seatFields(game, catalogue.levels, setup, draw, false), ruleFields(game, setup, draw));
  }

  async function create() {
    writeStored("name", name.value.trim());
    try {
      const id = await createAndSit((host) =>
        createTable({
          ...host,
          game: game.name,
          bots: setup.seats.map((plan) => plan.bot ?? null),
          options: setup.options,
          timer: setup.timer,
          hints: setup.hints,
          start_when_full: !invites(),
        }),
      );
      if (submit.isConnected) location.replace(`#t=${id}`); // unless they have gone elsewhere while waiting
    } catch (problem) {
      toastError(problem);
    }
  }

  draw(setup);
  fill(
    root,
    bar(game.words.title),
    h(
      "main",
      { class: "page stack" },
      withFriends && tablesAreLocal() && invitationForm(),
      form(create, { class: "stack" }, h("label", { class: "panel" }, t("setup.name"), name), fields, submit),
    ),
  );
}
