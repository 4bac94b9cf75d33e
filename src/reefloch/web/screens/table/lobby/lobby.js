// Shows a table before its game starts.

import { ratedNote } from "../../../components/ratings.js";
import { askWho, WhoField, whoIsPlaying } from "../../../components/who.js";
import { button, h, svg } from "../../../dom/elements.js";
import { patch } from "../../../dom/patch.js";
import { t } from "../../../i18n/translate.js";
import { tablesAreLocal } from "../../../net/api.js";
import { membersOf } from "../../../storage/players.js";
import { newcomerButton } from "../room/actions.js";
import { invitation } from "../room/invite.js";
import { peopleList } from "../room/people.js";
import { chosenRules } from "../room/variants.js";
import { HostForm } from "./host-form.js";

/** @import { Chat } from "../room/chat.js" */
/** @import { TableContext } from "../room/context.js" */

/** Lets people sit down and chat, and lets the host invite them, arrange the table and start. */
export class Lobby {
  /**
   * @param {TableContext} context
   * @param {Chat} chat
   */
  constructor(context, chat) {
    this.context = context;
    this.hostForm = new HostForm(context, () => this.draw());
    this.who = new WhoField(
      () => this.draw(),
      () => context.newcomerQuestion,
    );
    this.sitting = h("div", { class: "sitting" });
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
      h("div", { class: "stack" }, this.sitting, this.invite),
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
    patch(this.sitting, mayCome && (yours.length > 0 ? this.#anotherButton() : this.#sitPanel()));
    this.invite.hidden = host ? open === 0 : context.isMember || removed; // a TV shows it to the room
    const waiting = open > 0 ? t("lobby.open", { count: open }) : t(host ? "lobby.ready" : "lobby.wait");
    const start = () => this.hostForm.start();
    patch(
      this.setup,
      h("p", { class: "lead", role: "status" }, waiting),
      !host && ratedNote(context.table),
      context.table.club && h("a", { class: "button", href: `#club=${context.table.club}` }, t("club.back")),
      newcomerButton(context),
      host && button(t("setup.start"), start, { class: "primary big", disabled: open > 0 }),
      host ? this.hostForm.draw() : [h("div", { class: "panel" }, peopleList(context)), chosenRules(context)],
    );
  }

  /**
   * Sits down as this device's member of a club.
   * @param {string} club
   */
  async sitAsMember(club) {
    const among = membersOf(club);
    if (this.context.table.yours.length > 0 || among.length === 0) return;
    await this.#sit(await whoIsPlaying({ among, closed: true }));
  }

  #sitPanel() {
    const { context } = this;
    const sit = async () =>
      context.guest ? context.sendAsGuest({ type: "sit" }) : this.#sit(await this.who.player());
    return h(
      "div",
      { class: "panel stack" },
      !context.guest && this.who.draw(),
      button(t("lobby.sit"), sit, { class: "primary" }),
    );
  }

  #anotherButton() {
    const add = async () => this.#sit(await askWho(this.context.newcomerQuestion));
    return button(t("lobby.another"), add, { class: [tablesAreLocal() && "primary"] });
  }

  /**
   * Sits down, or asks to where newcomers need approval.
   * @param {import("../../../storage/players.js").Player | null} player
   */
  async #sit(player) {
    const { context } = this;
    if (!player) return;
    const { seats, guarded } = context.table;
    const open = [...seats.keys()].filter((seat) => seats[seat].name === null);
    const seat = open.find((each) => seats[each].ask === null) ?? open[0];
    const mustAsk = guarded && !context.isMember && seat !== undefined;
    await context.sendWithKey(mustAsk ? { type: "ask", seat } : { type: "sit" }, player);
    this.draw();
  }
}
