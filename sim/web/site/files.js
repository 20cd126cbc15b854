// Moves files in and out of MicroPython's file system, as an object from path to base64.

export function writeFiles(fs, folder, files) {
  fs.mkdirTree(folder);
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    const text = atob(content);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    fs.writeFile(path, bytes);
  }
}

export function readFiles(fs, folder, prefix = '') {
  const files = {};
  for (const name of fs.readdir(folder).filter((name) => !name.startsWith('.'))) {
    const path = `${folder}/${name}`;
    if (fs.isDir(fs.stat(path).mode)) Object.assign(files, readFiles(fs, path, `${prefix}${name}/`));
    else files[prefix + name] = btoa(Array.from(fs.readFile(path), (byte) => String.fromCharCode(byte)).join(''));
  }
  return files;
}
