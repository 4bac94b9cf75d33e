// Links to a table or a seat.

import { h } from "../lib/dom.js";
import { onceReachable, shareable, showLink } from "../lib/links.js";
import { t } from "../lib/words.js";

/** @import { Visit } from "./visit.js" */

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
