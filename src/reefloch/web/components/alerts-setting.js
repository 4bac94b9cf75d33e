// Shows the setting for turn alerts, or why there can be none.

import { button, checkbox, h } from "../dom/elements.js";
import { patch } from "../dom/patch.js";
import { t } from "../i18n/translate.js";
import { alertsAreOn, switchAlertsOff, switchAlertsOn, whyNoAlerts } from "../net/push.js";
import { toastError } from "./overlays.js";

const element = h("div", { class: "alerts-setting", "data-kept": true });
/** Why there can be no alerts: null if there can, and undefined until that is known. */
let obstacle = /** @type {string | null | undefined} */ (undefined);
/** The state that was asked for, while the browser and the server are working on it. */
let wanted = /** @type {boolean | null} */ (null);

export function alertsSetting() {
  // With no server to answer, the setting stays as it was.
  if (!element.isConnected) check().catch(() => {});
  draw();
  return element;
}

async function check() {
  obstacle = await whyNoAlerts();
  draw();
}

/** @param {boolean} on */
async function change(on) {
  if (wanted !== null) return draw();
  wanted = on;
  await (on ? switchAlertsOn() : switchAlertsOff()).catch(toastError);
  wanted = null;
  draw();
  await check().catch(() => {});
}

function draw() {
  if (obstacle === undefined) return;
  const label = h("span", {}, t("alerts"), h("small", {}, t(obstacle ?? "alerts.help")));
  if (!obstacle)
    return patch(element, h("label", { class: "field" }, label, checkbox(wanted ?? alertsAreOn(), change)));
  const mayAsk = isSecureContext && "Notification" in window && Notification.permission === "default";
  const notify = button(t("settings.notify"), () => Notification.requestPermission().then(draw));
  patch(element, h("div", { class: "field" }, label), mayAsk && notify);
}
