// Safari erases a site's storage after a week away, unless the site is on the Home Screen.
import { announce, withdraw } from './banner.js';

const ANSWERED = 'euchre.invited';

export function inviteToHomeScreen() {
  const iPadAsMac = navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1;
  const installed = navigator.standalone || matchMedia('(display-mode: standalone)').matches;
  if (installed || !(iPadAsMac || /iPhone|iPad|iPod/.test(navigator.userAgent))) return;
  function onAction() {
    withdraw('homeScreen');
    localStorage.setItem(ANSWERED, '1');
  }
  try {
    if (!localStorage.getItem(ANSWERED)) announce('homeScreen', 'move', { onAction });
  } catch {
    // Storage is blocked, so there is nothing to keep.
  }
}
