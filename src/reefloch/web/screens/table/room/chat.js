// Shows a table's chat.

import { toast } from "../../../components/overlays.js";
import { form, h, select } from "../../../dom/elements.js";
import { patch, patchLog } from "../../../dom/patch.js";
import { CHAT_KEPT, CHAT_LENGTH } from "../../../generated/constants.js";
import { personName, t } from "../../../i18n/translate.js";
import { tablesAreLocal } from "../../../net/api.js";
import { stored } from "../../../storage/schema.js";

/** @import { ChatLine } from "../../../net/protocol.js" */
/** @import { TableContext } from "./context.js" */

const HISTORY_MS = 1000; // lines that arrive this soon after the table are old ones, which need no toast

/**
 * What has been typed and not sent, by table.
 * @type {Map<string, string>}
 */
const drafts = new Map();

/** Lists what people have said and done at the table, and sends what the player writes. */
export class Chat {
  /** @type {ChatLine[]} */
  #kept = [];
  #arrivedAt = performance.now();
  #inSight = false;
  /** On a shared device, the seat that has said it is writing. */
  #writer = "";

  /**
   * @param {TableContext} context
   * @param {() => void} onRead  called when `unread` has dropped
   */
  constructor(context, onRead) {
    this.context = context;
    this.lines = h("div", { class: "lines", role: "log", tabindex: 0, "aria-label": t("chat") });
    this.input = h("input", {
      value: drafts.get(context.table.id),
      maxlength: CHAT_LENGTH,
      required: true,
      "aria-label": t("chat.write"),
      autocomplete: "off",
      oninput: () => drafts.set(context.table.id, this.input.value),
    });
    this.writers = h("div", { class: "stack" });
    const row = h("div", { class: "inline" }, this.input, h("button", {}, t("chat.send")));
    // It does not wait for the answer, so that more can be written while the connection is down.
    this.form = form(() => void this.#say(), {}, this.writers, row);
    this.element = h("section", { class: "chat" }, h("h2", {}, t("chat")), this.lines, this.form);
    new IntersectionObserver((changes) => {
      this.#inSight = Boolean(changes.at(-1)?.isIntersecting);
      this.#markRead();
      onRead();
    }).observe(this.lines);
  }

  /** Whether there is anyone to talk to. */
  get isWanted() {
    const { seats, guests, host_name } = this.context.table;
    const people = seats.filter(({ person }) => person).length + guests.length + Number(host_name === null);
    return people > 1 && !tablesAreLocal();
  }

  /** How many lines others have written since the chat was last in sight. */
  get unread() {
    const read = stored.read(this.context.table.id).get();
    const lines = this.#kept.filter(
      (line) => line.code === "said" && line.number > read && !this.#isOwn(line),
    );
    return this.isWanted ? lines.length : 0;
  }

  /**
   * Adds the lines that are new, and shows the last as a toast if it would otherwise be missed.
   * @param {import("../../../net/protocol.js").ChatUpdate} update
   */
  add({ lines, replace }) {
    const fresh = lines.filter((line) => line.number > (this.#kept.at(-1)?.number ?? 0));
    this.#kept = (replace ? lines : [...this.#kept, ...fresh]).slice(-CHAT_KEPT);
    this.refresh();
    this.#markRead();
    const last = fresh.at(-1);
    if (!last || performance.now() - this.#arrivedAt < HISTORY_MS) return;
    const unseen = !this.#inSight && !this.#isOwn(last) && !last.code.startsWith("stop");
    if (unseen || ["recovered", "reclaimed", "host_passed"].includes(last.code)) toast(sentence(last));
  }

  refresh() {
    const { table, isMember, shared } = this.context;
    if (table.removed) this.#kept = [];
    this.element.hidden = !this.isWanted || table.removed || (table.guarded && !isMember);
    this.form.hidden = !isMember;
    patch(this.writers, shared && this.#writerChoice());
    patchLog(this.lines, this.#kept.map(item));
  }

  scrollToEnd() {
    this.lines.scrollTop = this.lines.scrollHeight;
  }

  /** @param {ChatLine} line */
  #isOwn({ name }) {
    const { table, guest } = this.context;
    return name === guest?.name || table.yours.some((seat) => table.seats[seat].name === name);
  }

  #markRead() {
    const last = this.#kept.at(-1);
    if (this.#inSight && last) stored.read(this.context.table.id).set(last.number);
  }

  /** Returns the list in which the people who share this device say who is writing. */
  #writerChoice() {
    const { context } = this;
    const names = context.table.yours.map((seat) => [String(seat), context.nameOf(seat)]);
    const choose = (/** @type {string} */ seat) => {
      this.#writer = seat;
    };
    const attributes = { required: true, "aria-label": t("chat.writer") };
    return select([["", t("chat.writer")], ...names], this.#writer, choose, attributes);
  }

  async #say() {
    const { context, input } = this;
    const text = input.value;
    const seat = context.shared ? Number(this.#writer) : (context.table.yours[0] ?? null);
    input.value = this.#writer = "";
    drafts.delete(context.table.id);
    this.refresh();
    const refused = await context.send({ type: "say", seat, text });
    if (refused) input.value ||= text;
  }
}

/** @param {ChatLine} line */
function sentence({ code, name, text }) {
  return t(`chat.${code}`, { name: name ?? t("chat.host"), text });
}

/** @param {ChatLine} line */
function item(line) {
  const key = { "data-key": line.number };
  if (line.code !== "said") return h("p", { class: "fine", ...key }, sentence(line));
  return h(
    "p",
    key,
    h("b", {}, h("bdi", {}, personName(line.name ?? t("chat.host"))), ": "),
    h("bdi", {}, line.text),
  );
}
