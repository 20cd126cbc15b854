// One message at a time, above the game. Each goes when it is dismissed or stale.
import { label } from './words.js';

const box = document.querySelector('#notice');
const [text, button] = box.children;
const PASSING_MS = 5000;
// Newest last. One that still holds shows again when those after it have gone.
let messages = [];

// `lasts` is 'moment', 'move' (until the player does something), 'screen', or 'always' (until it is withdrawn).
export function announce(key, lasts, { more = '', action = 'ok', onAction = () => withdraw(key) } = {}) {
  const message = { key, lasts, more, action, onAction };
  messages = [...messages.filter((old) => old.key !== key && !['moment', 'move'].includes(old.lasts)), message];
  show();
  if (lasts === 'moment') setTimeout(() => drop((old) => old === message), PASSING_MS);
}

export const withdraw = (key) => drop((message) => message.key === key);
export const expire = (...kinds) => drop((message) => kinds.includes(message.lasts));

function drop(stale) {
  if (!messages.some(stale)) return;
  messages = messages.filter((message) => !stale(message));
  show();
}

function show() {
  const message = messages.at(-1);
  if (!message && document.activeElement === button) document.querySelector('canvas').focus();
  box.hidden = !message;
  if (!message) return;
  const words = document.createElement('span');
  label(words, message.key);
  text.replaceChildren(words, message.more && ` ${message.more}`);
  label(button, message.action);
  button.onclick = message.onAction;
}
