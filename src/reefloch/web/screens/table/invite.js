// Links to a table or a seat.

import { onceReachable, shareable, showLink } from "../../components/links.js";
import { h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";

/** @import { Visit } from "./context.js" */

/** @param {Visit} visit */
export function invitation({ table }) {
  return onceReachable((address) => [
    ...shareable(`${address}#t=${table.id}`),
    h("p", {}, t("invite.code", { address })),
    h("p", { class: "code" }, table.code),
  ]);
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
export function showPrivateLink(visit, seat) {
  showLink(t("link"), t("link.help"), `#t=${visit.table.id}&key=${visit.keyOf(seat)}`);
}
