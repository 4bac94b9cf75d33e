// Shows a table's chat.

import { toast } from "../../components/overlays.js";
import { form, h } from "../../dom/elements.js";
import { patchLog } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";

/** @import { ChatLine } from "../../net/protocol.js" */
/** @import { TableContext } from "./context.js" */

const LINES_KEPT = 200;

/** Lists what people have said and done at the table, and sends what the player writes. */
export class Chat {
  /** @type {ChatLine[]} */
  #kept = [];

  /** @param {TableContext} context */
  constructor(context) {
    this.context = context;
    /** Lines that arrive just after this time are old ones, which need no toast. */
    this.arrivedAt = performance.now();
    this.lines = h("ol", { class: "lines", role: "log", tabindex: 0, "aria-label": t("chat") });
    this.input = h("input", {
      maxlength: 500,
      required: true,
      "aria-label": t("chat.write"),
      autocomplete: "off",
    });
    this.form = form(() => this.#say(), { class: "inline" }, this.input, h("button", {}, t("chat.send")));
    this.element = h("section", { class: "chat" }, h("h2", {}, t("chat")), this.lines, this.form);
  }

  /**
   * Adds the lines that are new, and shows the last as a toast if it would otherwise be missed.
   * @param {ChatLine[]} lines
   */
  add(lines) {
    const known = this.#kept;
    const fresh = lines.filter((line) => line.number > (known.at(-1)?.number ?? 0));
    this.#kept = [...known, ...fresh].slice(-LINES_KEPT);
    this.refresh();
    const last = fresh.at(-1);
    const unseen = last?.code === "recovered" || !this.element.offsetParent;
    const { seats, yours } = this.context.table;
    const ownUndo = last?.code === "undone" && yours.some((seat) => seats[seat].name === last.name);
    if (last && unseen && !ownUndo && performance.now() - this.arrivedAt > 1000) toast(sentence(last));
  }

  refresh() {
    this.form.hidden = !this.context.isPlayer;
    patchLog(this.lines, this.#kept.map(item));
  }

  scrollToEnd() {
    this.lines.scrollTop = this.lines.scrollHeight;
  }

  async #say() {
    const { context, input } = this;
    const text = input.value;
    input.value = "";
    const seat = context.watched ?? context.table.yours[0] ?? null;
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
  if (line.code !== "said") return h("li", { class: "fine" }, sentence(line));
  return h("li", {}, h("b", {}, h("bdi", {}, line.name ?? t("chat.host")), ": "), h("bdi", {}, line.text));
}
