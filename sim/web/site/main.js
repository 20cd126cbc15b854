// Runs the firmware on MicroPython, and connects it to the page. No rule or screen is written here.
import { writeFiles } from './files.js';
import { Glass } from './glass.js';
import { listenForKeys } from './keys.js';
import { loadMicroPython } from './micropython.mjs';
import { Piezo } from './piezo.js';
import { Saves } from './storage.js';
import { LANGUAGES, WORDS } from './words.js';

const find = (selector) => document.querySelector(selector);
const glass = new Glass(find('canvas'));
const piezo = new Piezo();
const told = new Set();
let language = Math.max(0, LANGUAGES.indexOf(navigator.language.slice(0, 2).toLowerCase()));
let stopped = false;

function notify(message, button = 'ok', action = () => (find('#notice').hidden = true)) {
  find('#notice span').textContent = WORDS[message][language];
  find('#notice button').textContent = WORDS[button][language];
  find('#notice button').onclick = action;
  find('#notice').hidden = false;
}

function stop(message, button) {
  stopped = true;
  piezo.sound(0);
  document.body.classList.add('stopped');
  notify(message, button, () => location.reload());
}

function storageProblem(problem) {
  if (problem === 'otherTab') stop(problem, 'playHere');
  else if (!told.has(problem)) notify(problem);
  told.add(problem);
}

function label() {
  document.documentElement.lang = LANGUAGES[language];
  for (const button of document.querySelectorAll('[data-key]')) {
    button.setAttribute('aria-label', WORDS[button.dataset.key][language]);
  }
  for (const id of ['advice', 'link']) find(`#${id}`).textContent = WORDS[id][language];
}

// The code is taken out of the address, so that a reload resumes and does not ask again.
function takeCodeFromLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get('code') ?? new URLSearchParams(location.search).get('code');
  if (code !== null) history.replaceState(null, '', location.pathname);
  return code;
}

function show(report, fs) {
  if (report.drawn) glass.show(fs.readFile('/picture'));
  if (report.news) find('#news').textContent = report.news;
  if (report.language !== language) {
    language = report.language;
    label();
  }
  piezo.sound(document.hidden ? 0 : report.tone);
  glass.canvas.dataset.screen = report.screen;
  glass.canvas.ariaBusy = !report.resting;
  find('#link').hidden = !report.code;
  find('#link').href = `#code=${report.code}`;
}

async function start() {
  const [python, game] = await Promise.all([loadMicroPython(), fetch('game.json').then((answer) => answer.json())]);
  writeFiles(python.FS, '/lib', game.files);
  const saves = new Saves(python.FS, storageProblem);
  const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
  const page = python.pyimport('euchre_sim.page').Page(JSON.stringify(game.wiring), language, newSeed);

  // Frames run only while something is happening, so a page that waits uses no battery.
  let lastFrame = null;
  function frame() {
    if (stopped) return;
    const ms = Math.max(1, Math.floor(performance.now() - lastFrame));
    lastFrame += ms;
    const report = JSON.parse(page.frame(ms));
    show(report, python.FS);
    saves.keep();
    if (report.resting) lastFrame = null;
    else requestAnimationFrame(frame);
  }
  function act(action) {
    if (stopped) return;
    action();
    glass.canvas.ariaBusy = true;
    if (lastFrame === null) {
      lastFrame = performance.now();
      requestAnimationFrame(frame);
    }
  }
  function followLink() {
    const code = takeCodeFromLink();
    act(() => code === null || page.play_code(code.slice(0, 64)) || notify('badCode'));
  }
  function finishMove() {
    act(() => {
      page.settle();
      saves.keep();
    });
  }

  listenForKeys((name, down) => act(() => page.key(name, down)));
  glass.canvas.addEventListener('click', (event) => act(() => page.tap(...glass.pixelAt(event))));
  addEventListener('hashchange', followLink);
  addEventListener('pagehide', finishMove);
  document.addEventListener('visibilitychange', () => document.hidden && finishMove());
  addEventListener('error', () => stop('failed', 'reload'));
  followLink();
  glass.canvas.focus();
  navigator.serviceWorker?.register('offline.js').catch(() => {}); // without it, only a reload needs the network
}

label();
start().catch((error) => {
  console.error(error);
  stop('failed', 'reload');
});
