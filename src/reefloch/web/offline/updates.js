// Registers the service worker that keeps the site for use with no network, and activates new versions.

import { pause } from "../dom/timers.js";
import { reloadIfUpgraded } from "../net/catalogue.js";

const RETRY_MS = 15_000;
const QUIET_MS = 500;
const LOOK_MS = 300_000; // between looks for a new version

/** Whether the page can reload now without interrupting anyone. */
const isIdle = () =>
  (location.hash.length <= 1 || document.querySelector(".club-screen")) &&
  !document.querySelector("dialog[open], input:focus");

/**
 * Asks a version that has arrived whole to take over, whenever the page is idle and has stopped loading files.
 * It does so only if no other tab is open.
 *
 * Chromium swaps versions by stopping the old worker. A request at that moment starts it again, and it then
 * stays until it has had no request for 30 seconds.
 * @param {ServiceWorkerRegistration} registration
 * @param {() => boolean} engineLoads
 */
function activateUpdatesWhenQuiet(registration, engineLoads) {
  let hasLoaded = true; // a file, since the last look
  new PerformanceObserver(() => {
    hasLoaded = true;
  }).observe({ type: "resource" });
  setInterval(() => {
    const isQuiet = isIdle() && !engineLoads();
    if (!hasLoaded && isQuiet) registration.waiting?.postMessage("take over");
    hasLoaded = !isQuiet; // a screen that has only just opened is about to load some
  }, QUIET_MS);
}

/**
 * Returns whether this page came from the files that a service worker keeps on the device.
 * @param {string} script  that worker's
 */
export const isKeptBy = (script) =>
  navigator.serviceWorker?.controller?.scriptURL === new URL(script, location.href).href;

/**
 * Has the site stored on this device, and resolves once all of it is. It tries again until that works.
 * A new version is activated at the home screen.
 * @param {string} script  the service worker's
 * @param {() => boolean} engineLoads  whether the engine is reading its files
 */
export async function keepSiteOnDevice(script, engineLoads) {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("controllerchange", reloadIfUpgraded);
  const register = () => serviceWorker.register(script, { updateViaCache: "none" }).catch(() => {});
  register();
  const retry = setInterval(register, RETRY_MS);
  addEventListener("online", register);
  const registration = await serviceWorker.ready;
  // A served page may still have the worker that keeps nothing.
  while (registration.active?.scriptURL !== new URL(script, location.href).href) await pause(QUIET_MS);
  clearInterval(retry);

  activateUpdatesWhenQuiet(registration, engineLoads);
  // An installed app may stay open for weeks, and the browser looks for a new version only when a page loads.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, LOOK_MS);
}
