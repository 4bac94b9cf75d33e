// Reads what a table's screen needs to know of the device, and carries out its effects.

import { animate, measureBoard, part, runBoardEffect } from "../../components/board/effects.js";
import { openDialog, updateDialog } from "../../components/dialogs.js";
import { startGuide } from "../../components/learning/guides.js";
import { showRules } from "../../components/learning/rulebook.js";
import { playAmbience } from "../../components/sound/ambience.js";
import { setReadAloud } from "../../components/sound/read-aloud.js";
import { canSpeak } from "../../components/sound/speech.js";
import { vibrate } from "../../components/sound/vibration.js";
import { toast, toastError, withdrawToast } from "../../components/toasts.js";
import { keepScreenOn } from "../../components/wake-lock/wake-lock.js";
import { after, every } from "../../dom/timers.js";
import { t } from "../../i18n/translate.js";
import { getHint, hostCan } from "../../net/api.js";
import { waitingFor } from "../../net/outbox.js";
import { renewAlerts } from "../../net/push.js";
import { unreachable } from "../../net/transport.js";
import { followToRematch, keepKeysForReload, keysAreUnsaved, keysFor } from "../../storage/keys.js";
import { devicePlayers } from "../../storage/players.js";
import { asksToConfirm, endsEmptyTurns, pace, readsAloud, soundIsOn } from "../../storage/preferences.js";
import { stored } from "../../storage/schema.js";
import { announceTurn, setTitle, withdrawAlerts } from "./play/alerts.js";
import { drawIntroduction, drawScores, introduceGuide, showScores } from "./play/dialogs.js";
import { sceneOf } from "./play/scene.js";
import { TableContext } from "./room/context.js";
import { chosenRules, menu } from "./room/menu.js";

/** @import { Game } from "../../games/contract.js" */
/** @import { TableConnection } from "../../net/table-connection.js" */
/** @import { Requests } from "./room/requests.js" */
/** @import { Device, Dispatch, Effect, Playing, State } from "./types.js" */

const CLOCK_MS = 500;
const ABANDONED_MS = 30 * 60_000; // with no move for this long, the screen may sleep
const TV = "(min-aspect-ratio: 5 / 4) and (min-width: 900px) and (min-height: 500px)";

/**
 * What has been typed and not sent, by table.
 * @type {Map<string, string>}
 */
export const drafts = new Map();

/**
 * @param {TableConnection} connection
 * @param {Game} game
 * @returns {Device}
 */
export function readDevice({ table, connected, watched }, game) {
  const players = devicePlayers();
  return {
    now: performance.now(),
    hidden: document.hidden,
    connected,
    watched,
    outbox: waitingFor(table).map(({ request }) => request),
    players,
    keys: keysFor(table),
    atRisk: keysAreUnsaved(table) && hostCan("invite", table) && !stored.warned(table).get(),
    pace: pace(),
    confirms: asksToConfirm(),
    wantsAmbience: soundIsOn() && stored.ambience.get(),
    vibrates: stored.vibration.get(),
    endsEmptyTurns: endsEmptyTurns(),
    introduced: stored.introduced(table).get(),
    listeners: players.filter((player) => readsAloud(player)).map(({ key }) => key),
    readsAloud: readsAloud(),
    canSpeak: canSpeak(),
    read: stored.read(table).get(),
    seen: stored.seen(table).get(),
    explained: { ever: stored.explained(game.name).get(), here: stored.explained(table).get() },
  };
}

/**
 * @param {Element} root
 * @param {Effect} effect
 * @returns {Effect}
 */
export function measure(root, effect) {
  if (effect.type !== "move chat") return measureBoard(root, effect);
  const input = chatInput(root);
  return { ...effect, typing: document.activeElement === input && input.value !== "" };
}

/** @param {Element} root */
const chatInput = (root) => /** @type {HTMLInputElement} */ (part(root, ".chat input"));

/**
 * @param {Element} root
 * @param {Requests} requests
 * @param {Effect} effect
 * @param {Dispatch} dispatch
 * @param {AbortSignal} ended
 * @param {State} state
 */
