// The button that passes on a link to the deals or the hand on the screen, with the result if it has one.
import { announce } from './banner.js';
import { label, say } from './words.js';

const button = document.querySelector('#link');
let offer = { link: '', share: '' };
const isQuestion = (link) => link.startsWith('ask=');

export function offerToShare({ link, share }) {
  offer = { link, share };
  button.disabled = !link;
  button.classList.toggle('result', Boolean(share));
  label(button, share ? 'result' : isQuestion(link) ? 'linkToHand' : 'link');
}

button.addEventListener('click', async () => {
  const { link, share } = offer;
  const url = new URL(`${location.pathname}#${link}`, location.href).href;
  document.querySelector('canvas').focus();
  // A phone has a sheet for sharing. With a mouse, people expect the clipboard.
  if (navigator.share && matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text: share || say(isQuestion(link) ? 'question' : 'invitation'), url });
      return announce('shared', 'moment');
    } catch (error) {
      if (error.name === 'AbortError') return;
    }
  }
  const line = `${share} ${url}`.trim();
  try {
    await navigator.clipboard.writeText(line);
    announce(share ? 'resultCopied' : isQuestion(link) ? 'handCopied' : 'linkCopied', 'moment');
  } catch {
    announce('copyByHand', 'move', { more: line });
  }
});
