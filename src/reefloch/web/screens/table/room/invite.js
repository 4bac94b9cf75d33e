// Shows the links to a table and to a seat.

import { onceReachable, shareable, showLink } from "../../../components/links.js";
import { h } from "../../../dom/elements.js";
import { t } from "../../../i18n/translate.js";

/** @import { TableContext } from "./context.js" */

/**
 * Returns the table's link, QR code and short code.
 * @param {TableContext} context
 */
export function invitation({ table }) {
  return onceReachable((address) => [
    ...shareable(`${address}#t=${table.id}`),
    h("p", {}, t("invite.code", { address })),
    h("p", { class: "code" }, table.code),
  ]);
}

/**
 * Opens a dialog with the link that gives another device this seat.
 * @param {TableContext} context
 * @param {number} seat
 */
export function showPrivateLink(context, seat) {
  showLink(t("link"), t("link.help"), `#t=${context.table.id}&key=${context.keyOf(seat)}`);
}
