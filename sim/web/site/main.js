// Runs the firmware on MicroPython, and connects it to the page. No rule or screen is written here.
import { BackButton } from './back.js';
import { listenForBackups } from './backups.js';
import { announce, expire, withdraw } from './banner.js';
import { listenForCodes } from './codes.js';
import { fetchGame, writeGame } from './files.js';
import { Glass } from './glass.js';
import { inviteToHomeScreen } from './invitation.js';
import { listenForKeys } from './keys.js';
import { loadMicroPython } from './micropython.js';
import { Piezo } from './piezo.js';
import { offerToShare } from './share.js';
import { Saves } from './storage.js';
import { language, useLanguage } from './words.js';

const DAY_MS = 86_400_000;
const find = (selector) => document.querySelector(selector);
const landscape = matchMedia('(orientation: landscape)');
const glass = new Glass(find('canvas'), landscape.matches);
const piezo = new Piezo();
const openDialog = () => find('dialog[open]');
const reload = () => location.reload();
let stopped = false;

function stop(message, action, more = '') {
  if (stopped) return;
  stopped = true;
  piezo.play([[0, 0]]);
  openDialog()?.close();
  find('#controls').inert = true;
  document.body.classList.add('stopped');
  announce(message, 'always', { action, more, onAction: reload });
  find('#notice button').focus();
}

function storageNews(news) {
  if (news === 'otherTab') stop(news, 'playHere');
  else if (news === 'saved') withdraw('cannotSave');
  else announce(news, news === 'damaged' ? 'screen' : 'always');
}

// Whole days by the local calendar, whatever summer time does to their length.
function daysSince([year, month, day]) {
  const now = new Date();
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - Date.UTC(year, month - 1, day)) / DAY_MS;
}

function show(report, fs) {
  const { canvas } = glass;
  if (report.drawn) glass.show(fs.readFile('/picture'), report.wide);
  if (report.language !== language) useLanguage(report.language);
  // A new node, so that the same words are said again.
  if (report.news) find('#news').replaceChildren(report.news);
  if (canvas.dataset.screen && canvas.dataset.screen !== report.screen) expire('screen');
  piezo.wanted = report.sound;
  piezo.play(report.notes);
  offerToShare(report);
  Object.assign(canvas.dataset, { screen: report.screen, today: report.today });
  canvas.setAttribute('aria-busy', !report.resting);
  document.body.classList.remove('loading');
}

// Without this, only a reload needs the network.
async function keepOfflineCopy() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) {
    serviceWorker.oncontrollerchange = () => stopped || announce('updated', 'move', { action: 'reload', onAction: reload });
  }
  await (await serviceWorker.register('offline.js')).update();
}

export async function start() {
  useLanguage(language);
  const [python, game] = await Promise.all([loadMicroPython(), fetchGame()]);
  writeGame(python.FS, game);
  python.pyimport('add_urandom');
  const saves = new Saves(python.FS, storageNews);
  const days = () => daysSince(game.dayZero);
  const touch = matchMedia('(pointer: coarse)').matches;
  const options = { wiring: game.wiring, language, wide: landscape.matches, touch, days: days() };
  const page = python.pyimport('euchre_sim.page').Page(JSON.stringify(options));
  const backButton = new BackButton(() => move(() => (openDialog() ? openDialog().close() : page.back())));

  // Frames run only while something is happening, so a page that waits uses no battery.
  let running = false;
  let lastFrame = performance.now();
  function elapsed() {
    const ms = Math.max(1, Math.floor(performance.now() - lastFrame));
    lastFrame += ms;
    return ms;
  }
  // The game's clock stands still while something new is being made. On a slow phone, the second tap of a double
  // waits behind that work, and would otherwise seem to have been made after it.
  function discount(began) {
    if (page.guarded()) lastFrame += performance.now() - began;
  }
  function frame() {
    if (stopped) return;
    const began = performance.now();
    const report = JSON.parse(page.frame(elapsed()));
    show(report, python.FS);
    backButton.follow(report.screen !== 'menu');
    saves.keep();
    discount(began);
    running = !report.resting;
    if (running) requestAnimationFrame(frame);
  }
  function act(action) {
    if (stopped) return undefined;
    if (!running) {
      page.rested(elapsed());
      requestAnimationFrame(frame);
    }
    running = true;
    glass.canvas.setAttribute('aria-busy', true);
    const began = performance.now();
    page.set_day(days());
    const result = action();
    discount(began);
    return result;
  }
  function move(action) {
    expire('moment', 'move');
    return act(action);
  }
  function putAway() {
    page.finish_move();
    saves.keep();
  }

  addEventListener('error', (event) => stop('failed', 'reload', event.message?.trim().split('\n').at(-1)));
  listenForKeys(
    (name, down) => (down ? move : act)(() => page.key(name, down)),
    (character) => act(() => page.type(character)),
  );
  glass.listen(
    (x, y) => act(() => page.point(x, y)),
    (x, y) => move(() => page.tap(x, y)),
  );
  listenForCodes(
    (text) => move(() => page.play(text)),
    (text) => move(() => page.paste(text)),
  );
  inviteToHomeScreen();
  listenForBackups(python.pyimport('euchre_sim.page_backup'), saves, () => act(putAway), () => {
    stopped = true;
    reload();
  });
  const turn = () => act(() => page.turn(landscape.matches));
  landscape.addEventListener('change', turn);
  addEventListener('pagehide', () => act(putAway));
  document.addEventListener('visibilitychange', () => act(() => document.hidden && putAway()));
  turn();
  if (!stopped) glass.canvas.focus();
  keepOfflineCopy().catch(() => {});
}
