// Plays what the firmware does to the piezo's pin.

const VOLUME = 0.09;
const CENTS = -2400; // the tunes lie where a piezo is loudest, which is shrill on a loudspeaker
const FADE = 0.004; // seconds for a note to come or go; a hard edge would click
const LAG = 0.04; // seconds in hand, so that a tune keeps its rhythm though it comes in pieces
const MOST_LAG = 0.3;
const AWAKE_MS = 3000; // after the last sound. A running AudioContext is never idle.

/** @type {{context: AudioContext, voice: OscillatorNode, gain: GainNode} | undefined} */
let sound;
let offset = 0; // from the board's time to the context's, in seconds
let sleepTimer = 0;

/** A browser lets sound begin only in answer to a click or a key. */
export function wakeSpeaker() {
  if (!sound) {
    const context = new AudioContext();
    const voice = new OscillatorNode(context, { type: "triangle", detune: CENTS });
    const gain = new GainNode(context, { gain: 0 });
    voice.connect(gain).connect(context.destination);
    voice.start();
    sound = { context, voice, gain };
  }
  const { context } = sound;
  context.resume();
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context.suspend(), AWAKE_MS);
}

/** @param {[number, number][]} tones changes of pitch, as the board's ms and Hz. 0 Hz is silence. */
export function play(tones) {
  if (!sound) return;
  wakeSpeaker();
  const now = sound.context.currentTime;
  for (const [ms, hz] of tones) {
    const lag = ms / 1000 + offset - now;
    if (lag < 0 || lag > MOST_LAG) {
      offset = now + LAG - ms / 1000;
      sound.gain.gain.cancelScheduledValues(now + LAG);
    }
    const at = Math.max(ms / 1000 + offset, 0);
    if (hz) sound.voice.frequency.setValueAtTime(hz, at);
    sound.gain.gain.setTargetAtTime(hz ? VOLUME : 0, at, FADE);
  }
}
