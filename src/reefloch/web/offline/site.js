// Starts the static site, in which the tables run in this browser, and shows how that is going.

import { toast, toastError } from "../components/overlays.js";
import { applyAppearance } from "../components/settings.js";
import { button, filePicker, fill, h } from "../dom/elements.js";
import { errorText, t } from "../i18n/translate.js";
import { useTransport } from "../net/api.js";
import { ownTables } from "../storage/keys.js";
import { stored } from "../storage/schema.js";
import { openBackup, saveBackup } from "./backup.js";
import { downloadEngine } from "./download.js";
import { Engine } from "./engine.js";
import { keepSettingsCopied } from "./settings-copy.js";
import { keepSiteOnDevice } from "./updates.js";

const RETRY_MS = 3000;

/** Holds the engine, and the parts of the page that only the static site has. */
export class Site {
  #engine = new Engine();
  #loading = h("div", { class: "engine-status", role: "status" });
  #readiness = h("p", { class: "readiness", role: "status" });
  #state = h("div", { class: "site-state" }, this.#readiness);
  #warning = h("div", { class: "stack" });
  #install = h("div", { class: "stack" });
  #started = false;
  #worksOffline = false;
  #savesGames = true;
  /** @type {(Event & {prompt?: () => void}) | null} */
  #installOffer = null;

  /** Makes the engine the page's transport. Call it before the page asks for anything. */
  async prepare() {
    useTransport(this.#engine);
    addEventListener("beforeinstallprompt", (offer) => {
      this.#installOffer = offer;
      this.#draw();
    });
    await keepSettingsCopied();
    applyAppearance();
    // Firefox puts this question to the person, so it waits until there is a game to keep.
    stored.table.watch(() => this.#askToPersist());
  }

  /** Loads the engine behind the screen that is showing, and stores the site on the device. */
  async start() {
    this.#placeStatus();
    addEventListener("hashchange", () => this.#placeStatus());
    const kept = navigator.serviceWorker?.controller ? this.#keepOnDevice() : null;
    const files = await this.#download();
    if (!kept) this.#keepOnDevice();
    fill(this.#loading, t("engine.starting"), h("progress"));
    try {
      const storageFailed = () => toast(errorText({ code: "storage_failed", details: {} }));
      this.#savesGames = await this.#engine.start(files, storageFailed);
      this.#started = true;
      this.#loading.remove();
      if (!this.#savesGames) toast(t("device.no_storage"));
      this.#draw();
    } catch (error) {
      console.error(error);
      fill(
        this.#loading,
        t("engine.cannot_start"),
        button(t("engine.retry"), () => location.reload()),
      );
    }
  }

  /**
   * Returns the site's parts of the home screen: its state for the top, and backups for the bottom.
   * @param {() => void} imported  called when a backup has been added
   */
  homeParts(imported) {
    this.#draw();
    const add = (/** @type {File} */ file) => openBackup(file).then(imported, toastError);
    const backups = h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("backup")),
      h("p", {}, t("backup.help")),
      this.#warning,
      h(
        "div",
        { class: "tiles" },
        button(t("backup.save"), () => saveBackup().catch(toastError)),
        filePicker(t("backup.open"), add),
      ),
    );
    return { top: this.#state, bottom: [this.#install, backups] };
  }

  /** Shows the engine's progress in its place on the home screen, and over the top of any other screen. */
  #placeStatus() {
    if (!this.#started) (this.#state.isConnected ? this.#state : document.body).append(this.#loading);
  }

  /** Downloads the engine, and tries again for as long as the network fails. */
  async #download() {
    const bar = h("progress", { "aria-label": t("engine.loading") });
    fill(this.#loading, t("engine.loading"), bar);
    for (;;) {
      try {
        return await downloadEngine((share) => {
          if (!bar.isConnected && share > bar.value) fill(this.#loading, t("engine.loading"), bar);
          bar.value = Math.max(bar.value, share);
        });
      } catch {
        if (bar.isConnected) fill(this.#loading, t("engine.interrupted"));
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  async #keepOnDevice() {
    if (!navigator.serviceWorker) return;
    await keepSiteOnDevice();
    this.#worksOffline = true;
    this.#draw();
  }

  #askedToPersist = false;

  async #askToPersist() {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    await navigator.storage?.persist?.().catch(() => {});
    this.#draw();
  }

  async #draw() {
    const waiting = navigator.serviceWorker ? "device.not_yet" : "device.needs_network";
    const state = t(!this.#savesGames ? "device.no_storage" : this.#worksOffline ? "device.ready" : waiting);
    if (this.#readiness.textContent !== state) this.#readiness.textContent = state;
    this.#readiness.classList.toggle("ready", this.#savesGames && this.#worksOffline);

    const install = () => {
      this.#installOffer?.prompt?.();
      this.#installOffer = null; // a browser lets each offer be used once
      this.#draw();
    };
    fill(this.#install, this.#installOffer && button(t("device.install"), install));

    const persisted = await navigator.storage?.persisted?.().catch(() => false);
    const atRisk = this.#savesGames && !persisted && ownTables().length > 0;
    fill(this.#warning, atRisk && h("p", { class: "notice" }, t("device.may_delete")));
  }
}
