// Loads the game, and says why if it cannot. This is no module and needs no other file, since any may be the fault.
(() => {
  // By language and key, with English first. `make web` fills them in.
  const WORDS = {/* WORDS */};
  const codes = Object.keys(WORDS);
  const stem = (tag) => tag.toLowerCase().split('-')[0];
  const nearest = (tag) =>
    codes.find((code) => code.toLowerCase() === tag.toLowerCase()) ?? codes.find((code) => stem(code) === stem(tag));
  const language = [navigator.language, ...navigator.languages].map(nearest).find(Boolean) ?? codes[0];
  const say = (key, ...values) => WORDS[language][key].replace(/\{(\d)\}/g, (_, place) => values[place]);

  document.documentElement.lang = language;
  for (const line of document.querySelectorAll('#slow span')) line.hidden = line.lang !== language;

  function runsWebAssembly() {
    try {
      return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
    } catch {
      return false;
    }
  }

  async function faultOf(name) {
    const answer = await fetch(name, { cache: 'no-store' }).catch(() => null);
    if (!answer) return say('load-lost', name);
    if (!answer.ok) return say('load-status', name, answer.status);
    const type = answer.headers.get('Content-Type') ?? '?';
    if (name.endsWith('.js') ? /javascript/.test(type) : !/html/.test(type)) return '';
    return say('load-type', name, type);
  }

  async function causeOf(error) {
    if (location.protocol === 'file:') return say('load-file');
    if (!runsWebAssembly()) return say('load-blocked');
    const names = [...document.querySelectorAll('link[rel$=preload]')].map((link) => link.getAttribute('href'));
    return (await Promise.all(names.map(faultOf))).find(Boolean) ?? String(error.message ?? error).slice(-200);
  }

  async function fail(error) {
    console.error(error);
    const notice = document.querySelector('#notice');
    const [text, button] = notice.children;
    text.textContent = `${say('load-failed')} ${await causeOf(error)}`;
    delete button.dataset.words;
    button.textContent = say('reload');
    button.onclick = () => location.reload();
    notice.hidden = false;
    document.body.classList.add('stopped');
  }

  if (runsWebAssembly()) import('./main.js').then((main) => main.start()).catch(fail);
  else fail(new Error('WebAssembly is blocked'));
})();
