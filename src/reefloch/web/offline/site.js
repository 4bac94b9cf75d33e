// Keeps the page and the engine on this device, runs the engine, and carries out the effects of status.js.
// On the static site the engine has all the tables. On a served page it has those that beside-server/ begins here.

import { applyAppearance } from "../components/settings/settings.js";
import { toast, toastError } from "../components/toasts.js";
import { h } from "../dom/elements.js";
import { startProgram } from "../dom/program.js";
import { pause } from "../dom/timers.js";
import { errorText, t } from "../i18n/translate.js";
import { useTransport } from "../net/api.js";
import { ownTables, storedTables } from "../storage/keys.js";
import { stored } from "../storage/schema.js";
import { openBackup, saveBackup } from "./backup.js";
import { besideServer } from "./beside-server/index.js";
import { DEVICE_FAILED } from "./beside-server/local-host.js";
import { recall } from "./beside-server/remembered.js";
import { downloadEngine } from "./download.js";
import { Engine } from "./engine.js";
import { keepSettingsCopied } from "./settings-copy.js";
import { engineStatus, homeParts, placeOfStatus, reduce } from "./status.js";
import { isKeptBy, keepSiteOnDevice } from "./updates.js";

/** @import { Effect, State } from "./status.js" */

const RETRY_MS = 3000;
const SLOW_MS = 300;

