// The chips that must answer the firmware at once. They only answer: each also hands on what it was sent,
// for the simulator's own models to judge.

export class TouchChip {
  #levels = {};
  #coming = 0;
  #sent = [];
  #bus = { hertz: 0, mode: 0 };
  #pen;

  constructor(chip, wiring, note) {
    const select = (this.select = chip.gpio[wiring.touch_cs]);
    this.#pen = chip.gpio[wiring.touch_irq];
    select.addListener(() => {
      if (select.outputValue && this.#sent.length) note('touch', this.#sent.splice(0), this.#bus);
    });
    if ('touch_sck' in wiring) this.#listenToOwnBus(chip, wiring);
  }

  get selected() {
    return this.select.outputEnable && !this.select.outputValue;
  }

  // The level of each of its channels.
  feel(levels, pressed) {
    this.#levels = levels;
    this.#pen.setInputValue(!pressed);
  }

  exchange(byte, hertz, mode) {
    const answer = this.#coming >> 8;
    this.#coming = byte & 0x80 ? (this.#levels[(byte >> 4) & 7] ?? 0) << 3 : (this.#coming << 8) & 0xffff;
    this.#sent.push(byte);
    this.#bus = { hertz, mode };
    return answer;
  }

  #listenToOwnBus({ gpio, clock }, wiring) {
    const [sck, mosi, miso] = ['sck', 'mosi', 'miso'].map((line) => gpio[wiring[`touch_${line}`]]);
    let bits = 0;
    let byte = 0;
    let began = 0;
    sck.addListener(() => {
      if (!sck.outputValue || !this.selected) return;
      if (!bits) began = clock.nanos;
      miso.setInputValue(Boolean((this.#coming >> (15 - bits)) & 1));
      byte = ((byte << 1) | mosi.outputValue) & 0xff;
      bits = (bits + 1) % 8;
      if (!bits) this.exchange(byte, 7e9 / (clock.nanos - began), 0);
    });
  }
}

const KEYBOARD_ADDRESS = 0x1f;
const NEXT_EVENT = 0x09;
const BATTERY = 0x0b;
const CLOCKS_A_BYTE = 9;

export class KeyboardChip {
  events = []; // each a state and a key's code

  constructor(chip, wiring, note) {
    const bus = chip.i2c[wiring.i2c];
    const hertz = () => chip.clkSys / (bus.sclLowPeriod + bus.sclHighPeriod);
    let next;
    const byteDone = chip.clock.createAlarm(() => next());
    const afterAByte = (step) => {
      next = step;
      byteDone.schedule((CLOCKS_A_BYTE * 1e9) / hertz());
    };
    let bytes = [];
    let answer = [];
    let reading = false;
    bus.onConnect = (address, mode) => {
      reading = Boolean(mode);
      afterAByte(() => bus.completeConnect(address === KEYBOARD_ADDRESS));
    };
    bus.onWriteByte = (byte) => {
      bytes.push(byte);
      afterAByte(() => bus.completeWrite(true));
    };
    bus.onReadByte = () => {
      bytes.push(answer.shift() ?? 0);
      afterAByte(() => bus.completeRead(bytes.at(-1)));
    };
    bus.onStop = () => {
      if (!reading) answer = (bytes[0] === NEXT_EVENT && this.events.shift()) || [];
      if (!reading && bytes[0] === BATTERY) answer = [BATTERY, wiring.battery_percent];
      note(reading ? 'keyboard-read' : 'keyboard-write', bytes, { hertz: hertz(), mode: 0 });
      bytes = [];
      bus.completeStop();
    };
  }
}
