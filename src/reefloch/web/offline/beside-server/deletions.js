// Erases players from this browser's own games once the server has deleted them, whichever device asked for it.

import { PLAYERS_PER_DEVICE } from "../../generated/constants.js";
import { ask } from "../../net/offline-games.js";
import { devicePlayers, keysOf, playerWithKey, stemOf } from "../../storage/players.js";
import { stored } from "../../storage/schema.js";
import { copyKey } from "./local-host.js";
import { forgetAnswers } from "./remembered.js";

/** @import { Problem } from "../../net/protocol.js" */
/** @import { Hosts } from "./hosts.js" */

/** Notes this device's players, whom its games may name after they have left. Returns those who have left. */
export function noteCopies() {
  const present = devicePlayers().flatMap(keysOf).map(stemOf);
  const added = present.filter((stem) => !stored.copies.get().includes(stem));
  if (added.length > 0) stored.copies.set([...stored.copies.get(), ...added]);
  return stored.copies.get().filter((stem) => !playerWithKey(stem));
}

/**
 * Asks the server about the players who have left this device, and erases those whom it has deleted.
 * It never rejects: what is left goes with the next call.
 * @param {Hosts} hosts
 */
export async function eraseDeleted(hosts) {
  const absent = noteCopies().map(copyKey);
  try {
    while (absent.length > 0 && hosts.server.isUp) {
      const { keys } = await ask(hosts.server, "device/deleted", {
        keys: absent.splice(0, PLAYERS_PER_DEVICE),
      });
      for (const key of keys) await eraseCopy(hosts, key);
    }
  } catch {}
}

/**
 * Deletes the engine's copy of a player, which erases their name from this browser's games.
 * @param {Hosts} hosts
 * @param {string} key
 */
export async function eraseCopy({ local, device }, key) {
  try {
    if (!device.hasEngine()) return;
    await ask(local, "players/delete", { key: copyKey(key) }).catch((/** @type {Problem} */ problem) => {
      // They may have had no copy, or have shared one that is gone.
      if (!["no_such_player", "player_revoked"].includes(problem.code)) throw problem;
    });
  } finally {
    await forgetAnswers(key);
    device.changed();
  }
  // Last, so that a page that is closed midway does it all again.
  stored.copies.set(stored.copies.get().filter((stem) => stem !== stemOf(key)));
}
