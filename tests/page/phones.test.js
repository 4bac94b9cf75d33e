// Sounds, notifications and storage, in stand-ins for the browsers of phones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { fakeBrowser, setGlobals } from "../support/fake-browser.js";

const WEB = new URL("../../src/reefloch/web/", import.meta.url);
const settled = () => new Promise(setImmediate);

test("sound comes back after a screen lock on iOS, and none is saved up meanwhile", async (t) => {
  const { fire } = fakeBrowser(t);
  const audio = { state: "suspended", resume: async () => Object.assign(audio, { state: "running" }) };
  setGlobals({ AudioContext: new Proxy(Object, { construct: () => audio }) });
  const { playSound } = await import(new URL("components/sound/synthesizer.js?iOS", WEB));
  for (const event of ["click", "visibilitychange", "keydown"]) {
    audio.state = "interrupted";
    playSound([{ hertz: [440], fade: 1, volume: 1 }]); // it would throw if it played, as there is no OscillatorNode here
    fire(event);
    assert.equal(audio.state, "running");
  }
});

test("the audio device is not kept busy for someone who has turned the sound off", async (t) => {
  const { fire } = fakeBrowser(t);
  const construct = t.mock.fn(() => ({ state: "running" }));
  setGlobals({ AudioContext: new Proxy(Object, { construct }) });
  await import(new URL("components/sound/synthesizer.js?off", WEB));
  for (const isOn of [false, true]) {
    localStorage.setItem("reefloch.sound", String(isOn));
    fire("click");
    assert.equal(construct.mock.callCount(), Number(isOn));
  }
});

test("on Android, a turn is announced through the service worker", async (t) => {
  fakeBrowser(t);
  const showNotification = t.mock.fn();
  const Notification = Object.assign(() => {}, { permission: "granted" }); // `new` throws, as it does there
  setGlobals({ Notification, window: { Notification }, document: { hidden: true } });
  navigator.serviceWorker = { getRegistration: async () => ({ active: {}, showNotification }) };
  (await import(new URL("i18n/translate.js", WEB))).useWords({ "turn.yours": "Your turn" });
  (await import(new URL("screens/table/play/alerts.js", WEB))).announceTurn("Loch Ness", "b");
  await settled();
  const [title, { body, data, tag, renotify }] = showNotification.mock.calls[0].arguments;
  assert.deepEqual([title, body, data], ["Your turn", "Loch Ness", location.href]);
  assert.deepEqual([tag, renotify], ["b", true]);
});

test("a tap on a notification shows its table's tab, or else opens one", async () => {
  const [scope, shown] = ["https://club.test/games/", []];
  const tap = (addresses) =>
    new Promise((waitUntil) => {
      const tabs = addresses.map((url) => ({
        url,
        postMessage: ({ show }) => shown.push(`show ${show}`),
        focus: () => shown.push(`focus ${url}`),
      }));
      const notification = { data: `${scope}#t=b`, close() {} };
      const self = {
        registration: { scope },
        clients: { matchAll: async () => tabs, openWindow: (url) => shown.push(`open ${url}`) },
        addEventListener: (type, listener) =>
          type === "notificationclick" && listener({ notification, waitUntil }),
      };
      runInNewContext(readFileSync(new URL("service-worker.js", WEB), "utf8"), { self });
    });
  await tap([`${scope}#t=a`, `${scope}#t=b`]);
  await tap(["https://club.test/blog/"]);
  assert.deepEqual(shown, [`show ${scope}#t=b`, `focus ${scope}#t=b`, `open ${scope}#t=b`]);
});

test("a pushed alert is shown with its table's address", () => {
  const [scope, shown] = ["https://club.test/games/", []];
  const data = { json: () => ({ title: "Du bist dran", body: "Loch Ness", table: "b" }) };
  const self = {
    registration: { scope, showNotification: (title, { body, data }) => shown.push(title, body, data) },
    addEventListener: (type, listener) => type === "push" && listener({ data, waitUntil() {} }),
  };
  runInNewContext(readFileSync(new URL("service-worker.js", WEB), "utf8"), { self });
  assert.deepEqual(shown, ["Du bist dran", "Loch Ness", `${scope}#t=b`]);
});

test("closing the browser's question about alerts is no error, and refusing is", async (t) => {
  fakeBrowser(t);
  const { switchAlertsOn } = await import(new URL("net/push.js", WEB));
  const answers = ["default", "denied"];
  setGlobals({ Notification: { requestPermission: async () => answers.shift() } });
  await switchAlertsOn();
  await assert.rejects(switchAlertsOn(), { code: "push_refused" });
});

test("a write outlives Safari's loss of the connection, and a full device is still an error", async () => {
  const faults = ["InvalidStateError", null, "UnknownError", null, "QuotaExceededError"];
  const transaction = () => {
    const fault = faults.shift();
    const running = { objectStore: () => "written", error: new DOMException("", fault) };
    if (fault === "InvalidStateError") throw running.error;
    setImmediate(() => (fault ? running.onabort() : running.oncomplete()));
    return running;
  };
  const open = () => {
    const request = { result: { transaction, close() {} } };
    setImmediate(() => request.onsuccess());
    return request;
  };
  setGlobals({ indexedDB: { open } });
  const { transact } = await import(new URL("offline/database.js", WEB));
  const write = () => transact("entries", "readwrite", (store) => store);
  assert.deepEqual([await write(), await write()], ["written", "written"]);
  await assert.rejects(write(), { name: "QuotaExceededError" });
});
