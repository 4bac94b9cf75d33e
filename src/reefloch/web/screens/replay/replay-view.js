// A finished game on the real table, with the coach's review beside it.

import { bar, Frame } from "../../components/board-layout.js";
import { showLink } from "../../components/links.js";
import { complain, toast } from "../../components/overlays.js";
import { showRules } from "../../components/rulebook.js";
import { pace } from "../../components/settings.js";
import { button, h, icon, keyed } from "../../dom/elements.js";
import { Motion } from "../../dom/motion.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";
import { makeTable } from "../../net/tables.js";
import { Controls } from "./controls.js";
import { ReviewPanel } from "./review.js";

/** @import { Teller } from "../../i18n/game-text.js" */
/** @import { Scene } from "../../types.js" */
/** @import { Still, Tape } from "./cursor.js" */

const BOT = "medium";
const LEAST_PAUSE_MS = 250;
const ADDRESS_MS = 400; // Safari throws if the address changes too often

export class Cinema {
  #timer = 0;
  #address = 0;
  #stopped = false;

  /**
   * @param {Tape} tape
   * @param {Teller} teller
   */
  constructor(tape, teller) {
    this.tape = tape;
    this.teller = teller;
    const names = teller.voice.names;
    this.controls = new Controls(tape, names, this.go.bind(this), () => this.#playOn().catch(complain));
    this.review = new ReviewPanel(tape, teller, this.#visit.bind(this), () => this.#draw());
    this.frame = new Frame(teller, (log) => [this.review.element, log]);
    this.frame.table.append(this.controls.element);
    this.element = h("div", { class: "room playing replay" }, this.#bar(), h("main", {}, this.frame.element));
    this.frame.prompt.drawClock(null);
  }

  #bar() {
    const { game } = this.teller;
    return bar(
      game.words.title,
      button([icon("rules"), t("rules")], () => showRules(game)),
      button([icon("link"), t("replay.link")], () =>
        showLink(t("replay.link"), t("replay.link.help"), this.tape.fragment),
      ),
      button([icon("learn"), t("review")], () => this.frame.toggleSide(), { class: "side-switch" }),
    );
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
    clearTimeout(this.#address);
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
    if (!arrived || !tape.still || this.#stopped) return controls.draw();
    clearTimeout(this.#address);
    this.#address = setTimeout(() => history.replaceState(null, "", tape.fragment), ADDRESS_MS);
    controls.playing &&= tape.index < tape.last;
    const motion = new Motion(this.frame.stage, tape.still.previous ? pace() / 2 : 0);
    this.#draw();
    this.frame.log.announce(tape.still.news);
    this.teller.game.board.animate(this.#scene(tape.still), motion);
    const next = () => controls.playing && this.go(tape.index + 1);
    this.#timer = setTimeout(next, Math.max(LEAST_PAUSE_MS, pace(), motion.length));
  }

  /**
   * A mistake is shown as its seat saw the table.
   * @param {number} events
   * @param {number} [seat]
   */
  #visit(events, seat) {
    if (seat !== undefined) this.frame.toggleSide(false);
    this.controls.jump(this.tape.indexAt(events), seat?.toString());
  }

  #draw() {
    const { tape, teller, review } = this;
    if (!tape.still) return;
    const { board } = teller.game;
    const { position, facts } = tape.still;
    const scene = this.#scene(tape.still);
    const { mistake } = review;
    patch(this.frame.stage, board.draw(scene));
    this.frame.log.draw(facts);
    this.controls.draw();
    review.draw();
    const headline =
      position.to_move === null
        ? teller.headline(position.winners)
        : teller.say("turn.other", { seat: position.to_move });
    const verdict =
      mistake &&
      `${t("coach.played", { moves: teller.describe(mistake.played, position) })} ${teller.advise("coach.better", mistake.better, mistake.reason, position)}`;
    if (mistake) keyed(this.frame.stage, board.keyFor(scene, mistake.best))?.classList.add("pointed");
    this.frame.prompt.draw(headline, verdict ?? null, this.frame.log.latest, []);
  }

  /**
   * @param {Still} still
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
      ...{ pick: refuse, play: refuse, propose: refuse, refuse, explain: toast },
      label: (seat) => teller.label(seat),
      say: (key, values) => teller.say(key, values),
    };
  }

  async #playOn() {
    const { id, events, viewpoint, still } = this.tape;
    const seat = viewpoint === "all" ? still?.position.to_move : Number(viewpoint);
    location.hash = `t=${await makeTable(`api/replays/${id}/tables`, { events, seat, bot: BOT })}`;
  }
}
