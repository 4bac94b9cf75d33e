// Shows who is at the table, with the buttons that act on each seat.

import { closeDialog } from "../../components/overlays.js";
import { seatLabel } from "../../components/seats.js";
import { button, h } from "../../dom/elements.js";
import { capitalised, t } from "../../i18n/translate.js";
import { tablesAreLocal } from "../../net/api.js";
import { showPrivateLink } from "./invite.js";

/** @import { TableContext } from "./context.js" */

const STAND_IN = "medium"; // the level of a bot that takes over a person's seat

/** @param {TableContext} context */
export function seatList(context) {
  const rows = context.table.seats.map(({ person, bot, presence }, seat) => {
    const yours = context.table.yours.includes(seat);
    const state = bot
      ? t(person ? "seat.stand_in" : "seat.bot", { level: bot })
      : presence && t(`seat.${presence}`);
    return h(
      "li",
      {},
      h(
        "div",
        {},
        seatLabel(seat, context.nameOf(seat)),
        h("small", {}, yours && !bot ? t("seat.yours") : state),
      ),
      person && (yours ? ownSeatButtons(context, seat) : otherSeatButtons(context, seat)),
    );
  });
  return h("ul", { class: "rows" }, rows);
}

/**
 * Returns a button that hands a seat to a bot, or takes it back if `bot` is null.
 * @param {TableContext} context
 * @param {number} seat
 * @param {string} label
 * @param {string | null} bot
 */
export function handOver(context, seat, label, bot) {
  return button(t(label), () => context.send({ type: "hand_over", seat, bot }), {
    "data-key": `hand ${seat}`,
  });
}

/**
 * @param {TableContext} context
 * @param {number} seat
 */
function ownSeatButtons(context, seat) {
  const { status, seats } = context.table;
  return [
    !tablesAreLocal() && button(t("link"), () => showPrivateLink(context, seat)),
    status === "waiting" && button(t("lobby.leave"), () => context.send({ type: "leave", seat })),
    status === "playing" &&
      (seats[seat].bot
        ? handOver(context, seat, "seat.take_back", null)
        : handOver(context, seat, "seat.to_bot", STAND_IN)),
  ];
}

/**
 * @param {TableContext} context
 * @param {number} seat
 */
function otherSeatButtons(context, seat) {
  const ask = () => context.sendWithKey({ type: "ask", seat }).then((done) => done && closeDialog());
  if (context.isPlayer) return [standInOffer(context, seat)];
  if (context.table.status === "waiting" && context.table.seats[seat].presence === "here") return [];
  return [
    button(t("ask"), ask, { disabled: context.table.asking.includes(seat), "data-key": `ask ${seat}` }),
  ];
}

/**
 * Returns whether a seat's person is away from a running game, with no bot playing for them.
 * @param {TableContext} context
 * @param {number} seat
 */
function isHoldingUp({ table }, seat) {
  return table.status === "playing" && table.seats[seat].presence === "away" && !table.seats[seat].bot;
}

/**
 * Returns a button that lets a bot play for someone who is away, or false if that does not apply.
 * @param {TableContext} context
 * @param {number} seat
 */
export function standInOffer(context, seat) {
  return context.isPlayer && isHoldingUp(context, seat) && handOver(context, seat, "seat.to_bot", STAND_IN);
}

/**
 * Returns the sentence that says that it is this seat's turn.
 * @param {TableContext} context
 * @param {number} seat
 */
export function whoseTurn(context, seat) {
  const { bot, presence } = context.table.seats[seat];
  if (seat === context.reader()) return t(bot ? "turn.stand_in" : "turn.yours.line");
  return capitalised(context.say(!bot && presence === "away" ? "turn.away" : "turn.other", { seat }), context.textContext);
}
