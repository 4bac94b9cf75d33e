// Tells someone who is looking elsewhere that it is their turn.

import { recall } from "../lib/memory.js";
import { t } from "../lib/words.js";

const CHIME = [660, 880]; // hertz
const NOTE_SECONDS = 0.14;

/** @type {AudioContext | null} */
let audio = null;

// Browsers allow sound only from a context that a tap or a key has woken.
for (const event of ["click", "keydown"]) {
  addEventListener(event, () => {
    audio ??= new AudioContext();
    if (audio.state === "suspended") audio.resume();
  });
}

/**
 * @param {string} game  its title
 * @param {boolean} yourTurn
 */
export function setTitle(game, yourTurn) {
  document.title = t(yourTurn ? "title.your_turn" : "title.table", { game });
}

/** @param {string} game  its title */
export function announceTurn(game) {
  if (audio && recall("sound", true)) chime(audio);
  if (document.hidden && "Notification" in window && Notification.permission === "granted") {
    try {
      new Notification(t("turn.yours"), { body: game, tag: "turn" }).onclick = () => focus();
    } catch {
      // Android grants the permission, but allows notifications only from a service worker.
    }
  }
}

/** @param {AudioContext} context */
function chime(context) {
  CHIME.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  });
}
