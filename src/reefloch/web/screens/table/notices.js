// Builds the notices above a table, for whatever needs this viewer's attention.

import { notice, outboxNotices } from "../../components/notices.js";
import { button, h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { keysFor } from "../../storage/keys.js";
import { readStored, writeStored } from "../../storage/local.js";
import { handOver } from "./people.js";

/** @import { TableContext } from "./context.js" */

/** @param {TableContext} context */
export function notices(context) {
  const { seats, rematch } = context.table;
  const toRematch = h("a", { class: "button primary", href: `#t=${rematch}` }, t("result.join"));
  return [
    ...outboxNotices(context.connection),
    rematch !== null && notice(t("notice.rematch"), toRematch),
    spectatorNotice(context),
    ...seats.map((_, seat) => seatNotice(context, seat)),
  ];
}

/**
 * Tells someone without a seat that they are only watching, until they dismiss it.
 * @param {TableContext} context
 */
function spectatorNotice({ table, isPlayer }) {
  const setting = `watching.${table.id}`;
  if (isPlayer || table.asking.length > 0 || table.status !== "playing" || readStored(setting, false))
    return null;
  const dismiss = () => {
    writeStored(setting, true);
    element.remove();
  };
  const text = t(keysFor(table.id).length > 0 ? "notice.old_key" : "notice.no_seat");
  const element = notice(text, button(t("notice.watch"), dismiss));
  return element;
}

/**
 * Returns the notice about a seat, if any: someone has asked for it, or a bot is playing it for the viewer.
 * @param {TableContext} context
 * @param {number} seat
 */
function seatNotice(context, seat) {
  const { seats, yours, asking, status, code } = context.table;
  const { name, bot, ask, presence } = seats[seat];
  if (asking.includes(seat)) {
    const others = seats.some((other, number) => other.person && number !== seat);
    return notice(t(others ? "ask.waiting" : "ask.alone", { name, code, number: seat }));
  }
  if (ask !== null && context.isPlayer) {
    /** @type {(label: string, approve: boolean) => Node} */
    const answer = (label, approve) => button(t(label), () => context.send({ type: "answer", ask, approve }));
    const text = t(presence === "here" ? "ask.question.here" : "ask.question", { name });
    return notice(text, answer("ask.approve", true), answer("ask.refuse", false));
  }
  if (!bot || !yours.includes(seat) || status !== "playing") return null;
  return notice(t("notice.stand_in", { name }), handOver(context, seat, "seat.take_back", null));
}
