// Gets a player back for someone who has played here before, on another device or at another address.

import { fill, form, h } from "../dom/elements.js";
import { errorText, t } from "../i18n/translate.js";
import { getReach, requestReturn, tablesAreLocal } from "../net/api.js";
import { adoptPlayer } from "../net/players.js";
import { UNREACHABLE } from "../net/transport.js";
import { makeCurrent, newPlayerKey } from "../storage/players.js";
import { stored } from "../storage/schema.js";
import { likelyDoubles, offerMerge } from "./merge.js";
import { closeDialog, stackDialog, toast, toastError } from "./overlays.js";
import { nameInput } from "./questions.js";

/** @import { Return } from "../storage/schema.js" */

const POLL_MS = 1500;

/** Opens the dialog that asks the host's computer or, where there is none, says what else to do. */
export async function askToReturn() {
  if (tablesAreLocal()) return void stackDialog(t("return"), h("p", {}, t("return.site")));
  const reach = await getReach().catch(toastError);
  if (!reach) return;
  if (!reach.at_home) {
    const ways = [t("return.link"), t("return.organiser"), t("return.owner")].map((way) => h("p", {}, way));
    return void stackDialog(t("return"), ways, h("p", {}, h("code", {}, "reefloch recover --player NAME")));
  }
  const earlier = stored.returning.get();
  const [name, body] = [nameInput(earlier.name ?? ""), h("div", { class: "stack" })];
  const { dialog } = stackDialog(t("return"), body);
  dialog.addEventListener("close", () => {
    const last = stored.returning.get();
    if (last.key) stored.returning.set({ ...last, waiting: false });
  });

  /** Shows the form, and resolves with the name once it is sent. */
  const askForName = () =>
    new Promise((resolve) => {
      const fields = [
        h("label", {}, t("setup.name"), name),
        h("button", { class: "primary" }, t("return.ask")),
      ];
      fill(
        body,
        h("p", {}, t("return.help")),
        form(() => resolve(name.value.trim()), { class: "stack" }, fields),
      );
      name.focus();
    });

  async function converse() {
    for (let goesOn = earlier.waiting; body.isConnected; goesOn = false) {
      const asked = goesOn ? String(earlier.name) : await askForName();
      // The same name keeps its key, so that the host is not asked twice.
      const last = stored.returning.get();
      const request = { key: (last.name === asked && last.key) || newPlayerKey(), name: asked };
      stored.returning.set({ ...request, waiting: true });
      await waitForHost(body, request).catch((problem) => {
        stored.returning.remove();
        toastError(problem);
      });
    }
  }
  converse();
}

/**
 * Shows a request's code until the host has answered, or the dialog is closed.
 * @param {HTMLElement} body
 * @param {Return} request
 */
async function waitForHost(body, request) {
  const [shown, trouble] = [h("p", { class: "code" }), h("p", { class: "fine", role: "status" })];
  fill(body, h("p", { role: "status" }, t("return.waiting")), shown, trouble);
  while (body.isConnected) {
    try {
      const { status, code } = await requestReturn(request);
      if (status === "declined") throw { code: "return_declined" };
      if (status === "approved") return await welcome(request.key);
      [shown.textContent, trouble.textContent] = [code, ""];
    } catch (problem) {
      if (problem !== UNREACHABLE) throw problem;
      trouble.textContent = errorText(problem);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/**
 * Stores the player whom the key now opens, and shows the screen again with all that is theirs.
 * @param {string} key
 */
async function welcome(key) {
  const player = await adoptPlayer(key);
  stored.returning.remove();
  makeCurrent(player);
  closeDialog();
  dispatchEvent(new Event("playerchange"));
  toast(t("return.done", player));
  if (await offerMerge(player, likelyDoubles(player))) dispatchEvent(new Event("playerchange"));
}
