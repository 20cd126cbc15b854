// The page's own words, by language and key. `make web` fills them in from each language's page.txt.
const WORDS = {/* WORDS */};

// The one that start.js picked for this browser, until the game says which the player has chosen.
export let language = document.documentElement.lang;

export const say = (key) => WORDS[language][key];

// The element then follows every change of language.
export function label(element, key) {
  element.dataset.words = key;
  if (element.textContent !== say(key)) element.textContent = say(key);
}

export function useLanguage(chosen) {
  language = chosen;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll('[data-words]')) label(element, element.dataset.words);
  for (const button of document.querySelectorAll('[data-key]')) button.setAttribute('aria-label', say(button.dataset.key));
}
