// Gets a player back for someone who has played here before, on another device or at another address.

import { form, h } from "../../dom/elements.js";
import { pause } from "../../dom/timers.js";
import { errorText, t } from "../../i18n/translate.js";
import { getReach, hostCan, requestReturn } from "../../net/api.js";
import { adoptPlayer } from "../../net/players.js";
import { UNREACHABLE } from "../../net/transport.js";
import { makeCurrent, newPlayerKey } from "../../storage/players.js";
import { stored } from "../../storage/schema.js";
import { closeDialog, stackDialog, startDialog } from "../dialogs.js";
import { nameInput } from "../questions.js";
import { toast, toastError } from "../toasts.js";
import { likelyDoubles, offerMerge } from "./merge.js";

/** @import { Dispatch, Step } from "../../dom/program.js" */

/**
 * @typedef {object} State
 * @property {string} name
 * @property {boolean} waiting  whether the host has been asked
 * @property {string} code  by which the host knows this device
 * @property {unknown} problem  why the last poll failed, or the request was refused
 *
 * @typedef {{type: "named", name: string} | {type: "pending", code: string} | {type: "failed", problem: unknown}} Event
 * @typedef {{type: "focus"} | {type: "ask", name: string} | {type: "give_up"}} Effect
 */

const POLL_MS = 1500;

/** Opens the dialog that asks the host's computer or, where there is none, says what else to do. */
export async function askToReturn() {
  if (!hostCan("link devices")) return void stackDialog(t("return"), h("p", {}, t("return.site")));
  const reach = await getReach().catch(toastError);
  if (!reach) return;
  if (!reach.at_home) {
    const ways = [t("return.link"), t("return.organiser"), t("return.owner")].map((way) => h("p", {}, way));
    return void stackDialog(t("return"), ways, h("p", {}, h("code", {}, "reefloch recover --player NAME")));
  }
  const { name = "", waiting } = stored.returning.get();
  const state = { name, waiting: false, code: "", problem: null };
  /** @type {Step<State, Effect>} */
  const first = waiting ? reduce(state, { type: "named", name }) : { state, effects: [{ type: "focus" }] };
  const stopWaiting = () => {
    const last = stored.returning.get();
    if (last.key) stored.returning.set({ ...last, waiting: false });
  };
  startDialog(
    t("return"),
    ({ dialog }) => ({ first, reduce, view, run: (effect, dispatch) => run(dialog, effect, dispatch) }),
    stopWaiting,
  );
}

/** @type {(state: State, event: Event) => Step<State, Effect>} */
export function reduce(state, event) {
  switch (event.type) {
    case "named": {
      const name = event.name.trim();
      return {
        state: { name, waiting: true, code: "", problem: null },
        effects: [{ type: "ask", name }],
      };
    }
    case "pending":
      return { state: { ...state, code: event.code, problem: null } };
    case "failed":
      if (event.problem === UNREACHABLE) return { state: { ...state, problem: UNREACHABLE } };
      return {
        state: { ...state, waiting: false, problem: event.problem },
        effects: [{ type: "give_up" }, { type: "focus" }],
      };
  }
}

/** @type {(state: State, dispatch: Dispatch<Event>) => Node} */
function view({ name, waiting, code, problem }, dispatch) {
  const fields = [
    h("label", {}, t("setup.name"), nameInput(name)),
    h("button", { class: "primary" }, t("return.ask")),
  ];
  const content = waiting
    ? [
        h("p", { role: "status" }, t("return.waiting")),
        h("p", { class: "code" }, code),
        h("p", { class: "fine", role: "status" }, Boolean(problem) && errorText(problem)),
      ]
    : [
        problem ? h("p", { class: "lead", role: "alert" }, errorText(problem)) : h("p", {}, t("return.help")),
        form((sent) => dispatch({ type: "named", name: sent.name }), { class: "stack" }, fields),
      ];
  return h("div", { class: "stack", "data-key": waiting ? "waiting" : "asking" }, content);
}

/** @type {(dialog: Element, effect: Effect, dispatch: Dispatch<Event>) => unknown} */
function run(dialog, effect, dispatch) {
  switch (effect.type) {
    case "focus":
      return dialog.querySelector("input")?.focus();
    case "ask":
      return waitForHost(dialog, effect.name, dispatch);
    case "give_up":
      return stored.returning.remove();
  }
}

/**
 * Repeats a request until the host has answered, or the dialog is closed. It is stored, to survive a reload.
 * @param {Element} dialog
 * @param {string} name
 * @param {Dispatch<Event>} dispatch
 */
async function waitForHost(dialog, name, dispatch) {
  // The same name keeps its key, so that the host is not asked twice.
  const last = stored.returning.get();
  const request = { key: (last.name === name && last.key) || newPlayerKey(), name };
  stored.returning.set({ ...request, waiting: true });
  while (dialog.isConnected) {
    try {
      const { status, code } = await requestReturn(request);
      if (status === "declined") throw { code: "return_declined" };
      if (status === "approved") return await welcome(request.key);
      dispatch({ type: "pending", code });
    } catch (problem) {
      dispatch({ type: "failed", problem });
      if (problem !== UNREACHABLE) return;
    }
    await pause(POLL_MS);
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
