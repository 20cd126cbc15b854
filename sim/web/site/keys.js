// The keyboard and the drawn keypad, as the handheld's keys going down and up.

const KEYBOARD = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'ok',
  ' ': 'ok',
  Escape: 'back',
  Backspace: 'back',
};

export function listenForKeys(onKey) {
  const set = (name, down) => {
    document.querySelector(`[data-key="${name}"]`)?.classList.toggle('down', down);
    onKey(name, down);
  };

  addEventListener('keydown', (event) => {
    const name = KEYBOARD[event.key];
    const pressesWhatHasFocus = name === 'ok' && event.target.closest('a, button');
    if (!name || pressesWhatHasFocus || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    set(name, true);
  });
  addEventListener('keyup', (event) => KEYBOARD[event.key] && set(KEYBOARD[event.key], false));
  addEventListener('blur', () => Object.values(KEYBOARD).forEach((name) => set(name, false)));

  for (const button of document.querySelectorAll('[data-key]')) {
    const { key } = button.dataset;
    let pointed = false;
    button.addEventListener('pointerdown', () => set(key, (pointed = true)));
    button.addEventListener('mousedown', (event) => event.preventDefault()); // or Enter would press it next
    button.addEventListener('contextmenu', (event) => event.preventDefault());
    for (const ending of ['pointerup', 'pointerleave', 'pointercancel']) {
      button.addEventListener(ending, () => set(key, false));
    }
    // A keyboard or a screen reader clicks with no pointer.
    button.addEventListener('click', (event) => {
      if (!pointed || !event.detail) [true, false].forEach((down) => set(key, down));
      pointed = false;
    });
  }
}
