// Shows a replay's controls.

import { button, h, icon, select } from "../../dom/elements.js";
import { patch } from "../../dom/patch.js";
import { t } from "../../i18n/translate.js";

/** @import { ReplayCursor } from "./cursor.js" */

/** Lets the viewer step, scrub and play through a replay, choose a viewpoint, and play on from there. */
export class Controls {
  playing = false;

  /**
   * @param {ReplayCursor} cursor
   * @param {string[]} names
   * @param {(index: number, viewpoint?: string) => unknown} go
   * @param {() => unknown} playOn
   */
  constructor(cursor, names, go, playOn) {
    this.cursor = cursor;
    /** @type {typeof go} */
    this.jump = (index, viewpoint) => {
      this.playing = false;
      go(index, viewpoint);
    };
    const toggle = () => {
      this.playing = !this.playing;
      if (this.playing) go(cursor.index === cursor.last ? 0 : cursor.index + 1);
      this.draw();
    };
    /** @type {(step: number, name: string, label: string) => Node} */
    const stepper = (step, name, label) =>
      button(icon(name), () => this.jump(cursor.index + step), { "aria-label": label, "data-double-tap": 0 });
    const viewpoints = [
      ["all", t("replay.all")],
      ...names.map((name, seat) => [String(seat), t("replay.as", { name })]),
    ];
    this.play = button(null, toggle, { class: "primary" });
    this.slider = h("input", { type: "range", min: 0, max: cursor.last, "aria-label": t("replay.move") });
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    this.viewpoint = select(viewpoints, cursor.viewpoint, (seat) => this.jump(cursor.index, seat), {
      "aria-label": t("replay.viewpoint"),
    });
    this.playOn = button(t("replay.play_on"), playOn);
    this.element = h(
      "div",
      { class: "transport" },
      h(
        "div",
        {},
        stepper(-1, "back", t("replay.back")),
        this.play,
        stepper(1, "forward", t("replay.forward")),
        this.slider,
      ),
      h("div", {}, this.viewpoint, this.playOn),
    );
  }

  draw() {
    const { cursor, playing } = this;
    patch(this.play, icon(playing ? "pause" : "play"));
    this.play.setAttribute("aria-label", t(playing ? "replay.pause" : "replay.play"));
    this.slider.value = String(cursor.index);
    this.viewpoint.value = cursor.viewpoint;
    this.playOn.disabled = cursor.snapshot?.position.to_move === null;
  }
}
