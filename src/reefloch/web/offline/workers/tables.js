// The worker that hosts this tab's tables. It passes the page's calls to `BrowserHost` in Python.

import { connectRpc } from "../rpc.js";
import { openEntryStore } from "./entry-store.js";
import { startPython } from "./python.js";

/** @type {any} */
let python;
/** @type {any} */
let host;

const page = connectRpc(self, {
  /** Resolves with whether games will outlast the tab. */
  async start(files) {
    const listener = {
      appended: (/** @type {string} */ table) => host?.on_append(table).catch(reportError),
      failed: () => page("storageFailed"),
    };
    const opening = openEntryStore(listener);
    python = await startPython(files);
    const store = await opening;
    /** @param {any} work */
    const think = async (work) => python.toPy(await page("think", work.toJs()));
    host = python.pyimport("reefloch.offline.host").BrowserHost(store, think);
    await host.start();
    return store !== undefined;
  },
  request: (path, body) => host.request(path, body && python.toPy(body)),
  open: (channel, table) =>
    host.open(channel, table, (/** @type {string} */ text) => void page("deliver", channel, text)),
  send: (channel, text) => host.receive(channel, text),
  close: (channel) => host.receive(channel),
});
