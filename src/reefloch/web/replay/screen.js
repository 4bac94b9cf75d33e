// A finished game on the real table, with the coach's review beside it.

import { call, newSecret } from "../lib/api.js";
import { loadGame } from "../lib/catalogue.js";
import { button, fill, h, icon, keyed } from "../lib/dom.js";
import { recall, rememberKey } from "../lib/memory.js";
import { Motion } from "../lib/motion.js";
import { complain, deadEnd, toast } from "../lib/overlays.js";
import { patch } from "../lib/patch.js";
import { showRules } from "../lib/rulebook.js";
import { pace } from "../lib/settings.js";
import { Teller } from "../lib/teller.js";
import { t } from "../lib/words.js";
import { showLink } from "../table/invite.js";
import { Log } from "../table/log.js";
import { Prompt } from "../table/prompt.js";
import { Controls } from "./controls.js";
import { ReviewPanel } from "./review.js";
import { Tape } from "./tape.js";

/** @import { Catalogue, GameInfo, Replay, Scene } from "../types.js" */
/** @import { Frame } from "./tape.js" */

const BOT = "medium";
const LEAST_PAUSE_MS = 250;

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {URLSearchParams} fragment
 * @returns {() => void} what to do on leaving
 */
export function showReplay(root, catalogue, fragment) {
  /** @type {Cinema | undefined} */
  let cinema;
  async function open() {
    const id = encodeURIComponent(fragment.get("r") ?? "");
    const viewpoint = fragment.get("seat")?.match(/^\d$/)?.[0] ?? "all";
    /** @type {Replay} */
    const replay = await call(`api/replays/${id}?seat=${viewpoint}`);
    const game = await loadGame(
      /** @type {GameInfo} */ (catalogue.games.find(({ name }) => name === replay.game)),
    );
    if (!root.isConnected) return;
    const seats = replay.names.map((name, seat) => ({
      name: name ?? t("setup.seat", { number: seat + 1 }),
      person: replay.people[seat],
    }));
    const tape = new Tape(id, replay, viewpoint);
    cinema = new Cinema(
      tape,
      new Teller(
        game,
        () => seats,
        () => null,
      ),
    );
    fill(root, cinema.element);
    if (fragment.has("review")) cinema.toggleSide();
    cinema.go(tape.indexAt(Number(fragment.get("at"))));
  }
  open().catch((problem) => fill(root, deadEnd(problem)));
  return () => cinema?.stop();
}

class Cinema {
  #timer = 0;
  #stopped = false;

  /**
   * @param {Tape} tape
   * @param {Teller} teller
   */
  constructor(tape, teller) {
    this.tape = tape;
    this.teller = teller;
    const names = teller.voice.names;
    this.prompt = new Prompt();
    this.log = new Log(teller);
    this.controls = new Controls(tape, names, this.go.bind(this), () => this.#playOn().catch(complain));
    this.review = new ReviewPanel(tape, teller, this.#visit.bind(this), () => this.#draw());
    this.stage = h("div", { class: `stage ${teller.game.name}` });
    const table = h("div", { class: "table" }, this.prompt.element, this.stage, this.controls.element);
    const back = button(t("log.close"), () => this.toggleSide(), { class: "side-switch primary" });
    const side = h("div", { class: "side" }, this.review.element, this.log.element, back);
    this.main = h("main", { class: "play" }, table, side, this.log.announcer);
    this.element = h("div", { class: "room playing replay" }, this.#bar(), this.main);
    this.prompt.drawClock(null);
  }

  #bar() {
    const { game } = this.teller;
    return h(
      "header",
      { class: "bar" },
      h("a", { class: "button", href: "#" }, icon("home"), t("home")),
      h("h1", {}, game.words.title),
      button([icon("rules"), t("rules")], () => showRules(game)),
      button([icon("link"), t("replay.link")], () =>
        showLink(t("replay.link"), t("replay.link.help"), this.tape.fragment),
      ),
      button([icon("learn"), t("review")], () => this.toggleSide(), { class: "side-switch" }),
    );
  }

  toggleSide() {
    this.main.classList.toggle("side-open");
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
    this.review.stop();
  }

  /**
   * @param {number} index
   * @param {string} [viewpoint]
   */
  async go(index, viewpoint) {
    const { tape, controls } = this;
    clearTimeout(this.#timer);
    const arrived = await tape.go(index, viewpoint).catch((problem) => {
      controls.playing = false;
      complain(problem);
    });
    if (!arrived || !tape.frame || this.#stopped) return controls.draw();
    history.replaceState(null, "", tape.fragment);
    controls.playing &&= tape.index < tape.last;
    const motion = new Motion(this.stage, tape.frame.previous ? pace() / 2 : 0);
    this.#draw();
    this.log.announce(tape.frame.news);
    this.teller.game.board.animate(this.#scene(tape.frame), motion);
    const next = () => controls.playing && this.go(tape.index + 1);
    this.#timer = setTimeout(next, Math.max(LEAST_PAUSE_MS, pace(), motion.length));
  }

  /**
   * A mistake is shown as its seat saw the table.
   * @param {number} events
   * @param {number} [seat]
   */
  #visit(events, seat) {
    if (seat !== undefined) this.main.classList.remove("side-open");
    this.controls.jump(this.tape.indexAt(events), seat?.toString());
  }

  #draw() {
    const { tape, teller, review } = this;
    if (!tape.frame) return;
    const { board } = teller.game;
    const { position, facts } = tape.frame;
    const scene = this.#scene(tape.frame);
    const { mistake } = review;
    patch(this.stage, board.draw(scene));
    this.log.draw(facts);
    this.controls.draw();
    review.draw();
    const headline =
      position.to_move === null
        ? teller.headline(position.winners)
        : teller.say("turn.other", { seat: position.to_move });
    const verdict =
      mistake &&
      `${t("coach.played", { moves: teller.describe(mistake.played) })} ${teller.advise("coach.better", mistake.better, mistake.reason)}`;
    if (mistake) keyed(this.stage, board.keyFor(scene, mistake.best))?.classList.add("pointed");
    this.prompt.draw(headline, verdict ?? null, this.log.latest, []);
  }

  /**
   * @param {Frame} frame
   * @returns {Scene<any>}
   */
  #scene({ position, previous, news }) {
    const { teller } = this;
    const refuse = () => toast(t("replay.still"));
    // Given the previous position, a board would keep a finished round on show.
    const scored = news.some((fact) => teller.game.board.RECAP.includes(fact.code));
    return {
      ...{ position, previous: scored ? null : previous, news },
      ...{ moves: [], picked: {}, proposed: null, confirmation: null, forecast: null },
      ...{ pick: refuse, play: refuse, propose: refuse, explain: toast },
      label: (seat) => teller.label(seat),
      say: (key, values) => teller.say(key, values),
    };
  }

  async #playOn() {
    const { id, events, viewpoint, frame } = this.tape;
    const seat = viewpoint === "all" ? frame?.position.to_move : Number(viewpoint);
    const [key, name] = [newSecret(), recall("name", "") || t("seat.unnamed")];
    const table = await call(`api/replays/${id}/tables`, { events, seat, key, name, bot: BOT });
    rememberKey(table.id, key);
    location.hash = `t=${table.id}`;
  }
}
