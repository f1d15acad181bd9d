/** Sounds, plucked like a koto's strings, and a touch of vibration. Each has its switch. */
import { untrack } from "svelte";
import { recall, remember } from "./stored";

/** Notes in hertz, from a pentatonic scale, then how loud and how long each is. */
const TUNES = {
  turn: [[587, 880], 0.2, 0.7],
  hurry: [[880, 880, 880], 0.25, 0.7],
  arrival: [[440], 0.25, 0.7],
  step: [[294], 0.06, 0.08],
  rival: [[220], 0.06, 0.14],
  count: [[659], 0.08, 0.25],
  win: [[440, 587, 659, 880, 1175], 0.16, 1.2],
  end: [[587, 440, 294], 0.12, 1],
} as const;
export type Tune = keyof typeof TUNES;
const PULSES: Partial<Record<Tune, number[]>> = {
  turn: [25],
  hurry: [40, 60, 40],
  win: [30, 60, 30, 60, 80],
};

/** `sound` is the first release's switch, for being called to the table. */
export const readSwitches = () => ({
  effects: (recall("effects") ?? recall("sound")) !== false,
  sound: recall("sound") !== false,
  vibration: recall("vibration") !== false,
});
export const switches = $state(readSwitches());
let audio: AudioContext | undefined;

export function setSwitch(name: keyof typeof switches, on: boolean): void {
  remember(name, (switches[name] = on));
  wake();
  if (on) cue(name === "effects" ? "count" : "turn");
}

/** A browser lets a page make sounds only from a touch or a key onwards. */
function wake(): void {
  if (!(switches.sound || switches.effects) || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** A listener that is added again still runs once. */
function allowSounds(): void {
  if (navigator.userActivation?.hasBeenActive) wake();
  addEventListener("click", wake);
  addEventListener("keydown", wake);
}

export function cue(tune: Tune): void {
  untrack(() => {
    const isCall = ["turn", "hurry", "arrival"].includes(tune);
    if (switches.vibration && PULSES[tune] && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(PULSES[tune]);
    if (audio && (isCall ? switches.sound : switches.effects)) pluck(audio, tune);
  });
}

function pluck(audio: AudioContext, tune: Tune): void {
  const [notes, gain, seconds] = TUNES[tune];
  for (const [index, frequency] of notes.entries()) {
    const at = audio.currentTime + index * 0.15;
    const string = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, at);
    loudness.gain.linearRampToValueAtTime(gain, at + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    string.connect(loudness).connect(audio.destination);
    string.start(at);
    string.stop(at + seconds);
  }
}

/** A cue whenever `signal` becomes something new, but not for what it is when the page opens. */
export function cueOn(tune: Tune, signal: () => unknown): void {
  allowSounds();
  const now = $derived(signal());
  let before = untrack(() => now);
  $effect(() => {
    if (now && now !== before) cue(tune);
    before = now;
  });
}
