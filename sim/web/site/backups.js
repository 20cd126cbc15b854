// Back Up and Restore, with the zip that `euchre backup` makes. What may be in one is decided by backup.py.
import { announce } from './banner.js';
import { fromBase64, toBase64 } from './files.js';
import { say } from './words.js';

const dialog = document.querySelector('#keeping');
const [message, picker] = ['p', 'input'].map((tag) => dialog.querySelector(tag));
const ZIP = { useWebWorkers: false, checkSignature: true };

class Refusal extends Error {
  constructor(reason, entry = '') {
    super(`${say('notRestored')} ${say(reason).replace('{}', () => entry.slice(0, 60))}`);
  }
}

function show(text, confirming = false) {
  message.textContent = text;
  for (const button of dialog.querySelectorAll('[data-step]')) button.hidden = (button.dataset.step === 'confirm') !== confirming;
}

async function zipped(files) {
  const { BlobWriter, Uint8ArrayReader, ZipWriter } = await import('./zip.js');
  const writer = new ZipWriter(new BlobWriter('application/zip'), { ...ZIP, level: 0, zip64: false });
  for (const [name, content] of Object.entries(files)) await writer.add(name, new Uint8ArrayReader(fromBase64(content)));
  return writer.close();
}

// An entry may hold more than it says, so it is read only as far as that.
async function contentOf(entry) {
  const content = new Uint8Array(entry.uncompressedSize);
  let at = 0;
  const write = (piece) => {
    content.set(piece, at);
    at += piece.length;
  };
  await entry.getData(new WritableStream({ write }), ZIP);
  return toBase64(content);
}

async function unzipped(file, judge) {
  const { mostBytes, mostEntries } = judge('limits');
  if (file.size > mostBytes) throw new Refusal('too-large');
  const { BlobReader, ZipReader } = await import('./zip.js');
  try {
    const entries = [];
    for await (const entry of new ZipReader(new BlobReader(file), { filenameValidation: 'tolerant' }).getEntriesGenerator()) {
      if (!/[/\\]$/.test(entry.filename) && entries.push(entry) > mostEntries) throw new Refusal('too-large');
    }
    const sizes = entries.map((entry) => [entry.filename, Math.min(entry.uncompressedSize, mostBytes + 1)]);
    const files = {};
    for (const [name, path] of Object.entries(judge('paths', sizes))) {
      files[name] = await contentOf(entries.find((entry) => entry.filename === path));
    }
    return files;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('noZip');
  }
}

// `python` is page_backup.py. `onRestored` must stop the game at once, or it would write over what was restored.
export function listenForBackups(python, saves, putAway, onRestored) {
  let chosen = null;
  function judge(question, ...facts) {
    const { answer, refusal } = JSON.parse(python[question](...facts.map((fact) => JSON.stringify(fact))));
    if (refusal) throw new Refusal(...refusal);
    return answer;
  }
  const on = (id, work) =>
    document.querySelector(id).addEventListener(id === '#zip' ? 'change' : 'click', async () => {
      try {
        await work();
      } catch (error) {
        show(error instanceof Refusal ? error.message : `${say('backupFailed')} ${error.message}`);
      }
    });

  on('#backup', () => {
    putAway();
    show(say('aboutBackups'));
    dialog.showModal();
  });
  on('#back-up', async () => {
    const files = judge('worth_keeping', saves.files());
    if (!Object.keys(files).length) return show(say('nothingYet'));
    const link = document.createElement('a');
    link.download = `euchre-${new Date().toLocaleDateString('sv')}.zip`; // Swedish dates are ISO's
    link.href = URL.createObjectURL(await zipped(files));
    link.click();
    show(say('backedUp').replace('{}', link.download));
  });
  on('#restore', () => picker.click());
  on('#zip', async () => {
    const [file] = picker.files;
    if (!file) return;
    try {
      chosen = await unzipped(file, judge);
    } finally {
      picker.value = ''; // so that the same file can be chosen again
    }
    judge('after_restore', saves.files(), chosen);
    show(say('confirmRestore').replace('{}', () => file.name.slice(0, 60)), true);
    document.querySelector('#keep').focus();
  });
  on('#keep', () => show(say('aboutBackups')));
  on('#replace', () => {
    if (!saves.replaceWith(judge('after_restore', saves.files(), chosen))) throw new Refusal('noRoom');
    sessionStorage.setItem('euchre.restored', '1');
    onRestored();
  });
  on('#done', () => dialog.close());
  dialog.addEventListener('close', () => document.querySelector('canvas').focus());

  try {
    if (sessionStorage.getItem('euchre.restored')) announce('restored', 'move');
    sessionStorage.removeItem('euchre.restored');
  } catch {
    // Storage is blocked, which the player has been told.
  }
}
