// Tells the host's computer of the devices that ask for their player back.

import { button, h } from "../dom/elements.js";
import { patch } from "../dom/patch.js";
import { t } from "../i18n/translate.js";
import { getReach, getReturns, tablesAreLocal } from "../net/api.js";
import { unreachable } from "../net/transport.js";
import { notice } from "./notices.js";
import { toastError } from "./overlays.js";

/** @import { Returns } from "../net/protocol.js" */

const POLL_MS = 3000;

/** Returns an element with a notice for each request, which stays empty on any other device. */
export function returnRequests() {
  const element = h("div", { class: "return-requests", "data-kept": true });
  if (!tablesAreLocal()) watch(element);
  return element;
}

/**
 * Polls for as long as the element is on the page. The requests are automatic, so a failure is not shown.
 * @param {HTMLElement} element
 */
async function watch(element) {
  let reach = null;
  do {
    reach ??= await getReach().catch(() => null);
    if (reach && !reach.answers_returns) return;
    if (reach && !document.hidden) await refresh(element);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  } while (element.isConnected);
}

/** @param {HTMLElement} element */
async function refresh(element) {
  /** @type {Returns} */
  const { waiting, players } = await getReturns().catch(() => ({ waiting: [], players: [] }));
  const notices = waiting.map((request) => {
    const open = () =>
      import("./return-answer.js")
        .catch(unreachable)
        .then(({ askWhoReturns }) => askWhoReturns(request, players, () => refresh(element)), toastError);
    return notice(t("return.request", request), button(t("return.answer"), open, { class: "primary" }));
  });
  patch(element, notices);
}
