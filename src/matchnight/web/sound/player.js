// Plays effects, and one looping tune at a time.

import { runningAudio } from "../lib/sound.js";
import { EFFECTS } from "./effects.js";
import { playLooped, playOnce } from "./sequencer.js";
import { createOutput } from "./synth.js";

/** At its loudest, music stays under the effects. */
export const MUSIC_LEVEL = 0.6;
// Notes are handed over this far ahead, so a busy page does not make the music stumble.
const AHEAD_SECONDS = 1.2;
const REFILL_MS = 300;
const FADE_SECONDS = 0.12;
const WHILE_SPEAKING = 0.25;

/** @type {AudioNode | undefined} */
let output;
/** @type {{ tune: Tune, stop(): void } | null} */
let playing = null;
let volume = 0;

function openOutput() {
  const audio = runningAudio();
  if (!audio) return null;
  // Otherwise an iPhone's silent switch mutes it. Only the device that plays the sounds gets here.
  const { audioSession } = /** @type {any} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  output = output ?? createOutput(audio);
  return output;
}

/** @param {import("./effects.js").Effect} effect @param {number} delay in seconds @param {number} semitonesUp */
export function playEffect(effect, delay, semitonesUp) {
  const to = openOutput();
  const tune = typeof effect === "string" ? EFFECTS[effect] : effect;
  if (to) playOnce(to, tune, to.context.currentTime + delay + 0.01, semitonesUp);
}

/** Fade over to a tune, unless it is playing already. @param {Tune | null} tune @param {number} level from 0 to 1 */
export function playMusic(tune, level) {
  volume = level;
  if (playing?.tune === tune) return;
  playing?.stop();
  const to = tune && openOutput();
  playing = tune && to ? { tune, stop: loop(to, tune) } : null;
}

/** @param {AudioNode} to @param {Tune} tune @returns {() => void} what stops it */
function loop(to, tune) {
  const audio = to.context;
  const fader = audio.createGain();
  const fadeTo = (/** @type {number} */ level) =>
    fader.gain.setTargetAtTime(level, audio.currentTime, FADE_SECONDS);
  fader.gain.value = 0;
  fader.connect(to);
  const start = audio.currentTime + 2 * FADE_SECONDS;
  const stepIn = (/** @type {number} */ seconds) =>
    Math.ceil((audio.currentTime + seconds - start) / tune.step);
  let next = 0;

  function refill() {
    fadeTo(MUSIC_LEVEL * volume * (window.speechSynthesis?.speaking ? WHILE_SPEAKING : 1));
    // Steps that a sleeping page missed are dropped, or they would all sound at once.
    const from = Math.max(next, stepIn(0));
    next = stepIn(AHEAD_SECONDS);
    playLooped(fader, tune, start, [from, next]);
  }

  refill();
  const timer = setInterval(refill, REFILL_MS);
  return () => {
    clearInterval(timer);
    fadeTo(0);
    setTimeout(() => fader.disconnect(), 1000 * AHEAD_SECONDS);
  };
}
