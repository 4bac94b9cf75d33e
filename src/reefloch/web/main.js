// Starts the page, and keeps it in step with its address, its language and its server.

import "./dom/polyfills.js";
import { closeDialog } from "./components/dialogs.js";
import { stoppedPage } from "./components/settings/at-server.js";
import { offlineMegabytes, playsOffline, startPlayingOffline } from "./components/settings/offline-play.js";
import { applyAppearance } from "./components/settings/settings.js";
import { startSpeech } from "./components/sound/speech.js";
import { hideToast, toastError } from "./components/toasts.js";
import { h, keyed } from "./dom/elements.js";
import { guardTaps } from "./dom/guard.js";
import { followAddress } from "./dom/navigation.js";
import { pause } from "./dom/timers.js";
import { errorText } from "./i18n/translate.js";
import { hostCan } from "./net/api.js";
import { checkForUpgrade, loadCatalogue } from "./net/catalogue.js";
import { recallPlayers } from "./net/device.js";
import { loadStyle } from "./net/files.js";
import { renewAlerts } from "./net/push.js";
import { whenPassphraseIsNeeded } from "./net/requests.js";
import { forgetDeletedTables } from "./net/tables.js";
import { UNREACHABLE, unreachable } from "./net/transport.js";
import { needsReload, replaceScreen, route } from "./router.js";
import { ownTables } from "./storage/keys.js";
import { currentPlayer } from "./storage/players.js";
import { removeSurplus, stored } from "./storage/schema.js";
import { upgradeStorage } from "./storage/upgrade.js";

/** @import { Catalogue } from "./net/protocol.js" */

const RETRY_MS = 2000;
const UPGRADE_MS = 300_000; // between looks for a new version
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {import("./offline/site.js").Site | null} */
let site = null;

/**
 * Shows the screen again in another language. The settings stay open, and the language list keeps the focus.
 * @param {Catalogue} catalogue
 */
async function translate(catalogue) {
  Object.assign(catalogue, await loadCatalogue());
  const hadFocus = app.contains(document.activeElement);
  route(catalogue, site);
  if (hadFocus) keyed(app, "language")?.focus();
  renewAlerts(ownTables());
}

/** Tells the root element what kind of screen is showing, as the size of all text follows from that. */
function markScreen() {
  const { classList } = document.documentElement;
  classList.toggle("at-table", app.querySelector(".room.playing") !== null);
  classList.toggle("on-tv", app.querySelector(".room.tv") !== null);
}

/** Loads the catalogue, and tries again for as long as the network fails. */
async function awaitCatalogue() {
  for (;;) {
    try {
      return await loadCatalogue();
    } catch (problem) {
      if (problem !== UNREACHABLE) throw problem;
      app.replaceChildren(h("p", { class: "page" }, errorText(problem)));
      await pause(RETRY_MS);
    }
  }
}

/** Takes a new version of the server to a home page or a TV that has stayed open, unless someone is busy there. */
function upgradeIfIdle() {
  const isResting = location.hash.length <= 1 || app.querySelector(".club-screen");
  if (isResting && !document.hidden && !document.querySelector("dialog, input:focus")) checkForUpgrade();
}

async function start() {
  const hasServer = !document.documentElement.hasAttribute("data-static");
  if (!hasServer || playsOffline()) {
    const [{ Site }] = await Promise.all([import("./offline/site.js"), loadStyle("styles/site.css")]);
    site = new Site();
    await site.prepare(hasServer);
  }
  upgradeStorage();
  removeSurplus();
  const recalled = hostCan("link devices") && recallPlayers();
  // Only a browser with no player waits for the cookie, as it may have been wiped.
  const [catalogue] = await Promise.all([awaitCatalogue(), !currentPlayer() && recalled]);
  followAddress(() => {
    // Another tab, or an install, may have switched offline play on.
    if (needsReload || (!site && playsOffline())) return location.reload();
    closeDialog();
    hideToast();
    scrollTo(0, 0);
    route(catalogue, site);
    checkForUpgrade();
  });
  whenPassphraseIsNeeded(() =>
    import("./components/passphrase/ask.js").then(({ askForPassphrase }) => askForPassphrase(), unreachable),
  );
  addEventListener("submit", hideToast, { capture: true }); // it may tell of the form's last refusal
  addEventListener("languagechange", () => translate(catalogue).catch(toastError));
  addEventListener("playerchange", () => route(catalogue, site));
  addEventListener("storage", applyAppearance); // another tab may have changed it
  navigator.serviceWorker?.addEventListener(
    "message",
    ({ data }) => data?.show && location.assign(data.show),
  );
  navigator.serviceWorker?.startMessages();
  addEventListener("quit", () => {
    replaceScreen(stoppedPage());
    closeDialog();
    app.querySelector("h1")?.focus();
  });
  route(catalogue, site);
  renewAlerts(ownTables());
  forgetDeletedTables().catch(() => {}); // the next visit tries again
  if (stored.returning.get().waiting) {
    import("./components/players/returning.js").then(({ askToReturn }) => askToReturn(), toastError);
  }
  if (site) return void site.start();
  navigator.serviceWorker?.register("service-worker.js").catch(() => {}); // a private window may refuse
  // The icon may first be tapped with no signal, so the download cannot wait for that.
  addEventListener("appinstalled", () => offlineMegabytes() && startPlayingOffline());
  setInterval(upgradeIfIdle, UPGRADE_MS);
  document.addEventListener("visibilitychange", upgradeIfIdle);
}

applyAppearance();
guardTaps();
startSpeech();
new MutationObserver(markScreen).observe(app, { subtree: true, childList: true, attributeFilter: ["class"] });
if (!document.documentElement.hasAttribute("data-too-old"))
  start().catch((problem) => app.replaceChildren(h("p", { class: "page" }, errorText(problem))));