/** Holds the engine, and the parts of the page that tell of it. */
export class Site {
  /** @type {State} */
  state = {
    engine: "idle",
    percent: 0,
    offline: navigator.serviceWorker ? "not_yet" : "needs_network",
    savesGames: true,
    mayDelete: false,
    installable: false,
    hasScreen: false,
    atHome: false,
    isAwaited: false,
    server: "none",
    revision: 0,
  };
  openBackup = openBackup;
  #engine = new Engine();
  #dispatch = startProgram(document.body.appendChild(h("div")), {
    first: { state: this.state },
    reduce,
    view: (state, dispatch) => placeOfStatus(state) === "over the page" && engineStatus(state, dispatch),
    run: (effect) => this.#run(effect),
  }).dispatch;
  /** @type {((state: State) => unknown) | null} */
  #follower = null;
  /** @type {(Event & {prompt?: () => void}) | null} */
  #installOffer = null;
  /** @type {Promise<void> | null} */
  #loading = null;
  #askedToPersist = false;
  /** @type {import("./beside-server/hosts.js").Hosts | null} */
  #hosts = null;
  #worker = "service-worker.js";

  /**
   * Sets the page's transport. Call it before the page asks for anything.
   * @param {boolean} hasServer
   */
  async prepare(hasServer) {
    if (hasServer) this.#worker += "?offline";
    // A first visit's download would hold up the first screen, but a stored engine can start beside it.
    if (isKeptBy(this.#worker)) {
      this.#change({ offline: "ready" });
      this.#keepOnDevice();
      if (!hasServer) this.#wake();
    }
    addEventListener("beforeinstallprompt", (offer) => {
      this.#installOffer = offer;
      this.#change({ installable: true });
    });
    await keepSettingsCopied();
    applyAppearance();
    useTransport(hasServer ? await this.#joinServer() : this.#engine);
    // Firefox puts this question to the person, so it waits until there is a game to keep.
    stored.table.watch(() => this.#askToPersist());
  }

  /** Shows the engine's progress, and loads it if need be. Call it once the first screen is showing. */
  async start() {
    this.#change({ hasScreen: true });
    // A first start also shows whether this browser can run the engine at all.
    await (this.#hosts && this.state.offline === "ready" ? this.#hosts.wakeIfNeeded() : this.#wake());
    if (!this.state.savesGames) toast(t("device.no_storage"));
  }

  /**
   * Tells the home screen of each new state, until that screen is left.
   * @param {(state: State) => unknown} follower
   * @param {AbortSignal} left
   */
  follow(follower, left) {
    this.#follower = follower;
    this.#change({ atHome: true });
    this.#checkPersistence();
    this.#wake(); // while the person is still choosing what to play
    left.addEventListener("abort", () => this.#change({ atHome: false }));
  }

  /** Returns the last summaries of this browser's tables, for a home screen whose hosts are slow to answer. */
  async lastSummaries() {
    await pause(SLOW_MS);
    return recall("summary", storedTables());
  }

  /** @type {(state: State, openBackup: (file: File) => unknown) => ReturnType<typeof homeParts>} */
  homeParts = (state, openBackup) => homeParts(state, this.#dispatch, openBackup);

  /** @param {Partial<State>} changes */
  #change(changes) {
    this.#dispatch({ type: "changed", changes });
  }

  /**
   * @param {Effect} effect
   * @returns {unknown}
   */
  #run(effect) {
    switch (effect.type) {
      case "publish":
        this.state = effect.state;
        return this.#follower?.(effect.state);
      case "install":
        return this.#installOffer?.prompt?.();
      case "reload":
        return location.reload();
      case "save_backup":
        return saveBackup().catch(toastError);
    }
  }

  async #joinServer() {
    stored.playsOffline.set(true); // for this browser's other tabs, if it is the installed app
    this.#change({ server: "up" });
    const device = {
      catalogue: (/** @type {string} */ path) => this.#engine.request(path),
      hasEngine: () =>
        this.state.engine === "running" || (this.state.offline === "ready" && this.state.engine !== "failed"),
      engineRuns: () => this.state.engine === "running",
      wakeEngine: (isAwaited = false) => this.#wake(isAwaited),
      canBeginGames: () => this.#canBeginGames(),
      changed: () => this.#revise(),
    };
    this.#hosts = await besideServer(this.#engine, device, (isUp) =>
      this.#revise({ server: isUp ? "up" : "down" }),
    );
    addEventListener("hashchange", () => this.#change({ isAwaited: false }));
    return this.#hosts;
  }

  /** @param {Partial<State>} changes */
  #revise(changes = {}) {
    this.#change({ ...changes, revision: this.state.revision + 1 });
  }

  async #canBeginGames() {
    if (this.state.offline !== "ready") return false;
    await this.#wake(true);
    this.#change({ isAwaited: false }); // if it has failed, the server has the game
    return this.state.engine === "running" && this.state.savesGames;
  }

  #wake(isAwaited = false) {
    if (isAwaited && this.state.engine !== "running") this.#change({ isAwaited });
    this.#loading ??= this.#load();
    return this.#loading;
  }

  /** Loads and starts the engine, and stores the site on the device. */
  async #load() {
    const files = await this.#download();
    if (this.state.offline !== "ready") this.#keepOnDevice();
    this.#change({ engine: "starting" });
    try {
      const storageFailed = () => toast(errorText(DEVICE_FAILED));
      this.#change({ engine: "running", savesGames: await this.#engine.start(files, storageFailed) });
      this.#hosts?.handOver();
      if (this.#hosts) this.#revise();
    } catch (error) {
      console.error(error);
      this.#change({ engine: "failed" });
    }
  }

  /** Downloads the engine, and tries again for as long as the network fails. */
  async #download() {
    this.#change({ engine: "loading" });
    for (;;) {
      try {
        return await downloadEngine(
          (share) => this.#dispatch({ type: "progress", share }),
          isKeptBy(this.#worker),
        );
      } catch {
        this.#change({ engine: "interrupted" });
        await pause(RETRY_MS);
      }
    }
  }

  async #keepOnDevice() {
    if (!navigator.serviceWorker) return;
    await keepSiteOnDevice(this.#worker, () => ["loading", "starting"].includes(this.state.engine));
    this.#change({ offline: "ready" });
  }

  async #askToPersist() {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    await navigator.storage?.persist?.().catch(() => {});
    await this.#checkPersistence();
  }

  async #checkPersistence() {
    const persisted = await navigator.storage?.persisted?.().catch(() => false);
    this.#change({ mayDelete: !persisted && ownTables().length > 0 });
  }
}
