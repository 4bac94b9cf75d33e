import { call, newSecret } from "../lib/api.js";
import { fill, form, h, icon } from "../lib/dom.js";
import { recall, remember, rememberKey } from "../lib/memory.js";
import { complain } from "../lib/overlays.js";
import { nameInput, ruleFields, seatFields } from "../lib/setup-form.js";
import { t } from "../lib/words.js";

/** @import { Catalogue, GameInfo } from "../types.js" */
/** @import { Setup } from "../lib/setup-form.js" */

const FIRST_BOT = "easy";

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {GameInfo} game
 * @param {boolean} withFriends
 */
export function showNewTable(root, catalogue, game, withFriends) {
  const other = withFriends ? {} : { bot: FIRST_BOT };
  /** @type {Setup} */
  let setup = {
    seats: [{ person: 0, name: t("seat.you") }, other, other],
    options: Object.fromEntries(game.options.map((option) => [option.name, option.default])),
    timer: null,
    hints: false,
  };
  const name = nameInput(recall("name", ""));
  const fields = h("div", { class: "stack" });
  const submit = h("button", { class: "primary big" });
  const invites = () => setup.seats.some((plan) => plan.person === undefined && !plan.bot);

  /** @param {Setup} changed */
  function draw(changed) {
    setup = changed;
    name.required = invites();
    submit.textContent = t(invites() ? "setup.make" : "setup.start");
    fill(fields, seatFields(game, catalogue.levels, setup, draw, false), ruleFields(game, setup, draw));
  }

  async function create() {
    const key = newSecret();
    submit.disabled = true;
    try {
      const { id } = await call("api/tables", {
        game: game.name,
        bots: setup.seats.map((plan) => plan.bot ?? null),
        options: setup.options,
        timer: setup.timer,
        hints: setup.hints,
        key,
        name: name.value.trim() || t("seat.unnamed"),
        start_when_full: !invites(),
      });
      remember("name", name.value.trim());
      rememberKey(id, key);
      location.replace(`#t=${id}`);
    } catch (problem) {
      complain(problem);
      submit.disabled = false;
    }
  }

  draw(setup);
  fill(
    root,
    h(
      "header",
      { class: "bar" },
      h("a", { class: "button", href: "#" }, icon("home"), t("home")),
      h("h1", {}, game.words.title),
    ),
    h(
      "main",
      { class: "page" },
      form(create, { class: "stack" }, h("label", { class: "panel" }, t("setup.name"), name), fields, submit),
    ),
  );
}
