// Plays a game's sounds, and has the button that mutes them.

import { bytesOf, fill, withStorage } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { settings } from "./settings.js";
import { say } from "./words.js";

/** @import { Sound, Voice } from "./protocol.js" */

/** In seconds. A note swells and dies away over this long, or its ends would click. */
const RAMP = 0.004;
/** How loud a note is at its end, from its start. */
const DECAY = 0.35;
/** One voice at its loudest, which leaves room for others. */
const LEVEL = 0.5;
/** Noise takes a new value this many times in a period of its note, so that it has a pitch of sorts. */
const NOISE_STEPS = 8;
/** @type {Sound} */
const CHIME = { voices: [{ wave: "sine", volume: 60, notes: [[150, [81, 81]]] }] };

/** @type {{context: AudioContext, output: GainNode, noise: AudioBuffer} | undefined} */
let audio;
/** @type {Sound[]} Those of this match, by their numbers. */
const sounds = [];
/** Where storage is blocked, muting lasts for one page. */
let isMuted = withStorage(() => localStorage.getItem("muted")) === "true";

// A browser allows sound only from a tap or a key on, and a phone takes it away again for a call.
for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, wake, true);

/** @param {{number: number, source?: Sound}} message */
export function playSound({ number, source }) {
  if (source) sounds[number] = source;
  if (!document.hidden) play(sounds[number]);
}

/** Returns false if the browser allows no sound yet. */
export function chime() {
  play(CHIME);
  return audio !== undefined;
}

export function muteButton() {
  const button = iconButton("sound", say("mute"), () => {
    isMuted = !isMuted;
    withStorage(() => localStorage.setItem("muted", String(isMuted)));
    setVolume();
    show();
  });
  const show = () => {
    button.setAttribute("aria-pressed", String(isMuted));
    fill(button, icon(isMuted ? "muted" : "sound"));
  };
  show();
  return button;
}

function wake() {
  if (!audio) {
    const context = new AudioContext();
    const output = context.createGain();
    // It keeps several sounds at once from clipping.
    output.connect(context.createDynamicsCompressor()).connect(context.destination);
    const noise = context.createBuffer(1, 16384, 8000);
    noise.getChannelData(0).forEach((_, at, all) => (all[at] = Math.random() * 2 - 1));
    audio = { context, output, noise };
  }
  // Without a device it fails, and there is silence.
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
}

/** The ear hears a square about as a straight line. */
function setVolume() {
  if (audio) audio.output.gain.value = isMuted ? 0 : (settings.volume / 100) ** 2;
}

/** @param {Sound} sound */
function play(sound) {
  if (isMuted || audio?.context.state !== "running") return;
  setVolume();
  if ("voices" in sound) return sound.voices.forEach(sing);
  const values = new Int16Array(bytesOf(sound.samples).buffer);
  if (values.length === 0) return;
  // Safari takes no buffer with a low rate, so it is played slower instead.
  const { context, output } = audio;
  const source = context.createBufferSource();
  source.buffer = context.createBuffer(1, values.length, context.sampleRate);
  source.buffer.getChannelData(0).set(Float32Array.from(values, (value) => value / 32768));
  source.playbackRate.value = sound.rate / context.sampleRate;
  source.connect(output);
  source.start();
}

/** @param {Voice} voice */
function sing({ wave, volume, notes }) {
  const { context, output, noise } = /** @type {NonNullable<typeof audio>} */ (audio);
  const source =
    wave === "noise"
      ? Object.assign(context.createBufferSource(), { buffer: noise, loop: true })
      : Object.assign(context.createOscillator(), { type: wave });
  const [pitch, unit] =
    "frequency" in source
      ? [source.frequency, 1]
      : [source.playbackRate, NOISE_STEPS / noise.sampleRate];
  const hertz = (/** @type {number} */ note) => 440 * 2 ** ((note - 69) / 12) * unit;
  const envelope = context.createGain();
  const [gain, level] = [envelope.gain, (LEVEL * volume) / 100];
  gain.value = 0;
  let start = context.currentTime + RAMP;
  for (const [milliseconds, pitches] of notes) {
    const end = start + milliseconds / 1000;
    const ramp = Math.min(RAMP, (end - start) / 2);
    if (pitches) {
      pitch.setValueAtTime(hertz(pitches[0]), start);
      pitch.exponentialRampToValueAtTime(hertz(pitches[1]), end);
      gain.setValueAtTime(0, start);
      gain.linearRampToValueAtTime(level, start + ramp);
      gain.linearRampToValueAtTime(level * DECAY, end - ramp);
      gain.linearRampToValueAtTime(0, end);
    }
    start = end;
  }
  source.connect(envelope).connect(output);
  source.start();
  source.stop(start);
}
