// The handheld's piezo. An iPhone starts sound only inside a gesture, and stops it for a call or another app,
// so every gesture starts it if it is not running. Running costs power even in silence, so it rests between tunes.

const LOUDNESS = 0.03;
const LEAD = 0.02; // seconds, so that a frame's notes can be given their true lengths
const REST_AFTER_MS = 2000;

export class Piezo {
  wanted = false; // the Sound option
  #audio = null;
  #oscillator = null;
  #volume = null;
  #last = 0;
  #resting = false; // by our own doing, so it may start again with no gesture
  #timer = 0;

  constructor() {
    for (const gesture of ['keydown', 'pointerup', 'touchend', 'click']) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
    document.addEventListener('visibilitychange', () => document.hidden && this.#rest());
  }

  #wake() {
    if (!globalThis.AudioContext || !this.wanted) return;
    if (!this.#audio) {
      const audio = (this.#audio = new AudioContext());
      this.#oscillator = new OscillatorNode(audio, { type: 'square' });
      this.#volume = new GainNode(audio, { gain: 0 });
      this.#oscillator.connect(this.#volume).connect(audio.destination);
      this.#oscillator.start();
      audio.addEventListener('statechange', () => (this.#resting &&= audio.state === 'suspended'));
    }
    if (this.#audio.state !== 'running') this.#audio.resume().catch(() => {}); // the next gesture tries again
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#rest(), REST_AFTER_MS);
  }

  #rest() {
    this.#resting ||= this.#audio?.state === 'running';
    this.#audio?.suspend().catch(() => {});
  }

  // Each note is the milliseconds from now, and a pitch or 0.
  play(notes) {
    if (!this.#audio || !notes.length) return;
    const audible = this.#resting || this.#audio.state === 'running';
    if (audible && !document.hidden) this.#wake();
    for (const [ms, hertz] of notes) {
      const heard = hertz > 0 && audible;
      this.#last = Math.max(this.#last, this.#audio.currentTime + LEAD + ms / 1000);
      if (heard) this.#oscillator.frequency.setValueAtTime(hertz, this.#last);
      this.#volume.gain.setValueAtTime(heard ? LOUDNESS : 0, this.#last);
    }
  }
}
