// Tells the host's computer of the devices that ask for their player back.

import { button, h } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { pause } from "../../dom/timers.js";
import { t } from "../../i18n/translate.js";
import { getReach, getReturns, hostCan } from "../../net/api.js";
import { unreachable } from "../../net/transport.js";
import { notice } from "../notices.js";
import { toastError } from "../toasts.js";

/** @import { Returns, WaitingReturn } from "../../net/protocol.js" */

const POLL_MS = 3000;

/** Returns an element with a notice for each request, which stays empty on any other device. */
export function returnRequests() {
  const element = h("div", { class: "return-requests", "data-kept": true });
  /** @type {(returns: Returns) => void} */
  const show = (returns) =>
    patch(
      element,
      returnNotices(returns, (request) => openReturn(request, returns, show)),
    );
  watchReturns(element, show);
  return element;
}

/**
 * @param {Returns} returns
 * @param {(request: WaitingReturn) => unknown} open
 */
export function returnNotices({ waiting }, open) {
  return waiting.map((request) =>
    notice(
      t("return.request", request),
      button(t("return.answer"), () => open(request), { class: "primary" }),
    ),
  );
}

/** Fetches the requests. That is automatic, so a failure is not shown. */
const loadReturns = () => getReturns().catch(() => ({ waiting: [], players: [] }));

/**
 * Polls on the host's computer, for as long as the element is on the page.
 * @param {Element} element
 * @param {(returns: Returns) => unknown} show
 */
export async function watchReturns(element, show) {
  if (!hostCan("have an owner")) return;
  let reach = null;
  do {
    reach ??= await getReach().catch(() => null);
    if (reach && !reach.answers_returns) return;
    if (reach && !document.hidden) show(await loadReturns());
    await pause(POLL_MS);
  } while (element.isConnected);
}

/**
 * Opens the dialog that answers a request, and then shows those that are left.
 * @param {WaitingReturn} request
 * @param {Returns} returns
 * @param {(returns: Returns) => unknown} show
 */
export function openReturn(request, { players }, show) {
  return import("./return-answer.js")
    .catch(unreachable)
    .then(({ askWhoReturns }) => askWhoReturns(request, players, () => loadReturns().then(show)), toastError);
}
