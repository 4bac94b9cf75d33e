// Shows who a record belongs to, with what can be done about that player.

import { avatarButton } from "../../components/avatar-picker.js";
import { faceTile, faceTiles } from "../../components/faces.js";
import { showLink } from "../../components/links.js";
import { confirmMerge, likelyDoubles, offerMerge, othersThan } from "../../components/merge.js";
import { notice } from "../../components/notices.js";
import { closeDialog, openDialog, toast, toastError } from "../../components/overlays.js";
import { askFirst } from "../../components/questions.js";
import { askToRename } from "../../components/rename.js";
import { faceOf } from "../../components/seats.js";
import { askWho, returningButton } from "../../components/who.js";
import { button, download, h } from "../../dom/elements.js";
import { PLAYERS_PER_DEVICE } from "../../generated/constants.js";
import { t } from "../../i18n/translate.js";
import { deletePlayer, exportPlayer, rememberPlayers, tablesAreLocal } from "../../net/api.js";
import { changePlayer, loadProfile, renewKey } from "../../net/players.js";
import { removeKey, storedTables } from "../../storage/keys.js";
import {
  devicePlayers,
  forgetPlayer,
  isSame,
  keysOf,
  makeCurrent,
  markDifferent,
} from "../../storage/players.js";

/** @import { Player } from "../../storage/players.js" */

/**
 * Returns the page for a device that has no player yet.
 * @param {() => unknown} reload
 */
export function nobodyPage(reload) {
  const panel = h(
    "div",
    { class: "panel stack" },
    h("p", {}, t("record.nobody")),
    addButton(reload),
    returningButton(),
  );
  return h("main", { class: "page stack" }, panel);
}

/** @param {() => unknown} reload */
function addButton(reload) {
  return button(t("player.add"), async () => (await askWho({ startsNew: true })) && reload());
}

/**
 * Returns the device's players to choose from, a question if two may be one person, and the player's own panel.
 * @param {Player} player
 * @param {() => unknown} reload  shows the screen again, for whoever is the current player then
 */
export function playerPanels(player, reload) {
  // The faces keep their places when another is chosen.
  const players = devicePlayers().sort((a, b) => a.name.localeCompare(b.name) || a.key.localeCompare(b.key));
  const tiles = players.map((each) => {
    const choose = () => {
      makeCurrent(each);
      return reload();
    };
    return faceTile(each, choose, { "aria-pressed": isSame(each, player) });
  });
  const face = faceOf({ ...player, person: true });
  const own = h(
    "section",
    { class: "panel player" },
    avatarButton(face, (avatar) => changePlayer(player, { avatar }).then(reload, toastError)),
    h("h2", {}, h("bdi", {}, player.name)),
    h(
      "div",
      { class: "choices" },
      addButton(reload),
      button(t("player.manage"), () => manage(player, reload)),
    ),
  );
  return [players.length > 1 && faceTiles(tiles), doublesNotice(reload), own];
}

/**
 * Returns the question whether two players with similar names are one person, if there are such.
 * @param {() => unknown} reload
 */
function doublesNotice(reload) {
  const one = devicePlayers().find((each) => likelyDoubles(each).length > 0);
  if (!one) return false;
  const [other] = likelyDoubles(one);
  const deny = () => {
    markDifferent(one, [other]);
    return reload();
  };
  return notice(
    t("merge.doubles", { name: one.name, twin: other.name }),
    button(t("merge.same"), async () => (await confirmMerge(one, other)) && reload(), { class: "primary" }),
    button(t("merge.different"), deny),
  );
}

/**
 * Opens the dialog with a player's name, link and data.
 * @param {Player} player
 * @param {() => unknown} reload
 */
function manage(player, reload) {
  /** @type {(title: string, consequence: string, act: () => Promise<unknown>) => Node} */
  const confirmed = (title, consequence, act) =>
    button(title, () =>
      askFirst(title, consequence, () => {
        closeDialog();
        return act().catch(toastError);
      }),
    );
  const renew = () =>
    renewKey(player)
      .then(() => toast(t("player.renewed")))
      .finally(reload);
  /** @param {() => unknown} ask */
  const instead = (ask) => () => {
    closeDialog();
    ask();
  };
  const others = othersThan(player);
  const merge = () => offerMerge(player, others).then(reload);
  openDialog(
    t("player.manage"),
    button(
      t("name.change"),
      instead(() => askToRename(player, reload)),
    ),
    others.length > 0 && button(t("merge"), instead(merge)),
    !tablesAreLocal() && [
      button(t("player.link"), () => showLink(t("player.link"), t("player.link.help"), `#me=${player.key}`)),
      confirmed(t("player.renew"), t("player.renew.help"), renew),
      confirmed(t("player.take_off"), t("player.take_off.help", player), () => takeOff(player)),
    ],
    button(t("player.export"), () => saveData(player).catch(toastError)),
    confirmed(
      t("player.delete"),
      t(tablesAreLocal() ? "player.delete.local" : "player.delete.help", player),
      () => erase(player),
    ),
  );
}

/** @param {Player} player */
async function saveData({ key }) {
  download("reefloch-player.json", new Blob([await exportPlayer({ key })], { type: "application/json" }));
}

/**
 * Takes a player and their seats off this device, and goes home.
 * @param {Player} player
 */
async function takeOff(player) {
  const seatKeys = Object.values((await loadProfile(player)).tables);
  await rememberPlayers({ forget: keysOf(player).slice(0, PLAYERS_PER_DEVICE) });
  forgetPlayer(player);
  // A rematch has the keys of its first table, so every table is searched.
  for (const table of storedTables()) for (const key of seatKeys) removeKey(table, key);
  location.hash = "";
}

/**
 * Deletes a player, and goes home.
 * @param {Player} player
 */
async function erase(player) {
  await deletePlayer({ key: player.key });
  forgetPlayer(player);
  location.hash = "";
}