export function runEffect(root, requests, effect, dispatch, ended, state) {
  const context = new TableContext(state, dispatch);
  const { game, table, parts } = state;
  const playing = /** @type {Playing} */ (state); // for the effects that only a game in progress has
  switch (effect.type) {
    // Dialogs
    case "open menu":
      openDialog(t("menu"), ...menu(context)).dataset.name = "menu";
      return;
    case "draw menu":
      return updateDialog("menu", t("menu"), () => menu(context));
    case "show invitation":
      return import("./room/invite.js")
        .catch(unreachable)
        .then(({ showInvitation }) => ended.aborted || showInvitation(context, effect.seat), toastError);
    case "show rules":
      return showRules(game, chosenRules(context), table.options);
    case "show scores":
      return showScores(context, playing.play.pacing);
    case "introduce guide":
      stored.introduced(table.id).set(true);
      return introduceGuide(context);
    case "show goals":
      return parts.challenge?.showGoals(context);
    case "draw introduction":
      return drawIntroduction(context);

    // Storage
    case "keep keys":
      keepKeysForReload(table.id);
      return table.rematch && followToRematch(table.id, table.rematch);
    case "keep draft":
      if (!table.rematch) return drafts.set(table.id, effect.text);
      return drafts.delete(table.id) && effect.text && drafts.set(table.rematch, effect.text);
    case "mark read":
      return stored.read(table.id).set(effect.number);
    case "bookmark":
      return stored.seen(table.id).set(effect.seen);
    case "note lesson":
      for (const list of (effect.guided ? [table.id, game.name] : [game.name]).map(stored.explained))
        list.set([...new Set([...list.get(), effect.topic])]);
      return;
    case "read aloud":
      return setReadAloud(effect);
    case "offer reading":
      setReadAloud({ type: "read aloud", player: context.playerAt(0) ?? state.device.players[0], on: true });
      return void (canSpeak() || toast(t("aloud.no_voice")));
    case "dismiss warning":
      stored.warned(table.id).set(true);
      return void dispatch({ type: "refresh" });

    // The server
    case "renew alerts":
      return void renewAlerts([table.id]);
    case "fetch hint":
      return getHint(table.id, { key: context.keyOf(effect.seat), after: effect.after })
        .catch(toastError)
        .then((hint) => dispatch({ type: "hint", after: effect.after, hint: hint ?? null }));
    case "fetch results":
      return requests.claimed
        .then(() => parts.challenge?.fetchStars(context))
        .then(() => parts.ending?.fetchResults(table) ?? [])
        .then((results) => dispatch({ type: "results", results }));
    case "start guide":
      return startGuide(game.name, effect.number, ended, context.playerAt(0));
    case "try again":
      return parts.challenge?.tryAgain(context, ended);
    case "save record":
      return parts.ending?.saveRecord(table).catch(toastError);
    case "await round":
      return import("../../components/players/club-visit.js").then(
        ({ awaitNextRound }) => awaitNextRound(effect.club, ended),
        toastError,
      );

    // The tab, its timers and its animations
    case "go to table":
      return location.assign(`#t=${effect.id}`);
    case "title":
      return setTitle(game.words.title, effect.yourTurn);
    case "announce turn":
      return announceTurn(game.words.title, table.id);
    case "vibrate":
      return vibrate();
    case "ambience":
      return game.board.AMBIENCE && playAmbience(game.board.AMBIENCE, ended);
    case "withdraw alerts":
      return withdrawAlerts(table.id);
    case "keep screen on":
      return keepTableLit(effect.onlyOnTv, ended);
    case "withdraw toast":
      return withdrawToast(effect.text);
    case "listen":
      document.addEventListener("visibilitychange", () => dispatch({ type: "visibility" }), {
        signal: ended,
      });
      return addEventListener("settingchange", () => dispatch({ type: "refresh" }), { signal: ended });
    case "observe chat":
      return observeChat(root, dispatch, ended);
    case "move chat":
      return effect.typing && goOnTyping(root, runBoardEffect(root, { type: "open side" }, dispatch, ended));
    case "alarm":
      return after(effect.at - performance.now(), ended, () => dispatch({ type: "due" }));
    case "clock":
      return every(CLOCK_MS, ended, () => dispatch({ type: "tick" }));
    case "animate": {
      drawScores(context, playing.play.pacing);
      const isNews = playing.play.pacing.shown.first > 0;
      const length = isNews ? animate(effect, game.board, sceneOf(playing), part(root, ".latest")) : 0;
      return void dispatch({ type: "animated", length });
    }

    case "remember rules":
    case "choose player":
    case "ask who sits":
    case "watch listings":
    case "watch reach":
    case "expect newcomer":
    case "set listed":
      return parts.lobby?.runLobbyEffect(effect, context, root, ended);
    case "choose phrase":
    case "avoid":
      return parts.strangers?.runStrangersEffect(effect, context);
    case "request":
    case "confirm":
    case "enter":
    case "ask for seat":
    case "recover":
    case "withdraw":
    case "tell late refusal":
    case "cancel request":
    case "watch":
    case "rename":
    case "choose avatar":
    case "claim seat":
    case "claim seats":
      return requests.run(effect, context);
    default:
      return runBoardEffect(root, effect, dispatch, ended);
  }
}

/**
 * Keeps the screen on until the next move, unless that is long in coming.
 * @param {boolean} onlyOnTv
 * @param {AbortSignal} ended
 */
function keepTableLit(onlyOnTv, ended) {
  if (onlyOnTv && !matchMedia(TV).matches) return;
  const release = keepScreenOn();
  ended.addEventListener("abort", release);
  after(ABANDONED_MS, ended, release);
}

/**
 * Tells whenever the chat's lines come into sight, or go out of it.
 * @param {Element} root
 * @param {Dispatch} dispatch
 * @param {AbortSignal} ended
 */
function observeChat(root, dispatch, ended) {
  const observer = new IntersectionObserver((changes) =>
    dispatch({ type: "edit chat", changes: { inSight: Boolean(changes.at(-1)?.isIntersecting) } }),
  );
  observer.observe(part(root, ".chat .lines"));
  ended.addEventListener("abort", () => observer.disconnect());
}

/**
 * Puts the caret at the end of the chat's draft, once the side panel has opened.
 * @param {Element} root
 * @param {unknown} opening
 */
async function goOnTyping(root, opening) {
  await opening;
  const input = chatInput(root);
  input.focus();
  input.setSelectionRange(input.value.length, input.value.length);
}
