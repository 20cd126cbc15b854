// A Pico under remote control, by euchre_host.lab.emulator: one JSON order a line, one answer a line.
// It only records what goes down the display's bus; the simulator's own panel model decodes that.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { Pico } from './pico.mjs';

const [romPath, flashPath, wiringJson] = process.argv.slice(2);
const wiring = JSON.parse(wiringJson);
const rom = new Uint32Array(Uint8Array.from(readFileSync(romPath)).buffer);
const flashSize = readFileSync(flashPath).length;
const KEYS = ['up', 'down', 'left', 'right', 'ok', 'back'];

let pico;
let boots = 0;
let msBefore = 0;
let transfers = [];
let printed = [];
let client = null;
let serving = false;

console.warn = () => {}; // rp2040js complains whenever the firmware asks after the second core

const now = () => msBefore + pico.ms;

function powerOn(flash) {
  msBefore = pico ? now() : 0;
  pico = new Pico(rom, flash, 0x9e3779b9 * ++boots);
  pico.toHost = (bytes) => (client ? client.write(bytes) : printed.push(bytes));
  const { gpio, spi, clock } = pico.chip;
  for (const key of KEYS) gpio[wiring[key]].setInputValue(true);

  const bus = spi[wiring.spi];
  const byteSent = clock.createAlarm(() => bus.completeTransmit(0));
  bus.onTransmit = (byte) => {
    const kind = gpio[wiring.cs].outputValue ? 'unselected' : gpio[wiring.dc].outputValue ? 'data' : 'command';
    if (transfers.at(-1)?.kind !== kind || kind === 'command') transfers.push({ kind, first: now(), bytes: [] });
    const open = transfers.at(-1);
    open.bytes.push(byte);
    open.last = now();
    byteSent.schedule(8e9 / bus.clockFrequency);
  };
  gpio[wiring.reset].addListener(() => {
    if (gpio[wiring.reset].outputValue) transfers.push({ kind: 'reset', first: now(), last: now(), bytes: [] });
  });
}

function run(ms) {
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
  const sent = transfers.map(({ kind, first, last, bytes }) => [kind, first, last, Buffer.from(bytes).toString('base64')]);
  console.log(JSON.stringify({ result, ms: now(), erases: pico.erases, sent, printed: Buffer.concat(printed).toString() }));
  transfers = [];
  printed = [];
}
process.exit();
