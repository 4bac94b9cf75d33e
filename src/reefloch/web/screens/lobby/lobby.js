// Shows a table before its game starts.

import { nameInput, ruleFields, seatFields } from "../../components/setup-form.js";
import { button, form, h } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { tablesAreLocal } from "../../net/api.js";
import { readStored, writeStored } from "../../storage/local.js";
import { invitation } from "../table/invite.js";
import { seatList } from "../table/people.js";
import { chosenRules } from "../table/variants.js";

/** @import { Setup } from "../../components/setup-form.js" */
/** @import { Chat } from "../table/chat.js" */
/** @import { TableContext } from "../table/context.js" */

/** Lets people sit down and chat, and lets the host invite them, arrange the table and start. */
export class Lobby {
  #addingAnother = false;

  /**
   * @param {TableContext} context
   * @param {Chat} chat
   */
  constructor(context, chat) {
    this.context = context;
    this.name = nameInput(context.table.yours.length > 0 ? "" : readStored("name", ""));
    this.nameLabel = h("span");
    this.another = button(t("lobby.another"), () => this.#addAnother());
    this.sitForm = form(
      () => this.#sit(),
      { class: "panel inline" },
      h("label", {}, this.nameLabel, this.name),
      h("button", { class: "primary" }, t("lobby.sit")),
    );
    this.invite = h("section", { class: "panel stack" }, h("h2", {}, t("invite")), invitation(context));
    this.setup = h("div", { class: "stack" });
    this.element = h(
      "div",
      { class: "page wide lobby" },
      h("div", { class: "stack" }, this.sitForm, this.another, this.invite),
      this.setup,
      h("div", { class: "panel" }, chat.element),
    );
  }

  draw() {
    const { context } = this;
    const { seats, yours, host } = context.table;
    const open = seats.filter((seat) => seat.name === null).length;
    this.sitForm.hidden = open === 0 || (yours.length > 0 && !this.#addingAnother && !tablesAreLocal());
    this.invite.hidden = open === 0 || !host;
    this.another.hidden = open === 0 || !this.sitForm.hidden;
    this.nameLabel.textContent = t(yours.length > 0 ? "lobby.their_name" : "setup.name");
    const waiting = open > 0 ? t("lobby.open", { count: open }) : t(host ? "lobby.ready" : "lobby.wait");
    const start = () => context.send({ type: "start" });
    patch(
      this.setup,
      h("p", { class: "lead", role: "status" }, waiting),
      host && button(t("setup.start"), start, { class: "primary big", disabled: open > 0 }),
      host ? this.#hostForm() : [h("div", { class: "panel" }, seatList(context)), chosenRules(context)],
    );
  }

  /** Reopens the name form, for another person who shares this device. */
  #addAnother() {
    this.#addingAnother = true;
    this.draw();
    this.name.focus();
  }

  async #sit() {
    const first = this.context.table.yours.length === 0;
    const name = this.name.value;
    if (!(await this.context.sendWithKey({ type: "sit", name }))) return;
    if (first) writeStored("name", name.trim());
    this.name.value = "";
    this.#addingAnother = false;
    this.draw();
  }

  /** Returns the set-up fields, which send each change to the table at once. */
  #hostForm() {
    const { table, game, catalogue } = this.context;
    /** @type {Setup} */
    const setup = {
      seats: table.seats.map(({ person, name, bot }, seat) =>
        person ? { person: seat, name: name ?? "" } : bot ? { bot } : {},
      ),
      options: table.options,
      timer: table.timer,
      hints: table.hints,
    };
    /** @param {Setup} changed */
    const change = async (changed) => {
      const seats = changed.seats.map(({ person, bot }) => ({ person, bot }));
      const refused = await this.context.send({ type: "arrange", after: table.after, ...changed, seats });
      if (refused) this.draw();
    };
    return [seatFields(game, catalogue.levels, setup, change, true), ruleFields(game, setup, change)];
  }
}
