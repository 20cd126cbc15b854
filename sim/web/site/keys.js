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

// `onCharacter` returns true if the game took what was typed, which is then no key.
export function listenForKeys(onKey, onCharacter) {
  const set = (name, down) => {
    document.querySelector(`[data-key="${name}"]`)?.classList.toggle('down', down);
    onKey(name, down);
  };

  addEventListener('keydown', (event) => {
    const name = KEYBOARD[event.key];
    const forThePage = event.target.closest?.(name === 'ok' ? 'dialog[open], button' : 'dialog[open]');
    if (forThePage || event.altKey || event.ctrlKey || event.metaKey) return;
    const character = event.key === 'Backspace' ? '\b' : event.key;
    const typed = character?.length === 1 && onCharacter(character);
    if (typed || name) event.preventDefault();
    if (name && !typed && !event.repeat) set(name, true); // the keypad does its own repeating
  });
  addEventListener('keyup', (event) => KEYBOARD[event.key] && set(KEYBOARD[event.key], false));
  addEventListener('blur', () => Object.values(KEYBOARD).forEach((name) => set(name, false)));

  // A button that is clicked does not take the focus, or Enter would press it next.
  for (const button of document.querySelectorAll('main button')) {
    button.addEventListener('mousedown', (event) => event.preventDefault());
  }
  for (const button of document.querySelectorAll('[data-key]')) {
    const { key } = button.dataset;
    let pointed = false;
    button.addEventListener('pointerdown', () => set(key, (pointed = true)));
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
