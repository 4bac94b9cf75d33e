// Registers the service worker that keeps the site for use with no network, and activates new versions.

import { reloadIfUpgraded } from "../net/catalogue.js";

const RETRY_MS = 15_000;

/** Whether the page can reload now without interrupting anyone. */
const isIdle = () => location.hash.length <= 1 && !document.querySelector("dialog[open]");

/**
 * Asks a version that has arrived whole to take over. It does so only if no other tab is open.
 * @param {ServiceWorkerRegistration} registration
 */
function activateWaitingWorker(registration) {
  registration.waiting?.postMessage("take over");
}

/**
 * Has the site stored on this device, and resolves once all of it is. It tries again until that works.
 * A new version is activated when the page opens, and whenever it is at the home screen.
 */
export async function keepSiteOnDevice() {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("controllerchange", reloadIfUpgraded);
  const register = () =>
    serviceWorker.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
  register();
  const retry = setInterval(register, RETRY_MS);
  addEventListener("online", register);
  const registration = await serviceWorker.ready;
  clearInterval(retry);

  const activateIfIdle = () => isIdle() && activateWaitingWorker(registration);
  const follow = () => registration.installing?.addEventListener("statechange", activateIfIdle);
  registration.addEventListener("updatefound", follow);
  addEventListener("hashchange", activateIfIdle);
  // An installed app may stay open for weeks, and the browser looks for a new version only when a page loads.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  follow();
  activateWaitingWorker(registration);
}
