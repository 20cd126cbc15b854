// Moves files in and out of MicroPython's file system.

function write(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  fs.writeFile(path, bytes);
}

// game.json lists the files and their sizes, and game.bin holds them end to end.
export async function fetchGame() {
  const [list, contents] = await Promise.all([fetch('game.json'), fetch('game.bin')]);
  const game = { ...(await list.json()), bytes: new Uint8Array(await contents.arrayBuffer()) };
  const size = game.files.reduce((sum, [, size]) => sum + size, 0);
  if (size !== game.bytes.length) throw new Error('game.bin does not match game.json');
  return game;
}

export function writeGame(fs, { files, bytes }) {
  let at = 0;
  for (const [name, size] of files) write(fs, `/lib/${name}`, bytes.subarray(at, (at += size)));
}

export const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

// These two take and give an object from path to base64.
export function writeFiles(fs, folder, files) {
  fs.mkdirTree(folder);
  for (const [name, content] of Object.entries(files)) write(fs, `${folder}/${name}`, fromBase64(content));
}

export function readFiles(fs, folder, prefix = '') {
  const files = {};
  for (const name of fs.readdir(folder).filter((name) => !name.startsWith('.'))) {
    const path = `${folder}/${name}`;
    if (fs.isDir(fs.stat(path).mode)) Object.assign(files, readFiles(fs, path, `${prefix}${name}/`));
    else files[prefix + name] = toBase64(fs.readFile(path));
  }
  return files;
}
