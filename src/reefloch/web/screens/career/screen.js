// Starts My games, and carries out its effects.

import { askToAvoid } from "../../components/people/avoid.js";
import { goIfSeated, sendAnswer } from "../../components/people/invitations.js";
import { loadPeopleWords } from "../../components/people/words.js";
import { confirmMerge, likelyDoubles, offerMerge, othersThan } from "../../components/players/merge.js";
import { askWho } from "../../components/players/who.js";
import { toastError } from "../../components/toasts.js";
import { setAddress } from "../../dom/navigation.js";
import { startProgram } from "../../dom/program.js";
import { keepFresh } from "../../dom/timers.js";
import { PEOPLE_MET, PLAYERS_PER_DEVICE } from "../../generated/constants.js";
import { avoidPerson, getPeople, getResults, hostCan, invitePerson } from "../../net/api.js";
import { loadStyle } from "../../net/files.js";
import { adoptPlayer, changePlayer, loadProfile, loadProfiles } from "../../net/players.js";
import { unreachable } from "../../net/transport.js";
import {
  areDifferent,
  currentPlayer,
  devicePlayers,
  isPlayerKey,
  makeCurrent,
  markDifferent,
  playerWithKey,
} from "../../storage/players.js";
import { managePlayer } from "./manage-player.js";
import { reduce, start } from "./state.js";
import { careerView } from "./view.js";

/** @import { Dispatch } from "../../dom/program.js" */
/** @import { Effect, Event, State } from "./state.js" */

const PEOPLE_AT_FIRST = 4;
const MORE_PEOPLE = 20;

/**
 * @param {HTMLElement} root
 * @param {import("../../net/protocol.js").Catalogue} catalogue
 * @param {string} linked  the key from a player's private link, or an empty text
 * @returns {() => void} a function to call on leaving the screen
 */
export function showCareer(root, catalogue, linked) {
  return startProgram(root, {
    first: start(linked),
    reduce,
    view: (state, dispatch) => careerView(catalogue, state, dispatch),
    subscriptions: () => [/** @type {Effect} */ ({ type: "watch" })],
    run,
  }).stop;
}

/** @type {(effect: Effect, dispatch: Dispatch<Event>, ended: AbortSignal, state: State) => unknown} */
function run(effect, dispatch, ended, state) {
  const listed = Math.max(PEOPLE_AT_FIRST, (state.stage === "career" && state.people?.met.length) || 0);
  const refresh = (most = listed) =>
    load("", most).then(({ career }) => dispatch({ type: "refreshed", career }));
  const showChange = () => (ended.aborted ? undefined : refresh().catch(toastError));
  const reload = () => dispatch({ type: "reload" });
  switch (effect.type) {
    case "load":
      setAddress("#me"); // hides the key, so a shared address is safe
      return loadPeopleWords()
        .then(() => load(effect.linked, PEOPLE_AT_FIRST))
        .then(dispatch, (problem) => dispatch({ type: "failed", problem, linked: effect.linked }));
    case "watch": // a game may end in another tab, or on another device
      return keepFresh(() => dispatch({ type: "returned" }), ended);
    case "refresh":
      return refresh().catch(() => {}); // automatic, so a failure is not shown
    case "more_people":
      return refresh(Math.min(PEOPLE_MET, listed + MORE_PEOPLE)).catch(toastError);
    case "invite":
      return invitePerson({ key: effect.key, person: effect.person, withdraw: effect.withdraw })
        .then((joined) => goIfSeated(joined, ended), toastError)
        .then(showChange);
    case "answer":
      return sendAnswer(effect.answer, ended).then(showChange);
    case "avoid": {
      const { key, person, name, avoid } = effect;
      const send = () => avoidPerson({ key, person, avoid }).then(showChange, toastError);
      return avoid ? askToAvoid(name, send) : send();
    }
    case "load_results":
      return getResults(effect.query).then(
        (page) => dispatch({ type: "results", query: effect.query, page }),
        toastError,
      );
    case "offer_merge": {
      const others = othersThan(effect.player).filter((each) => !areDifferent(each, effect.player));
      return others.length > 0 && offerMerge(effect.player, others).then(reload);
    }
    case "add_player":
      return askWho({ startsNew: true }).then((player) => player && reload());
    case "open_backup":
      return import("../../components/backups/dialog.js")
        .catch(unreachable)
        .then(({ openBackupOnServer }) => openBackupOnServer(effect.file, false))
        .then(reload, toastError);
    case "choose":
      makeCurrent(effect.player);
      return reload();
    case "avatar":
      return changePlayer(effect.player, { avatar: effect.avatar }).then(reload, toastError);
    case "manage":
      return managePlayer(effect.player, reload);
    case "same":
      return confirmMerge(...effect.pair).then((merged) => merged && reload());
    case "different":
      markDifferent(effect.pair[0], effect.pair.slice(1));
      return reload();
  }
}

/**
 * Loads the current player's career, after bringing a linked player to this device.
 * @param {string} linked
 * @param {number} most  of the people whom they have played
 * @returns {Promise<Extract<Event, {type: "loaded"}>>}
 */
async function load(linked, most) {
  await loadStyle("styles/screens/record.css");
  const arrived = Boolean(linked) && (await adopt(linked));
  const [{ profiles, problems }, player] = [await loadProfiles(), currentPlayer()];
  for (const problem of problems) if (problem.code === "player_revoked") toastError(problem);
  if (!player) return { type: "loaded", career: null, arrived };
  const profile = profiles.find(({ id }) => id === player.id) ?? (await loadProfile(player));
  const { results, more } = await getResults({ key: player.key, game: null });
  const everyone = devicePlayers();
  const device = everyone.map(({ key }) => key).slice(0, PLAYERS_PER_DEVICE);
  // With no signal, the rest of the screen may still be there.
  const people = hostCan("invite")
    ? await getPeople({ key: player.key, most, device }).catch(() => null)
    : null;
  const doubles =
    everyone.map((each) => [each, ...likelyDoubles(each).slice(0, 1)]).find(({ length }) => length > 1) ??
    null;
  return { type: "loaded", career: { player, everyone, doubles, profile, people, results, more }, arrived };
}

/**
 * Brings a player from another device to this one, and returns whether they are new here.
 * @param {string} key
 */
async function adopt(key) {
  if (!isPlayerKey(key)) throw { code: "link_cut_off" };
  const isNew = !playerWithKey(key);
  makeCurrent(await adoptPlayer(key));
  return isNew;
}
