import { recall, remember } from "../../ui/stored";

/** Notes in hertz, from the pentatonic scale of a koto. */
const TUNES = { turn: [587, 880], hurry: [880, 880, 880], arrival: [440] };

export const sound = $state({ on: recall("sound") !== false });
let audio: AudioContext | undefined;

export function setSound(on: boolean): void {
  remember("sound", (sound.on = on));
  wake();
  play("turn");
}

/** A browser lets a page make sounds only from a touch or a key onwards. */
export function wake(): void {
  if (!sound.on || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function play(tune: keyof typeof TUNES): void {
  if (!sound.on || !audio) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const at = audio.currentTime + index * 0.15;
    const string = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, at);
    loudness.gain.linearRampToValueAtTime(0.25, at + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, at + 0.7);
    string.connect(loudness).connect(audio.destination);
    string.start(at);
    string.stop(at + 0.7);
  }
}
