// The browser's Back. Away from the main menu the page stands one entry further on in the history,
// so that Back stays on the page and the game can step back. At the main menu, Back leaves.
const [OUTSIDE, INSIDE] = ['outside', 'inside'];

export class BackButton {
  #inside = history.state === INSIDE;
  #ahead = false; // the inner entry is the next one
  #travelling = false; // by our own doing
  #wanted = false;

  constructor(onBack) {
    addEventListener('popstate', () => {
      const [was, ours] = [this.#inside, this.#travelling];
      this.#inside = history.state === INSIDE;
      this.#ahead = was && history.state === OUTSIDE; // a link that is followed comes here too, with no state
      this.#travelling = false;
      if (this.#ahead && !ours) onBack();
      else if (history.state) this.follow(this.#wanted);
    });
    addEventListener('pagehide', () => (this.#ahead = false)); // another site may take that entry's place
  }

  follow(inside) {
    this.#wanted = inside;
    if (this.#travelling || inside === this.#inside) return;
    if (inside && !this.#ahead) {
      if (navigator.userActivation?.hasBeenActive === false) return; // WebKit would skip the entry for good
      history.replaceState(OUTSIDE, '');
      history.pushState(INSIDE, '');
      this.#inside = true;
    } else {
      // Not a new entry each time: Chrome skips those that are made with no gesture.
      this.#travelling = true;
      history.go(inside ? 1 : -1);
    }
  }
}
