// Joins this browser's engine to the server that served the page, and follows the signal as it comes and goes.

import { loadProfiles } from "../../net/players.js";
import { renewAlerts } from "../../net/push.js";
import { serverAnswers, serverTransport } from "../../net/server-transport.js";
import { ownTables, storedTables } from "../../storage/keys.js";
import { stored } from "../../storage/schema.js";
import { reportBegunDeals } from "./daily-deal.js";
import { eraseDeleted, noteCopies } from "./deletions.js";
import { Hosts } from "./hosts.js";
import { LocalHost } from "./local-host.js";
import { forgetAbsent } from "./remembered.js";
import { Signal } from "./signal.js";

const LOOK_MS = 3000; // between looks for a server that is out of reach

/**
 * Returns the transport to both hosts.
 * @param {import("../../net/transport.js").Transport} engine
 * @param {import("./hosts.js").Device} device
 * @param {(isUp: boolean) => void} signalChanged
 */
export async function besideServer(engine, device, signalChanged) {
  const server = new Signal(serverTransport, serverAnswers, (isUp) => {
    signalChanged(isUp);
    if (!isUp) return;
    hosts.handOver();
    eraseDeleted(hosts);
    loadProfiles(); // which sends new players, names and progress
    renewAlerts(ownTables());
  });
  const hosts = new Hosts(server, new LocalHost(engine, device.wakeEngine), device);
  server.check().then(() => {
    eraseDeleted(hosts);
    reportBegunDeals(hosts); // the page may open at a table, which loads no profile
  });
  setInterval(() => server.isUp || document.hidden || server.check(), LOOK_MS);
  for (const event of ["online", "offline", "visibilitychange"])
    addEventListener(event, () => document.hidden || server.check(), { capture: true });
  // A player who is taken off the device loses their seats' keys just afterwards.
  stored.players.watch(() => setTimeout(forgetAbsent));
  let absent = String(noteCopies());
  stored.players.watch(() => {
    const before = absent;
    absent = String(noteCopies());
    if (absent !== before) eraseDeleted(hosts);
  });
  await hosts.local.among(storedTables()); // so that `can` knows them
  return hosts;
}
