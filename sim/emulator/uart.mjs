// The link cable's UART. rp2040js sends bytes in no time and never lowers its TX interrupt, which would
// keep MicroPython in the handler for ever, so this gives it a FIFO that empties at the baud rate.

const DATA = 0x00;
const FLAGS = 0x18;
const BUSY = 1 << 3;
const TX_FULL = 1 << 5;
const TX_EMPTY = 1 << 7;
const TX_INTERRUPT = 1 << 5;
const FIFO_BYTES = 32;
const LOW_WATER = 4;
const BITS_A_BYTE = 10;

export class Uart {
  sent = []; // each byte, after the time at which it has left
  #coming = [];
  #arrival;
  #now;
  #freeAt = 0; // bytes that are handed over late still come one at a time

  constructor(chip, number, now) {
    const uart = chip.uart[number];
    const read = uart.readUint32.bind(uart);
    const write = uart.writeUint32.bind(uart);
    const fifo = [];
    const sendNext = () => departure.schedule((BITS_A_BYTE * 1e9) / uart.baudRate);
    const departure = chip.clock.createAlarm(() => {
      this.sent.push([now(), fifo.shift()]);
      if (fifo.length === LOW_WATER) uart.interruptStatus |= TX_INTERRUPT;
      uart.checkInterrupts();
      if (fifo.length) sendNext();
    });
    uart.checkInterrupts = () => chip.setInterrupt(uart.irq, !!(uart.interruptStatus & uart.interruptMask));
    uart.readUint32 = (register) => {
      if (register !== FLAGS || !fifo.length) return read(register);
      return (read(register) & ~TX_EMPTY) | BUSY | (fifo.length >= FIFO_BYTES ? TX_FULL : 0);
    };
    uart.writeUint32 = (register, value) => {
      if (register !== DATA) write(register, value);
      else if (fifo.length < FIFO_BYTES && fifo.push(value & 0xff) === 1) sendNext();
    };

    this.#now = now;
    this.#arrival = chip.clock.createAlarm(() => {
      const [, byte] = this.#coming.shift();
      if (uart.enabled) this.#freeAt = now() + (BITS_A_BYTE * 1e3) / uart.baudRate;
      if (uart.enabled && !uart.rxFIFO.full) uart.feedByte(byte);
      this.#expectNext();
    });
  }

  // Bytes, each after the time at which it is to arrive.
  receive(bytes) {
    this.#coming.push(...bytes);
    this.#expectNext();
  }

  #expectNext() {
    if (!this.#coming.length) return;
    const due = Math.max(this.#coming[0][0], this.#freeAt);
    this.#arrival.schedule(Math.max(1, (due - this.#now()) * 1e6));
  }
}
