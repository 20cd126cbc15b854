// The handheld's piezo. A browser allows sound only once the page has been touched.

const LOUDNESS = 0.03;

export class Piezo {
  #oscillator = null;
  #volume = null;

  sound(hertz) {
    if (!this.#oscillator) {
      if (!hertz || !navigator.userActivation?.hasBeenActive || !globalThis.AudioContext) return;
      const audio = new AudioContext();
      this.#oscillator = new OscillatorNode(audio, { type: 'square' });
      this.#volume = new GainNode(audio, { gain: 0 });
      this.#oscillator.connect(this.#volume).connect(audio.destination);
      this.#oscillator.start();
    }
    if (hertz) this.#oscillator.frequency.value = hertz;
    this.#volume.gain.value = hertz ? LOUDNESS : 0;
  }
}
