import type { Tone } from '../../../../device/simulator/virtual-cardputer.ts';

const LOUDEST_GAIN = 0.3;
/** A note that starts or stops at once clicks. */
const FADE_S = 0.008;

let audio: AudioContext | undefined;

/** Browsers allow no sound until the page has been used, and notes from before then are dropped. */
export function playTone({ hertz, lengthMs, volumePercent }: Tone): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const start = audio.currentTime;
  const end = start + lengthMs / 1000;
  const level = (LOUDEST_GAIN * volumePercent) / 100;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + FADE_S)
    .setValueAtTime(level, end - FADE_S)
    .linearRampToValueAtTime(0, end);
  const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency: hertz });
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
