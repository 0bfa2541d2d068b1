// Quiet sounds, made here rather than recorded.

import { state } from "./state.js";

/** @type {AudioContext | undefined} */
let audio;

/** @type {Record<string, {notes: number[], lasts: number, gap: number}>} In hertz and seconds. */
const SOUNDS = {
  move: { notes: [210], lasts: 0.05, gap: 0 },
  refusal: { notes: [150, 120], lasts: 0.09, gap: 0.08 },
  win: { notes: [523, 659, 784, 1047], lasts: 0.9, gap: 0.13 },
};

/** iOS stops the audio of a page that is left, and lets it start only during a press. */
export function keepSoundOn() {
  const wake = () => {
    if (!state.settings.sounds) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const press of ["pointerup", "keydown"]) addEventListener(press, wake, { capture: true });
}

/** @param {"move" | "refusal" | "win"} name */
export function sound(name) {
  if (!state.settings.sounds) return;
  audio ??= new AudioContext();
  const { notes, lasts, gap } = SOUNDS[name];
  for (const [order, frequency] of notes.entries()) {
    const start = audio.currentTime + order * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.09, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + lasts);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}
