// The button that passes on a link to the deals or, where the screen has one, a result.
import { announce } from './banner.js';
import { label, say } from './words.js';

const button = document.querySelector('#link');
let offer = { code: '', share: '' };

export function offerToShare({ code, share }) {
  offer = { code, share };
  button.disabled = !code && !share;
  button.classList.toggle('result', Boolean(share));
  label(button, share ? 'result' : 'link');
}

button.addEventListener('click', async () => {
  const { code, share } = offer;
  const url = new URL(location.pathname + (share ? '' : `#code=${code}`), location.href).href;
  document.querySelector('canvas').focus();
  // A phone has a sheet for sharing. With a mouse, people expect the clipboard.
  if (navigator.share && matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text: share || say('invitation'), url });
      return announce('shared', 'moment');
    } catch (error) {
      if (error.name === 'AbortError') return;
    }
  }
  const line = `${share} ${url}`.trim();
  try {
    await navigator.clipboard.writeText(line);
    announce(share ? 'resultCopied' : 'linkCopied', 'moment');
  } catch {
    announce('copyByHand', 'move', { more: line });
  }
});
