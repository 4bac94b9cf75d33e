// Saves all of this browser's games and settings to one file, and adds those of such a file.

import { toast } from "../components/overlays.js";
import { download } from "../dom/elements.js";
import { t } from "../i18n/translate.js";
import { exportBackup, getSummaries, importBackup } from "../net/api.js";
import { claimSeats } from "../net/players.js";
import { addKey, withKeys } from "../storage/keys.js";
import { readStored, storedNames, writeStored } from "../storage/local.js";
import { devicePlayers, isSame, storePlayer } from "../storage/players.js";

const MOST_BYTES = 100_000_000;

export async function saveBackup() {
  const settings = Object.fromEntries(storedNames().map((name) => [name, readStored(name, null)]));
  const file = new Blob([await exportBackup(settings)], { type: "application/json" });
  download(`reefloch-backup-${new Date().toISOString().slice(0, 10)}.json`, file);
}

/** @param {import("../storage/players.js").Player} player */
const isNew = (player) => !devicePlayers().some((each) => isSame(each, player));

/** Claims every seat again, the oldest game first. That makes the results, which a backup does not hold. */
async function claimAll() {
  const ids = storedNames().flatMap((name) => (name.startsWith("table.") ? name.slice("table.".length) : []));
  const tables = (await Promise.all(withKeys(ids).map((batch) => getSummaries({ tables: batch })))).flat();
  await claimSeats(
    tables
      .sort((a, b) => a.played_at - b.played_at)
      .flatMap(({ id: table, yours, names, unclaimed }) =>
        yours.map((seat) => ({ table, seat, name: String(names[seat]), claimed: !unclaimed.includes(seat) })),
      ),
  );
}

/**
 * Adds a backup's games and keys. Where this browser has a setting of its own, that one stays.
 * @param {File} file
 */
export async function openBackup(file) {
  // One byte over the limit is enough to have a huge file refused as too large.
  const { changed, settings } = await importBackup(file.slice(0, MOST_BYTES + 1));
  for (const [name, value] of Object.entries(settings)) {
    const [kind, table] = name.split(".");
    if (readStored(name, null) === null) writeStored(name, value);
    else if (kind === "table") for (const key of value.keys) addKey(table, key);
    else if (name === "players") value.filter(isNew).forEach(storePlayer);
  }
  await claimAll();
  toast(changed > 0 ? t("backup.added", { count: changed }) : t("backup.nothing_new"));
}
