// Shows a table before its game starts.

import { nameInput } from "../../components/questions.js";
import { ratedNote } from "../../components/setup-form.js";
import { button, form, h, svg } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { tablesAreLocal } from "../../net/api.js";
import { readStored, writeStored } from "../../storage/local.js";
import { newcomerButton } from "../table/actions.js";
import { invitation } from "../table/invite.js";
import { peopleList } from "../table/people.js";
import { chosenRules } from "../table/variants.js";
import { HostForm } from "./host-form.js";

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
    this.hostForm = new HostForm(context, () => this.draw());
    this.name = nameInput(
      context.table.yours.length > 0 ? "" : (context.guest?.name ?? readStored("name", "")),
    );
    this.nameLabel = h("span");
    this.another = button(t("lobby.another"), () => this.#addAnother());
    this.sitForm = form(
      () => this.#sit(),
      { class: "panel inline" },
      h("label", {}, this.nameLabel, this.name),
      h("button", { class: "primary" }, t("lobby.sit")),
    );
    this.invite = h(
      "section",
      { class: "panel stack invite" },
      h("h2", {}, t("invite")),
      invitation(context),
    );
    this.banner = svg("svg", { class: "banner", "aria-hidden": true });
    this.setup = h("div", { class: "stack" });
    this.element = h(
      "div",
      { class: "page wide lobby" },
      this.banner,
      h("div", { class: "stack" }, this.sitForm, this.another, this.invite),
      this.setup,
      h("div", { class: "panel chat-panel" }, chat.element),
    );
  }

  draw() {
    const { context } = this;
    const { seats, yours, host, asking, removed } = context.table;
    patch(this.banner, svg("use", { href: `#${context.game.name}-cover` }));
    const open = seats.filter((seat) => seat.name === null).length;
    const mayCome = open > 0 && asking.length === 0 && !removed;
    this.sitForm.hidden = !mayCome || (yours.length > 0 && !this.#addingAnother && !tablesAreLocal());
    this.invite.hidden = host ? open === 0 : context.isMember || removed; // a TV shows it to the room
    this.another.hidden = !mayCome || !this.sitForm.hidden;
    this.nameLabel.textContent = t(yours.length > 0 ? "lobby.their_name" : "setup.name");
    const waiting = open > 0 ? t("lobby.open", { count: open }) : t(host ? "lobby.ready" : "lobby.wait");
    const start = () => this.hostForm.start();
    patch(
      this.setup,
      h("p", { class: "lead", role: "status" }, waiting),
      ratedNote(context.table.hints),
      context.table.club && h("a", { class: "button", href: `#club=${context.table.club}` }, t("club.back")),
      newcomerButton(context),
      host && button(t("setup.start"), start, { class: "primary big", disabled: open > 0 }),
      host ? this.hostForm.draw() : [h("div", { class: "panel" }, peopleList(context)), chosenRules(context)],
    );
  }

  /** Sits down under the name that this device remembers. */
  sitAtOnce() {
    if (this.context.table.yours.length === 0 && this.name.value) this.#sit();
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
    if (!(await this.#takeSeat(name))) return;
    if (first) writeStored("name", name.trim());
    this.name.value = "";
    this.#addingAnother = false;
    this.draw();
  }

  /**
   * Sits down, or asks to where newcomers need approval. Returns whether the table accepted that.
   * @param {string} name
   */
  async #takeSeat(name) {
    const { context } = this;
    if (context.guest) return !(await context.send({ type: "sit", name, key: context.keyOf(null) }));
    if (context.isMember || !context.table.guarded) return context.sendWithKey({ type: "sit", name });
    const { seats } = context.table;
    const open = [...seats.keys()].filter((seat) => seats[seat].name === null);
    return context.sendWithKey({
      type: "ask",
      name,
      seat: open.find((seat) => seats[seat].ask === null) ?? open[0],
    });
  }
}
