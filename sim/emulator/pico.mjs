// An RP2040 from rp2040js, given the parts that it lacks: a flash chip, its cache, and a random bit.
import { RP2040, USBCDC } from 'rp2040js';

const FLASH_START = 0x10000000;
const RAM_START = 0x20000000;
const ROM_END = 0x4000;
const ROM_FUNCTION_TABLE = 0x14;
const RING_OSCILLATOR = 0x40060;
const WATCHDOG = 0x40058;
const SECTOR = { bytes: 4096, ms: 45 }; // a W25Q32JV's typical erase
const PAGE = { bytes: 256, ms: 0.4 }; // and write
const CACHE_SETS = 1024; // of two 8-byte lines: 16 KB
const MISS_CYCLES = 56;

class FlashCache {
  lastUsed = new Int32Array(CACHE_SETS);
  other = new Int32Array(CACHE_SETS);
  misses = 0;

  // Returns the address.
  read(address) {
    if (address >>> 24 !== FLASH_START >>> 24) return address;
    const line = address >>> 3;
    const set = line % CACHE_SETS;
    if (this.lastUsed[set] === line) return address;
    if (this.other[set] !== line) this.misses++;
    this.other[set] = this.lastUsed[set];
    this.lastUsed[set] = line;
    return address;
  }

  flush() {
    this.lastUsed.fill(0);
    this.other.fill(0);
  }
}

export class Pico {
  erases = 0;
  rebooting = false;
  fromHost = [];
  toHost = () => {};
  #cache = new FlashCache();
  #romRoutines = new Map();
  #usb;
  #usbUp = false;

  constructor(rom, flash, seed) {
    const chip = (this.chip = new RP2040());
    const quiet = () => {};
    const fail = (part, text) => {
      throw new Error(`${part}: ${text}`);
    };
    chip.logger = { debug: quiet, info: quiet, warn: quiet, error: fail };
    chip.loadBootrom(rom);
    chip.flash.set(flash);
    chip.core.PC = FLASH_START;
    chip.peripherals[WATCHDOG].onWatchdogTrigger = () => (this.rebooting = true);

    let noise = seed | 1;
    chip.peripherals[RING_OSCILLATOR].readUint32 = (register) => {
      noise ^= noise << 13;
      noise ^= noise >>> 17;
      noise ^= noise << 5;
      return register === 0x1c ? noise & 1 : 0xffffffff;
    };

    this.#wireCore();

    this.#usb = new USBCDC(chip.usbCtrl);
    this.#usb.onDeviceConnected = () => (this.#usbUp = true);
    this.#usb.onSerialData = (bytes) => this.toHost(Buffer.from(bytes));
    this.#replaceFlashRoutines();
  }

  get ms() {
    return this.chip.clock.nanos / 1e6;
  }

  // Reads pass through the flash's cache. Words of RAM skip the bus, which is slow to find them.
  #wireCore() {
    const { chip } = this;
    const { core } = chip;
    const cache = this.#cache;
    const ram = new Uint32Array(chip.sram.buffer);
    const isWordOfRam = (address) => !(address & 3) && (address - RAM_START) >>> 2 < ram.length;
    core.readUint8 = (address) => chip.readUint8(cache.read(address));
    core.readUint16 = (address) => chip.readUint16(cache.read(address));
    core.readUint32 = (address) =>
      isWordOfRam(address) ? ram[(address - RAM_START) >>> 2] : chip.readUint32(cache.read(address));
    core.writeUint32 = (address, value) => {
      if (isWordOfRam(address)) ram[(address - RAM_START) >>> 2] = value;
      else chip.writeUint32(address, value);
    };
  }

  // The boot ROM's routines would talk to a flash chip that is not there.
  #replaceFlashRoutines() {
    const { chip } = this;
    const take = (unit, bytes) => chip.clock.tick((bytes / unit.bytes) * unit.ms * 1e6);
    const replacements = new Map([
      ['IF', () => {}],
      ['EX', () => {}],
      ['CX', () => {}],
      ['FC', () => this.#cache.flush()],
      ['RE', ([offset, bytes]) => {
        chip.flash.fill(0xff, offset, offset + bytes);
        this.erases += bytes / SECTOR.bytes;
        take(SECTOR, bytes);
      }],
      ['RP', ([offset, data, bytes]) => {
        for (let done = 0; done < bytes; done++) chip.flash[offset + done] &= chip.readUint8(data + done);
        take(PAGE, bytes);
      }],
    ]);
    for (let row = chip.readUint16(ROM_FUNCTION_TABLE); chip.readUint16(row); row += 4) {
      const name = String.fromCharCode(chip.readUint8(row), chip.readUint8(row + 1));
      if (replacements.has(name)) this.#romRoutines.set(chip.readUint16(row + 2) & ~1, replacements.get(name));
    }
  }

  run(ms) {
    const { chip } = this;
    const { clock, core } = chip;
    const cache = this.#cache;
    while (this.#usbUp && this.fromHost.length && this.#usb.txFIFO.itemCount < 500) {
      this.#usb.sendSerialByte(this.fromHost.shift());
    }
    const until = clock.nanos + ms * 1e6;
    while (clock.nanos < until && !this.rebooting) {
      if (core.waiting) {
        clock.tick(Math.min(clock.nanosToNextAlarm || 1000, until + 1 - clock.nanos));
      } else {
        const routine = core.PC < ROM_END && this.#romRoutines.get(core.PC);
        if (routine) {
          routine(core.registers);
          core.PC = core.LR & ~1;
        }
        const cycles = core.executeInstruction() + cache.misses * MISS_CYCLES;
        cache.misses = 0;
        clock.tick((cycles / chip.clkSys) * 1e9);
      }
    }
  }
}
