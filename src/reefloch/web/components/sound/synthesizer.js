// Synthesizes the page's sounds, so that there are no audio files to load.

import { soundIsOn } from "../../storage/preferences.js";

/**
 * Describes one tone or one burst of noise. Times are in seconds.
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} [wave]
 * @property {number[]} hertz  the pitches through which it glides
 * @property {number} [start]
 * @property {number} [attack]  how long it takes to swell
 * @property {number} [hold]  how long it then stays at its volume
 * @property {number} fade
 * @property {number} volume
 *
 * @typedef {Voice[]} Sound
 */

const SILENT = 0.0001; // an exponential ramp cannot reach 0
const BRIGHTEST_HERTZ = 2600; // a filter there takes the harshness out of a sawtooth
const NOISE_SECONDS = 3;
const FADE_OUT_SECONDS = 0.3;

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBuffer | undefined} */
let noise;

/** Resumes the sound. Besides "suspended", iOS has the state "interrupted", after a screen lock or a call. */
function wake() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {}); // the next tap tries again
}

// Browsers play sound only from an audio context that was started by a tap or a key press.
for (const event of ["click", "keydown"]) {
  addEventListener(event, () => {
    if (soundIsOn()) audio ??= new AudioContext(); // which uses power even while it is silent
    wake();
  });
}
addEventListener("visibilitychange", wake, { capture: true });

/**
 * Returns a tune whose notes follow one another evenly.
 * @param {number[]} notes  in hertz
 * @param {number} step  in seconds
 * @param {Omit<Voice, "hertz">} voice
 * @returns {Sound}
 */
export function tune(notes, step, voice) {
  return notes.map((note, index) => ({ ...voice, hertz: [note], start: (voice.start ?? 0) + index * step }));
}

/**
 * Plays a sound, and returns the function that fades it out early.
 * @param {Sound} sound
 * @param {number} delay  in milliseconds
 */
export function playSound(sound, delay = 0) {
  // A context that is not running would save its sounds up, and play them all at once later.
  if (audio?.state !== "running" || !soundIsOn()) return () => {};
  const output = new GainNode(audio);
  output.connect(audio.destination);
  for (const voice of sound) playVoice(voice, output, audio.currentTime + delay / 1000);
  return () => void output.gain.setTargetAtTime(0, output.context.currentTime, FADE_OUT_SECONDS);
}

/**
 * @param {Voice} voice
 * @param {AudioNode} output
 * @param {number} time  at which the voice's sound starts
 */
function playVoice(
  { wave = "sine", hertz, start = 0, attack = 0.005, hold = 0, fade, volume },
  output,
  time,
) {
  const { context } = output;
  const [begins, seconds] = [time + start, attack + hold + fade];
  const source = wave === "noise" ? noiseSource(context) : new OscillatorNode(context, { type: wave });
  const type = wave === "noise" ? "bandpass" : "lowpass";
  const filter = new BiquadFilterNode(context, { type, frequency: BRIGHTEST_HERTZ });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(hertz[0], begins);
  for (const [index, pitch] of hertz.slice(1).entries())
    frequency.exponentialRampToValueAtTime(pitch, begins + (seconds * (index + 1)) / (hertz.length - 1));
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, begins)
    .linearRampToValueAtTime(volume, begins + attack)
    .setValueAtTime(volume, begins + attack + hold)
    .exponentialRampToValueAtTime(SILENT, begins + seconds);
  source.connect(filter).connect(envelope).connect(output);
  source.start(begins);
  source.stop(begins + seconds);
}

/** @param {BaseAudioContext} context */
function noiseSource(context) {
  if (!noise) {
    noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}
