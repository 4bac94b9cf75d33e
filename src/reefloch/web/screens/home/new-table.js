// Shows the form that creates a table.

import { avatarButton, ownAvatar } from "../../components/avatar-picker.js";
import { bar } from "../../components/bar.js";
import { toastError } from "../../components/overlays.js";
import { nameInput } from "../../components/questions.js";
import { faceOf, seatLabel } from "../../components/seats.js";
import { ratedNote, ruleFields, seatFields } from "../../components/setup-form.js";
import { fill, form, h, picture } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { createTable, tablesAreLocal } from "../../net/api.js";
import { createAndSit, createInClub } from "../../net/tables.js";
import { readStored, writeStored } from "../../storage/local.js";
import { lastSetup, menuLevels, optionsFor, rememberSetup } from "../../storage/setups.js";
import { invitationForm } from "./invitation-form.js";

/** @import { Catalogue, GameInfo, NewTable } from "../../net/protocol.js" */
/** @import { Setup } from "../../components/setup-form.js" */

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
  const name = nameInput(readStored("name", ""));
  const fields = h("div", { class: "stack" });
  const submit = h("button", { class: "primary big" });
  const you = () => {
    const face = faceOf({ name: name.value.trim() || t("seat.unnamed"), person: true, avatar: ownAvatar() });
    const choose = (/** @type {string} */ avatar) => {
      writeStored("avatar", avatar);
      draw();
    };
    return [seatLabel(0, t("seat.you"), null), avatarButton(face, choose)];
  };
  const invites = () => setup.seats.some((plan) => plan.person === undefined && !plan.bot);

  /** @param {Setup} changed */
  function change(changed) {
    setup = changed;
    rememberSetup(game, withFriends, setup);
    draw();
  }

  function draw() {
    name.required = invites();
    submit.textContent = t(invites() ? "setup.make" : "setup.start");
    patch(
      fields,
      ratedNote(setup.hints && invites(), !invites()),
      seatFields(game, catalogue.levels, setup, change, you),
      ruleFields(game, setup, change),
    );
  }

  async function create() {
    try {
      const id = await createAndSit(
        (host) =>
          (club ? (/** @type {NewTable} */ table) => createInClub(club, table) : createTable)({
            ...host,
            game: game.name,
            bots: setup.seats.map((plan) => plan.bot ?? null),
            options: optionsFor(game, setup.seats.length, setup.options),
            timer: setup.timer,
            hints: setup.hints && invites(),
            start_when_full: !invites(),
          }),
        name.value.trim(),
      );
      writeStored("name", name.value.trim());
      if (submit.isConnected) location.replace(`#t=${id}`); // unless they have gone elsewhere while waiting
    } catch (problem) {
      toastError(problem);
    }
  }

  name.addEventListener("input", draw); // until a picture is chosen, it follows the name
  draw();
  fill(
    root,
    bar(game.words.title),
    h(
      "main",
      { class: "page stack" },
      picture(`#${game.name}-cover`, "banner"),
      withFriends && tablesAreLocal() && invitationForm(),
      form(create, { class: "stack" }, h("label", { class: "panel" }, t("setup.name"), name), fields, submit),
    ),
  );
}
