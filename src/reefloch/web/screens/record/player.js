// Shows who a record belongs to, with what can be done about that player.

import { avatarButton } from "../../components/avatar-picker.js";
import { showLink } from "../../components/links.js";
import { closeDialog, openDialog, toast, toastError } from "../../components/overlays.js";
import { askFirst, askForName } from "../../components/questions.js";
import { faceOf } from "../../components/seats.js";
import { button, download, h } from "../../dom/elements.js";
import { t } from "../../i18n/translate.js";
import { deletePlayer, exportPlayer, tablesAreLocal } from "../../net/api.js";
import { renewKey, savePlayer } from "../../net/players.js";
import { newSecret } from "../../storage/keys.js";
import { devicePlayers, forgetPlayer, isSame, switchTo } from "../../storage/players.js";

/** @import { Player } from "../../storage/players.js" */

/**
 * @param {Player} player
 * @param {() => unknown} reload  shows the screen again, for whoever is the current player then
 */
export function playerPanel(player, reload) {
  /** @param {Player} changed */
  const save = async (changed) => {
    const twin = devicePlayers().some(
      (each) => !isSame(each, changed) && each.name.toLowerCase() === changed.name.toLowerCase(),
    );
    if (twin) toast(t("player.twin"));
    const saved = !twin && (await savePlayer(changed).catch(toastError));
    if (!saved) return false;
    switchTo(saved);
    reload();
    return true;
  };
  const rename = () =>
    askForName(t("name.change"), player.name, (name) => save({ ...player, name: name.trim() }));
  const add = () =>
    askForName(t("player.add"), "", (name) =>
      save({ key: newSecret() + newSecret(), name: name.trim(), avatar: null }),
    );
  const others = devicePlayers()
    .filter((each) => !isSame(each, player))
    .map((each) =>
      button(t("player.switch", { name: each.name }), () => {
        switchTo(each);
        return reload();
      }),
    );
  return h(
    "section",
    { class: "panel player" },
    avatarButton(faceOf({ ...player, person: true }), (avatar) => save({ ...player, avatar })),
    h("h2", {}, h("bdi", {}, player.name)),
    h(
      "div",
      { class: "choices" },
      others,
      button(t("player.add"), add),
      button(t("player.manage"), () => manage(player, reload, rename)),
    ),
  );
}

/**
 * Opens the dialog with a player's name, link and data.
 * @param {Player} player
 * @param {() => unknown} reload
 * @param {() => void} rename
 */
function manage(player, reload, rename) {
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
  /** @param {() => void} ask */
  const instead = (ask) => () => {
    closeDialog();
    ask();
  };
  openDialog(
    t("player.manage"),
    button(t("name.change"), instead(rename)),
    !tablesAreLocal() && [
      button(t("player.link"), () => showLink(t("player.link"), t("player.link.help"), `#me=${player.key}`)),
      confirmed(t("player.renew"), t("player.renew.help"), renew),
    ],
    button(t("player.export"), () => saveData(player).catch(toastError)),
    confirmed(t("player.delete"), t("player.delete.help", player), () => erase(player)),
  );
}

/** @param {Player} player */
async function saveData({ key }) {
  download("reefloch-player.json", new Blob([await exportPlayer({ key })], { type: "application/json" }));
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
