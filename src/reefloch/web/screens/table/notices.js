// What needs this viewer's attention now, above the table.

import { button, h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { keysFor, recall, remember } from "../../storage/local.js";
import { handOver } from "./people.js";

/** @import { Visit } from "./context.js" */

/**
 * @param {string} text
 * @param {Node[]} buttons
 */
function notice(text, ...buttons) {
  return h(
    "div",
    { class: "notice", role: "status" },
    h("p", {}, text),
    h("div", { class: "extras" }, buttons),
  );
}

/** @param {Visit} visit */
export function notices(visit) {
  const { seats, rematch } = visit.table;
  const toRematch = h("a", { class: "button primary", href: `#t=${rematch}` }, t("result.join"));
  return [
    rematch !== null && notice(t("notice.rematch"), toRematch),
    spectatorNotice(visit),
    ...seats.map((_, seat) => seatNotice(visit, seat)),
  ];
}

/** @param {Visit} visit */
function spectatorNotice({ table, isPlayer }) {
  const setting = `watching.${table.id}`;
  if (isPlayer || table.asking.length > 0 || table.status !== "playing" || recall(setting, false))
    return null;
  const dismiss = () => {
    remember(setting, true);
    element.remove();
  };
  const text = t(keysFor(table.id).length > 0 ? "notice.old_key" : "notice.no_seat");
  const element = notice(text, button(t("notice.watch"), dismiss));
  return element;
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
function seatNotice(visit, seat) {
  const { seats, yours, asking, status, code } = visit.table;
  const { name, bot, ask, presence } = seats[seat];
  if (asking.includes(seat)) {
    const others = seats.some((other, number) => other.person && number !== seat);
    return notice(t(others ? "ask.waiting" : "ask.alone", { name, code, number: seat }));
  }
  if (ask !== null && visit.isPlayer) {
    /** @type {(label: string, approve: boolean) => Node} */
    const answer = (label, approve) => button(t(label), () => visit.send({ type: "answer", ask, approve }));
    const text = t(presence === "here" ? "ask.question.here" : "ask.question", { name });
    return notice(text, answer("ask.approve", true), answer("ask.refuse", false));
  }
  if (!bot || !yours.includes(seat) || status !== "playing") return null;
  return notice(t("notice.stand_in", { name }), handOver(visit, seat, "seat.take_back", null));
}
