// Who is at the table, and what can be done about each seat.

import { closeDialog } from "../../components/overlays.js";
import { seatLabel } from "../../components/seats.js";
import { button, h } from "../../dom/elements.js";
import { capitalised, t } from "../../i18n/translate.js";
import { showPrivateLink } from "./invite.js";

/** @import { Visit } from "./context.js" */

const STAND_IN = "medium";

/** @param {Visit} visit */
export function seatList(visit) {
  const rows = visit.table.seats.map(({ person, bot, presence }, seat) => {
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
        seatLabel(seat, visit.nameOf(seat)),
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
export function handOver(visit, seat, label, bot) {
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
  if (visit.isPlayer) return [standInOffer(visit, seat)];
  if (visit.table.status === "waiting" && visit.table.seats[seat].presence === "here") return [];
  return [button(t("ask"), ask, { disabled: visit.table.asking.includes(seat), "data-key": `ask ${seat}` })];
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
function isHoldingUp({ table }, seat) {
  return table.status === "playing" && table.seats[seat].presence === "away" && !table.seats[seat].bot;
}

/**
 * The offer to let a bot play, shown while the table waits for someone long gone.
 * @param {Visit} visit
 * @param {number} seat
 */
export function standInOffer(visit, seat) {
  return visit.isPlayer && isHoldingUp(visit, seat) && handOver(visit, seat, "seat.to_bot", STAND_IN);
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
export function whoseTurn(visit, seat) {
  const { bot, presence } = visit.table.seats[seat];
  if (seat === visit.reader()) return t(bot ? "turn.stand_in" : "turn.yours.line");
  return capitalised(visit.say(!bot && presence === "away" ? "turn.away" : "turn.other", { seat }));
}
