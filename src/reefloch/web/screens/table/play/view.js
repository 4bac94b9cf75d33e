// Shows a game in progress.

import { focusNext, listenToKeys } from "../../../components/board/keyboard.js";
import { BoardLayout } from "../../../components/board/layout.js";
import { toast, withdrawToast } from "../../../components/overlays.js";
import { button, keyed } from "../../../dom/elements.js";
import { Motion } from "../../../dom/motion.js";
import { openLayer } from "../../../dom/navigation.js";
import { playSound } from "../../../dom/sounds.js";
import { capitalised, t } from "../../../i18n/translate.js";
import { newcomerButton, standInOffer } from "../room/actions.js";
import { whoseTurn, whyWaiting } from "../room/people.js";
import { announceTurn, setTitle } from "./alerts.js";
import { Bookmark } from "./bookmark.js";
import { EmptyTurns } from "./empty-turns.js";
import { introduceGuide, isGuided } from "./guide.js";
import { Hints } from "./hints.js";
import { Lessons } from "./lessons.js";
import { MoveInput } from "./move-input.js";
import { Pacer } from "./pacing.js";
import { Progress } from "./progress.js";
import { resultSheet } from "./result.js";
import { showScores } from "./scores.js";
import { catchUpSheet, coverSheet, lessonSheet, recapSheet } from "./sheets.js";

/** @import { GameUpdate } from "../../../net/protocol.js" */
/** @import { Fact, Position } from "../../../net/shapes.js" */
/** @import { Scene } from "../../../games/contract.js" */
/** @import { Chat } from "../room/chat.js" */
/** @import { TableContext } from "../room/context.js" */

/** @typedef {{text: string, lesson?: string | null, key?: string}} Tip */

const UNATTENDED_RECAP_MS = 9000; // how long a recap stays for a spectator, or with a turn timer
const QUICK_TAPS_MS = 400; // on the board, where a practised player lays one card after another
const BEAT = 0.5; // an animation's beat, as a share of the pause between moves

/** Draws the board, the prompt and the log from each update, and connects the board to the player's input. */
export class PlayView {
  /**
   * The facts that the shown update added.
   * @type {Fact[]}
   */
  #news = [];
  /** @type {Position | null} */
  #previous = null;
  /** @type {Position | null} */
  #latest = null;
  /**
   * The facts of the round's result, while it is shown.
   * @type {Fact[]}
   */
  #recap = [];
  /**
   * What happened while the player was away, while it is shown.
   * @type {Fact[]}
   */
  #missed = [];
  /** A guided game's explanation of what a rival did, while it is shown. */
  #lesson = /** @type {string | null} */ (null);
  #recapTimer = 0;
  #stopped = new AbortController();
  #resultDismissed = false;
  /** Ends the layer of the sheet on show, through which Back and Escape dismiss it. */
  #closeLayer = /** @type {(() => void) | null} */ (null);
  /** Identifies the choice that the player faced when the focus was last moved. */
  #step = "";
  /** The seat at this device that the server is waiting for. */
  #awaited = /** @type {number | null} */ (null);

