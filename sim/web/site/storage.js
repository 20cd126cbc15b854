// Keeps the handheld's own save files in localStorage.
// They are one item, so a write is all or nothing, and only the tab that opened last may write.
import { readFiles, writeFiles } from './files.js';

const FOLDER = '/saves';
const SAVES = 'euchre.saves';
const OWNER = 'euchre.tab';

export class Saves {
  #fs;
  #report;
  #tab = `${Date.now()}-${Math.random()}`;
  #claimed = false;
  #changed = false;
  #failing = false;
  #askedToPersist = false;

  // `report` is told 'damaged', 'otherTab', 'cannotSave' when that begins, and 'saved' when it ends.
  constructor(fs, report) {
    this.#fs = fs;
    this.#report = report;
    fs.mkdirTree(FOLDER);
    this.#guarded(() => this.#load());
    this.#guarded(() => this.#claim());
    const write = fs.write;
    fs.write = (stream, ...rest) => {
      this.#changed ||= stream.path.startsWith(FOLDER);
      return write(stream, ...rest);
    };
    for (const name of ['rename', 'unlink']) {
      const change = fs[name];
      fs[name] = (...paths) => {
        this.#changed = true;
        return change(...paths);
      };
    }
    addEventListener('storage', () => this.#guarded(() => this.#owns()));
  }

  keep() {
    if (!this.#changed) return;
    this.#changed = false;
    this.#guarded(() => {
      if (!this.#owns()) return;
      localStorage.setItem(SAVES, JSON.stringify(this.files()));
      this.#claim();
      this.#persist();
      if (this.#failing) this.#report('saved');
      this.#failing = false;
    });
  }

  files() {
    return readFiles(this.#fs, FOLDER);
  }

  // The game must be loaded again after this. Returns false if nothing was changed.
  replaceWith(files) {
    try {
      if (!this.#owns()) return false;
      localStorage.setItem(SAVES, JSON.stringify(files));
    } catch {
      return false;
    }
    this.#changed = false;
    return true;
  }

  // Only once there is something to keep, since Firefox asks the player.
  #persist() {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }

  #load() {
    const stored = localStorage.getItem(SAVES);
    try {
      writeFiles(this.#fs, FOLDER, JSON.parse(stored ?? '{}'));
    } catch {
      this.#report('damaged');
      localStorage.setItem(`${SAVES}.damaged`, stored);
      localStorage.removeItem(SAVES);
    }
  }

  #claim() {
    localStorage.setItem(OWNER, this.#tab);
    this.#claimed = true;
  }

  #owns() {
    const owner = localStorage.getItem(OWNER);
    if (!this.#claimed || owner === null || owner === this.#tab) return true;
    this.#report('otherTab');
    return false;
  }

  #guarded(work) {
    try {
      work();
    } catch {
      if (!this.#failing) this.#report('cannotSave');
      this.#failing = true;
    }
  }
}
