// Who is at the table, and what can be done about each seat.

import { button, h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { closeDialog } from "../lib/overlays.js";
import { seatLabel } from "../lib/seats.js";
import { t } from "../lib/words.js";
import { showPrivateLink } from "./invite.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Visit } from "./visit.js" */

const STAND_IN = "medium";

/** @param {Visit} visit */
export function seatList(visit) {
  const rows = visit.table.seats.map(({ name, person, bot, presence }, seat) => {
    const yours = visit.table.yours.includes(seat);
    const state = bot
      ? t(person ? "seat.stand_in" : "seat.bot", { level: bot })
      : presence && t(`seat.${presence}`);
    return h(
      "li",
      {},
      h(
        "div",
        {},
        seatLabel(seat, name ?? t("seat.open")),
        h("small", {}, yours && !bot ? t("seat.yours") : state),
      ),
      person && (yours ? ownSeatButtons(visit, seat) : otherSeatButtons(visit, seat)),
    );
  });
  return h("ul", { class: "rows" }, rows);
}

/**
 * @param {Visit} visit
 * @param {number} seat
 * @param {string} label
 * @param {string | null} bot
 */
function handOver(visit, seat, label, bot) {
  return button(t(label), () => visit.send({ type: "hand_over", seat, bot }), { "data-key": `hand ${seat}` });
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
function ownSeatButtons(visit, seat) {
  const { status, seats } = visit.table;
  return [
    button(t("link"), () => showPrivateLink(visit, seat)),
    status === "waiting" && button(t("lobby.leave"), () => visit.send({ type: "leave", seat })),
    status === "playing" &&
      (seats[seat].bot
        ? handOver(visit, seat, "seat.take_back", null)
        : handOver(visit, seat, "seat.to_bot", STAND_IN)),
  ];
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
function otherSeatButtons(visit, seat) {
  const ask = () => visit.sendWithKey({ type: "ask", seat }).then((done) => done && closeDialog());
  if (visit.isPlayer) return [isHoldingUp(visit, seat) && handOver(visit, seat, "seat.to_bot", STAND_IN)];
  return [button(t("ask"), ask, { disabled: visit.table.asking.includes(seat), "data-key": `ask ${seat}` })];
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
function isHoldingUp({ table }, seat) {
  return table.status === "playing" && table.seats[seat].presence === "away" && !table.seats[seat].bot;
}

/** What needs this viewer's attention now, above the table. @param {Visit} visit */
export function notices(visit) {
  const { seats, yours, asking, status } = visit.table;
  /** @type {(text: string, ...buttons: Child[]) => Node} */
  const notice = (text, ...buttons) =>
    h("div", { class: "notice", role: "status" }, h("p", {}, text), ...buttons);
  if (
    !visit.isPlayer &&
    asking.length === 0 &&
    status === "playing" &&
    !recall(`watching.${visit.table.id}`, false)
  ) {
    /** @param {Event} event */
    const onclick = (event) => {
      remember(`watching.${visit.table.id}`, true);
      /** @type {Element} */ (event.target).parentElement?.remove();
    };
    return [notice(t("notice.no_seat"), h("button", { onclick }, t("notice.watch")))];
  }
  return seats.flatMap(({ name, bot, ask, presence }, seat) => {
    /** @param {boolean} approve */
    const answer = (approve) => () => visit.send({ type: "answer", ask, approve });
    if (asking.includes(seat)) return notice(t("ask.waiting", { name }));
    if (ask !== null && visit.isPlayer) {
      const text = t(presence === "here" ? "ask.question.here" : "ask.question", { name });
      return notice(text, button(t("ask.approve"), answer(true)), button(t("ask.refuse"), answer(false)));
    }
    if (bot && yours.includes(seat) && status === "playing") {
      return notice(t("notice.stand_in", { name }), handOver(visit, seat, "seat.take_back", null));
    }
    return [];
  });
}

/**
 * The offer to let a bot play, shown while the table waits for someone long gone.
 * @param {Visit} visit
 * @param {number} seat
 */
export function standInOffer(visit, seat) {
  return visit.isPlayer && isHoldingUp(visit, seat) && handOver(visit, seat, "seat.to_bot", STAND_IN);
}
