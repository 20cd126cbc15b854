// The ways that a game code comes in: on the address, from the clipboard, and in a form, for a phone's keyboard.
import { announce } from './banner.js';

const dialog = document.querySelector('#coding');
const input = dialog.querySelector('input');
const fault = dialog.querySelector('#fault');

// A link may also name a challenge, or a hand to ask Expert about.
// It is taken out of the address, so that a reload resumes and does not ask again.
function takeCodeFromLink() {
  const fields = [location.hash, location.search].flatMap((part) => [...new URLSearchParams(part.slice(1))]);
  const [name, code] = fields.find(([each]) => ['code', 'challenge', 'ask'].includes(each.toLowerCase())) ?? [];
  if (code === undefined) return code;
  history.replaceState(history.state, '', location.pathname);
  return name.toLowerCase() === 'code' ? code : `#${name}=${code}`;
}

// `play` and `paste` take a text, and return false if it holds no code.
export function listenForCodes(play, paste) {
  function followLink() {
    const code = takeCodeFromLink();
    if (code !== undefined && play(code) === false) announce('badCode', 'move');
  }
  addEventListener('hashchange', followLink);
  followLink();

  addEventListener('paste', (event) => {
    if (!document.querySelector('dialog[open]') && paste(event.clipboardData.getData('text')) === false) announce('wrongCode', 'move');
  });

  document.querySelector('#enter').addEventListener('click', () => {
    input.value = '';
    fault.hidden = true;
    dialog.showModal();
  });
  input.addEventListener('input', () => (fault.hidden = true));
  dialog.querySelector('[type=button]').addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => document.querySelector('canvas').focus());
  dialog.addEventListener('submit', (event) => {
    event.preventDefault();
    if (play(input.value)) dialog.close();
    else fault.hidden = false;
  });
}
