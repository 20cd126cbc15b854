// The install page. The address names the board, so that Back returns to the list and a link opens that board.
import { BOARDS, WHEEL, WORDS } from './data.js';

const find = (selector) => document.querySelector(selector);
const form = find('form');
const asked = navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split('-')[0]]);
let language = asked.find((code) => code in WORDS) ?? 'en';

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// The element then follows every change of language.
function worded(element, key) {
  element.dataset.words = key;
  element.textContent = WORDS[language][key];
  return element;
}

function useLanguage(chosen) {
  document.documentElement.lang = language = chosen;
  for (const element of document.querySelectorAll('[data-words]')) worded(element, element.dataset.words);
  find('#language').setAttribute('aria-label', WORDS[language].language);
}

const chosenBoard = () => BOARDS.find(({ name }) => `#${name}` === location.hash);

function tile({ name }) {
  const parts = [make('img', { src: `${name}.svg`, alt: '' }), worded(make('h3'), name), worded(make('p'), `${name}-tell`)];
  return make('li', {}, make('a', { href: `#${name}` }, ...parts));
}

function modelChoice(board, { model }) {
  const drawing = board.isPico ? [make('img', { src: `model-${model}.svg`, alt: '' })] : [];
  const radio = make('input', { type: 'radio', name: 'model', value: model });
  return make('label', {}, radio, worded(make('span'), `model-${model}`), ...drawing);
}

// They fetch the installer from this site, so they need no copy of the project.
function flashCommands(name) {
  const [python, tools] = navigator.userAgent.includes('Windows') ? ['py', 'euchre-tools\\Scripts\\'] : ['python3', 'euchre-tools/bin/'];
  const wheel = new URL(WHEEL, location).href;
  return [`${python} -m venv euchre-tools`, `${tools}pip install --force-reinstall "${wheel}"`, `${tools}euchre flash --board ${name}`];
}

// Each is a block of its own, so that one which wraps does not read as two.
function showCommands(box, commands) {
  box.replaceChildren(...commands.map((command) => make('code', {}, command)));
}

// Nothing that erases a board is in sight until its owner has said that it may be erased.
function showSteps() {
  const board = chosenBoard();
  const answers = new FormData(form);
  const ready = board.files.find(({ model }) => model === (answers.get('model') ?? ''));
  const mayErase = answers.get('saves') === 'erase';
  const [erasing, unlisted] = [mayErase && Boolean(ready), mayErase && answers.get('model') === 'other'];
  const unanswered = mayErase && !ready && !unlisted;
  const canWrite = 'serial' in navigator && isSecureContext;
  find('#upgrading').hidden = answers.get('saves') !== 'keep';
  find('#copying').hidden = !(erasing && board.isPico);
  find('#writing').hidden = !(erasing && !board.isPico && canWrite);
  find('#no-serial').hidden = !(erasing && !board.isPico && !canWrite);
  find('#starting').hidden = !erasing;
  find('#no-file').hidden = board.files.length > 0 && !unlisted;
  find('#answer-above').hidden = !unanswered;
  find('#models').classList.toggle('unanswered', unanswered);
  if (!erasing) return;
  for (const link of document.querySelectorAll('a[download]')) link.href = ready.file;
  showCommands(find('#no-serial pre'), ['pip install esptool', `esptool write-flash 0x0 ${ready.file}`]);
  if (!find('#writing').hidden) {
    find('esp-web-install-button').setAttribute('manifest', ready.manifest);
    import('./flasher/install-button.js');
  }
}

function showBoard(board) {
  const { name, files } = board;
  find('#board img').src = `${name}.svg`;
  worded(find('#board h2'), name);
  worded(find('#tell'), `${name}-tell`);
  worded(find('#before'), `${name}-before`).classList.toggle('warning', name === 'picocalc');
  worded(find('#models legend'), board.isPico ? 'which-pico' : 'which-size');
  worded(find('#starting p'), board.start);
  find('#wiring').hidden = !board.wiring;
  if (board.wiring) Object.assign(find('#wiring'), { src: board.wiring, alt: WORDS[language][name] });
  find('#models div').replaceChildren(...files.filter(({ model }) => model).map((file) => modelChoice(board, file)));
  find('#models').hidden = !files.some(({ model }) => model);
  for (const box of document.querySelectorAll('#upgrading pre, #no-file pre')) showCommands(box, flashCommands(name));
  form.hidden = !files.length;
  form.reset();
  showSteps();
}

function show() {
  const board = chosenBoard();
  find('#choosing').hidden = Boolean(board);
  find('#installing').hidden = !board;
  if (board) showBoard(board);
}

find('#boards').append(...BOARDS.map(tile));
find('#language').append(...Object.keys(WORDS).map((code) => new Option(WORDS[code]['own-name'], code, false, code === language)));
find('#language').addEventListener('change', (event) => useLanguage(event.target.value));
worded(find('#no-serial .warning'), isSecureContext ? 'no-serial' : 'not-secure');
form.addEventListener('change', showSteps);
addEventListener('hashchange', () => {
  show();
  scrollTo(0, 0);
  find('main:not([hidden]) h2').focus({ preventScroll: true });
});
useLanguage(language);
show();