  /**
   * @param {TableContext} context
   * @param {Chat} chat
   */
  constructor(context, chat) {
    const redraw = () => this.draw();
    this.context = context;
    this.board = context.game.board;
    this.pacer = new Pacer((update, news) => this.#show(update, news));
    this.input = new MoveInput(context, redraw, () => this.pacer.deadline);
    this.emptyTurns = new EmptyTurns(
      context,
      (shown, move) => this.input.send(shown, { type: "move", move }),
      redraw,
    );
    this.lessons = new Lessons(context);
    this.progress = new Progress(context, redraw);
    this.hints = new Hints(context);
    this.bookmark = new Bookmark(context);
    this.layout = new BoardLayout(context, (log) => [log, chat.element]);
    this.layout.stage.dataset.doubleTap = String(QUICK_TAPS_MS);
    this.layout.table.classList.toggle("guided", isGuided(context));
    listenToKeys(this.layout.table, () => this.input.cancel());
    this.ticker = setInterval(() => this.layout.prompt.drawClock(this.pacer.deadline), 500);
    const onLook = () => (document.hidden ? this.input.flush() : this.#catchUp(false) && this.draw());
    document.addEventListener("visibilitychange", onLook, { signal: this.#stopped.signal });
    addEventListener("settingchange", redraw, { signal: this.#stopped.signal });
    introduceGuide(context);
  }

  /**
   * Queues an update to be shown, and alerts the player at once if it is now their turn.
   * @param {GameUpdate} update
   */
  handle(update) {
    const { context } = this;
    const { title } = context.game.words;
    const { to_move } = update.position;
    const awaited = context.movesFor(to_move) && !this.emptyTurns.moveIn(update) ? to_move : null;
    const withOthers = context.table.seats.filter((seat) => seat.person).length > context.table.yours.length;
    const turnBegins = awaited !== null && this.#awaited === null;
    this.#awaited = awaited;
    if (turnBegins && (withOthers || document.hidden)) announceTurn(title);
    // A slow reader must not lose another turn to the sheet that tells of the last.
    if (turnBegins && context.table.timer && this.#missed.length > 0 && !document.hidden)
      this.#dismissRecap();
    context.follow(update);
    setTitle(title, awaited !== null);
    const wasCurrent = !this.pacer.behind;
    this.pacer.add(update);
    if (this.pacer.behind && (wasCurrent || turnBegins)) this.draw();
  }

  showScores() {
    if (this.#latest) showScores(this.context, this.#latest, this.pacer.facts);
  }

  async showHint() {
    const { shown } = this.pacer;
    if (!shown) return;
    if (this.input.isCountingDown) toast(t("turn.made"));
    else if (shown.guided_move || this.#scene(shown).moves.length === 0) toast(this.#refusal(shown));
    else if (await this.hints.ask(shown)) this.input.pick({});
  }

  stop() {
    this.input.flush();
    this.emptyTurns.follow(null);
    this.pacer.stop();
    this.layout.closeSide();
    this.#setLayer(false);
    this.#stopped.abort();
    clearInterval(this.ticker);
    clearTimeout(this.#recapTimer);
  }

  /**
   * Draws and animates an update whose time has come, and returns the animations' milliseconds.
   * @param {GameUpdate} update
   * @param {Fact[]} news  its new facts; after a reconnection, all that were missed
   */
  #show(update, news) {
    const { context, pacer } = this;
    const fresh = update.first > 0;
    if (fresh || !pacer.held || news.length > 0) {
      this.#news = fresh ? news : [];
      this.#previous = fresh ? this.#latest : null;
    }
    const opening = !this.#latest;
    this.#latest = update.position;
    this.input.follow(update);
    this.hints.follow(update);
    // A shared device gets the whole history at each change of view, with nothing new in it.
    const returned = !fresh && (opening || news.length > 0) && this.#catchUp(opening);
    if (!returned) this.#holdRecap(news);
    if (fresh && isGuided(context)) this.#lesson = this.lessons.interruption(this.#scene(update));
    pacer.held ||= this.#lesson !== null;
    // The facts of an earlier view may hold another player's secrets.
    const [first] = this.#missed;
    if (first) this.#missed = pacer.facts.filter((fact) => fact.event >= first.event);
    if (first && this.#missed.length === 0) pacer.held = this.#recap.length > 0; // it was all undone
    if (!pacer.held) this.bookmark.advance(pacer.facts);
    const motion = new Motion(this.layout.stage, fresh ? BEAT * pacer.pause : 0);
    this.draw();
    // On a shared device, the announcements must not keep the previous player's secrets.
    if (context.shared) this.layout.log.announcer.replaceChildren();
    this.layout.log.announce(news);
    if (fresh) this.board.animate(this.#scene(update), motion);
    // The recap and the last move's text would give away how a long animation ends, so they wait for it.
    if (motion.length > pacer.pause) motion.finishWith("recap", this.layout.prompt.latest);
    // A shared device shows a seat's secrets only for as long as that seat is moving.
    if (context.shared && update.seat !== null && (pacer.held || update.position.to_move !== update.seat)) {
      context.watch(null);
    }
    return motion.length;
  }

  /**
   * Shows a recap and pauses the updates, if the facts include a round's result.
   * @param {Fact[]} news
   */
  #holdRecap(news) {
    const { table } = this.context;
    const recapped = news.filter((fact) => this.board.RECAP.includes(fact.code));
    if (recapped.length === 0) return;
    this.#recap = recapped.filter((fact) => fact.event === recapped.at(-1)?.event);
    this.pacer.held = true;
    clearTimeout(this.#recapTimer);
    if (table.timer || !table.yours.some((seat) => this.context.movesFor(seat))) {
      this.#recapTimer = setTimeout(() => this.#dismissRecap(), UNATTENDED_RECAP_MS);
    }
  }

  /**
   * Pauses the updates to tell the player what they have missed, and returns whether there is anything.
   * @param {boolean} opening
   */
  #catchUp(opening) {
    const missed = this.bookmark.missed(this.pacer.facts, opening || this.#missed.length > 0);
    if (missed.length === 0) return false;
    this.#missed = missed;
    clearTimeout(this.#recapTimer);
    this.pacer.held = true;
    return true;
  }

  #dismissRecap() {
    clearTimeout(this.#recapTimer);
    this.bookmark.advance(this.pacer.facts);
    this.#missed = [];
    this.#recap = [];
    this.#lesson = null;
    this.#news = [];
    if (this.#latest?.to_move === null && !this.context.table.ending) playSound("fanfare");
    this.pacer.release();
    this.draw();
  }

  draw() {
    const { pacer, input } = this;
    const { shown } = pacer;
    if (!shown || this.#stopped.signal.aborted) return;
    const current = !pacer.behind && !pacer.held;
    const scene = this.#scene(shown);
    this.layout.drawStage(this.board.draw(scene), this.#sheet(shown));
    this.#setLayer(pacer.held || (shown.position.to_move === null && !this.#resultDismissed));
    this.layout.log.draw(pacer.facts);
    this.emptyTurns.follow(current ? shown : null);
    if (current && this.#awaited !== null) withdrawToast(t("turn.wait"));
    this.layout.element.dataset.after = current && !this.emptyTurns.moveIn(shown) ? String(shown.after) : "";
    const tip = scene.moves.length > 0 && !scene.proposed ? this.#tip(shown, scene) : null;
    if (tip?.key) keyed(this.layout.stage, tip.key)?.classList.add("pointed");
    this.#drawPrompt(shown, scene, tip);
    const step = JSON.stringify([shown.after, shown.seat, current, input.picked, scene.proposed]);
    const stays = scene.proposed && !scene.confirmation; // so that a second key press makes the move
    if (step !== this.#step && !stays) focusNext(this.layout.table, [".pointed", ...this.board.FOCUS]);
    this.#step = step;
  }

  /** @param {boolean} wanted  whether a sheet that can be dismissed is on show */
  #setLayer(wanted) {
    const close = this.#closeLayer;
    if (wanted === Boolean(close)) return;
    this.#closeLayer = wanted ? openLayer(() => this.#dismissSheet(), true) : null;
    close?.();
  }

  #dismissSheet() {
    if (!this.#closeLayer) return; // it has gone already
    this.#closeLayer = null;
    if (this.pacer.held) this.#dismissRecap();
    else this.#foldResult(true);
  }

  /**
   * Returns what to say in place of the usual prompt, and what to point at: a hint, a guided game's next
   * step, or a lesson.
   * @param {GameUpdate} shown
   * @param {Scene} scene
   * @returns {Tip | null}
   */
  #tip({ after, guided_move: move }, scene) {
    const hint = this.hints.tip(scene);
    if (hint) return hint;
    const lesson = this.lessons.text(scene, after, Boolean(move));
    if (!move) return lesson === null ? null : { lesson, text: this.board.prompt(scene) };
    const text = t("guide.now", { move: this.context.describe([move], scene.position) });
    return { lesson, text, key: this.board.keyFor(scene, move) };
  }

  /**
   * Returns why a tap on the board makes no move.
   * @param {GameUpdate} shown
   */
  #refusal(shown) {
    const { context, pacer } = this;
    if (shown.position.to_move === null) return t("turn.over");
    if (context.table.yours.length === 0) return t("turn.watching");
    if (pacer.behind || pacer.held) return t("turn.wait");
    if (this.emptyTurns.moveIn(shown)) return context.say("turn.empty");
    return t(shown.guided_move ? "guide.follow" : "turn.wait");
  }

  /**
   * @param {GameUpdate} shown
   * @returns {Scene}
   */
  #scene(shown) {
    const { context, pacer } = this;
    const mayMove =
      !pacer.behind && !pacer.held && context.movesFor(shown.seat) && !this.emptyTurns.moveIn(shown);
    const offered = shown.guided_move ? [shown.guided_move] : shown.legal_moves;
    const moves = mayMove ? offered : [];
    return {
      position: shown.position,
      previous: this.#previous,
      news: this.#news,
      moves,
      label: (seat) => context.label(seat),
      face: (seat) => context.face(seat),
      say: (key, values) => context.say(key, values),
      explain: toast,
      outlook: this.hints.outlook,
      marks: null,
      ...this.input.controls(shown, moves, this.#refusal(shown)),
    };
  }

  /**
   * Returns what lies over the board, if anything: a recap, a shared device's cover, or the result.
   * @param {GameUpdate} shown
   */
  #sheet({ position, seat }) {
    const next = position.to_move;
    if (this.#missed.length > 0) return catchUpSheet(this.context, this.#missed, () => this.#dismissRecap());
    if (this.#recap.length > 0) return recapSheet(this.context, this.#recap, () => this.#dismissRecap());
    if (this.#lesson) return lessonSheet(this.#lesson, () => this.#dismissRecap());
    // The cover waits for the public view, so that the previous player's secrets are not beneath it.
    if (seat === null && !this.pacer.behind && this.context.movesFor(next))
      return coverSheet(this.context, Number(next));
    if (next !== null || this.#resultDismissed) return null;
    this.progress.load();
    return resultSheet(this.context, position, this.progress, () => this.#foldResult(true));
  }

  /** @param {boolean} folded */
  #foldResult(folded) {
    this.#resultDismissed = folded;
    this.draw();
  }

  /**
   * @param {GameUpdate} shown
   * @param {Scene} scene
   * @param {Tip | null} tip
   */
  #drawPrompt(shown, scene, tip) {
    const { context, pacer, input } = this;
    const { prompt } = this.layout;
    const { to_move: seat, winners } = shown.position;
    const mayUndo =
      shown.can_undo &&
      !pacer.behind &&
      context.movesFor(shown.seat) &&
      !scene.proposed &&
      !shown.guided_move;
    const buttons = [
      mayUndo && button(t("undo"), () => input.send(shown, { type: "undo" })),
      input.undoButton(),
      seat !== null && standInOffer(context, seat),
      newcomerButton(context),
      this.#resultDismissed && button(t("result"), () => this.#foldResult(false)),
    ];
    const yours = this.#awaited === null ? null : whoseTurn(context, this.#awaited);
    if (this.#missed.length > 0) prompt.draw(t("away.welcome"), yours, "", buttons);
    else if (this.#lesson) prompt.draw("", null, this.layout.log.latest, buttons);
    else if (pacer.held) prompt.draw(t("recap"), null, "", buttons);
    else if (input.isQueued) prompt.draw(t("turn.made"), null, "", []);
    else if (seat === null) prompt.draw(context.headline(winners), null, "", buttons);
    else if (scene.proposed) prompt.draw("", input.proposal?.text ?? "", "", buttons);
    else if (this.emptyTurns.moveIn(shown)) prompt.draw(context.say("turn.empty"), null, "", buttons);
    else if (tip?.lesson) {
      const headline = shown.guided_move ? "" : whoseTurn(context, seat);
      prompt.teach(headline, capitalised(tip.lesson, context.textContext), tip.text, buttons);
    } else if (tip) prompt.draw("", tip.text, "", buttons);
    else {
      const advice = scene.moves.length > 0 ? this.board.prompt(scene) : null;
      prompt.draw(
        whoseTurn(context, seat),
        advice,
        whyWaiting(context, seat) ?? this.layout.log.latest,
        buttons,
      );
    }
    prompt.drawClock(pacer.deadline);
  }
}
