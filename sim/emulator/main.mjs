// A Pico under remote control, by euchre_host.lab.emulator: one JSON order a line, one answer a line.
// It only records what goes down the buses; the simulator's own models decode that.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { KeyboardChip, TouchChip } from './chips.mjs';
import { Pico } from './pico.mjs';
import { Uart } from './uart.mjs';

const [romPath, flashPath, wiringJson, luck] = process.argv.slice(2);
const wiring = JSON.parse(wiringJson);
const rom = new Uint32Array(Uint8Array.from(readFileSync(romPath)).buffer);
const flashSize = readFileSync(flashPath).length;
const FIRST_ANALOGUE_PIN = 26;
const KEYS = ['up', 'down', 'left', 'right', 'ok', 'back', 'select'].filter((key) => key in wiring);

let pico;
let touch;
let keyboard;
let uart;
let boots = 0;
let msBefore = 0;
let transfers = [];
let printed = [];
let client = null;
let serving = false;

console.warn = () => {}; // rp2040js complains whenever the firmware asks after the second core

const now = () => msBefore + pico.ms;

function note(kind, bytes, bus = {}) {
  transfers.push({ kind, first: now(), last: now(), bytes, ...bus });
}

function powerOn(flash) {
  msBefore = pico ? now() : 0;
  pico = new Pico(rom, flash, 0x9e3779b9 * (++boots + 1000 * luck));
  pico.toHost = (bytes) => (client ? client.write(bytes) : printed.push(bytes));
  const { adc, gpio, spi, clock } = pico.chip;
  for (const key of KEYS) gpio[wiring[key]].setInputValue(true);
  touch = wiring.touch && new TouchChip(pico.chip, wiring, note);
  touch?.feel({}, false);
  keyboard = wiring.keyboard && new KeyboardChip(pico.chip, wiring, note);
  if ('battery_pin' in wiring) adc.channelValues[wiring.battery_pin - FIRST_ANALOGUE_PIN] = wiring.battery_level;
  uart = 'link_uart' in wiring ? new Uart(pico.chip, wiring.link_uart, now) : null;

  const bus = spi[wiring.spi];
  let answer = 0;
  const byteSent = clock.createAlarm(() => bus.completeTransmit(answer));
  bus.onTransmit = (byte) => {
    const hertz = bus.clockFrequency;
    const unselected = gpio[wiring.cs]?.outputValue;
    byteSent.schedule(8e9 / hertz);
    if (touch?.selected && !('touch_sck' in wiring)) {
      answer = touch.exchange(byte, hertz, bus.spiMode);
      if (!unselected) note('both', []);
      return;
    }
    const kind = unselected ? 'unselected' : gpio[wiring.dc].outputValue ? 'data' : 'command';
    if (transfers.at(-1)?.kind !== kind || kind === 'command') note(kind, [], { hertz });
    const open = transfers.at(-1);
    open.bytes.push(byte);
    open.last = now();
  };
  gpio[wiring.reset]?.addListener(() => {
    if (gpio[wiring.reset].outputValue) note('reset', []);
  });
}

function run(ms, arriving = []) {
  uart?.receive(arriving);
  const until = now() + ms;
  while (now() < until) {
    if (pico.rebooting) powerOn(pico.chip.flash);
    pico.run(Math.min(1, until - now()));
  }
}

// Held to the wall clock, or the board's own time-outs would beat the host.
function runFreely() {
  if (!serving) return;
  const started = performance.now();
  run(1);
  if (performance.now() - started < 1) setTimeout(runFreely, 1);
  else setImmediate(runFreely);
}

const orders = {
  run,
  hold: (key, down) => pico.chip.gpio[wiring[key]].setInputValue(!down),
  feel: (levels, pressed) => touch.feel(levels, pressed),
  queue: (event) => keyboard.events.push(event),
  type: (text) => pico.fromHost.push(...Buffer.from(text)),
  save: () => writeFileSync(flashPath, pico.chip.flash.subarray(0, flashSize)),
  serve: () =>
    new Promise((resolve) => {
      const server = createServer((socket) => {
        client = socket.setNoDelay();
        socket.on('data', (bytes) => pico.fromHost.push(...bytes));
        socket.on('error', () => {});
      });
      orders.hangUp = () => {
        serving = false;
        client = null;
        server.close();
      };
      serving = true;
      runFreely();
      server.listen(0, '127.0.0.1', () => resolve(server.address().port));
    }),
};

powerOn(readFileSync(flashPath));
for await (const line of createInterface({ input: process.stdin })) {
  const [order, ...values] = JSON.parse(line);
  const result = await orders[order](...values);
  const sent = transfers.map(({ bytes, ...rest }) => ({ data: Buffer.from(bytes).toString('base64'), ...rest }));
  const link = uart?.sent.splice(0) ?? [];
  const text = Buffer.concat(printed).toString();
  console.log(JSON.stringify({ result, ms: now(), erases: pico.erases, sent, link, printed: text }));
  transfers = [];
  printed = [];
}
process.exit();
