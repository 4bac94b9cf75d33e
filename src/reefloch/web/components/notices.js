// Builds the strips that ask for the reader's attention.

import { button, h } from "../dom/elements.js";
import { errorText, t } from "../i18n/translate.js";
import { toast } from "./toasts.js";

/** @import { Child } from "../dom/elements.js" */
/** @import { AnyRequest } from "../net/protocol.js" */
/** @import { TableConnection } from "../net/table-connection.js" */

/**
 * @param {string} text
 * @param {Child[]} buttons
 */
export function notice(text, ...buttons) {
  return h(
    "div",
    { class: "notice", role: "status", "data-key": text },
    h("p", {}, text),
    h("div", { class: "extras" }, ...buttons),
  );
}

/**
 * @param {AnyRequest} request  which waits for a connection
 * @param {() => unknown} cancel
 * @param {string[]} about  what tells its table from others
 */
export function outboxNotice(request, cancel, about = []) {
  return notice([...about, waitingText(request)].join(" · "), button(t("outbox.cancel"), cancel));
}

/** @param {AnyRequest} request */
function waitingText(request) {
  if (request.type === "say") return t("outbox.chat", { text: request.text });
  if (request.type === "resign") return t("outbox.resign");
  if (request.type === "stop" && request.agree) return t("outbox.stop");
  return t(request.type === "move" ? "outbox.move" : "outbox.other");
}

/**
 * Takes a request out of the outbox, and says whether that was in time.
 * @param {TableConnection} connection
 * @param {string} id
 */
export function cancelRequest(connection, id) {
  toast(t(connection.cancel(id) ? "outbox.maybe_sent" : "outbox.cancelled"));
}

/**
 * Says that a request from an earlier visit was refused.
 * @param {unknown} problem
 * @param {import("../i18n/translate.js").TextContext} [textContext]
 */
export function toastLateRefusal(problem, textContext) {
  toast(t("outbox.refused", { why: errorText(problem, textContext) }));
}
