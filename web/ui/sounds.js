// Short soft tones, made on the spot. Each tune is its pitches in hertz.
const tunes = {
  blue: [440],
  red: [349],
  green: [392],
  orange: [294],
  box: [587, 784],
  win: [523, 659, 784, 1047],
  end: [494, 440, 392],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof tunes} tune */
export function playSound(tune) {
  // A browser keeps a page silent until it has been touched, and would then play all that had piled up.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [i, frequency] of tunes[tune].entries()) {
    const start = audio.currentTime + 0.09 * i;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.08, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.16);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.18);
  }
}
