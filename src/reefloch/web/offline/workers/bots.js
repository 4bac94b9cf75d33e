// The worker in which bots and the coach think.

import { connectRpc } from "../rpc.js";
import { startPython, takeBytes } from "./python.js";

/** @type {any} */
let python;

connectRpc(self, {
  async start(files) {
    python = await startPython(files);
    python.pyimport("reefloch.offline.bots");
  },
  think: (work) => takeBytes(python.pyimport("reefloch.offline.bots").work_on(python.toPy(work))),
});
