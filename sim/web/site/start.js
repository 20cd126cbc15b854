// Loads the game, and says why if it cannot. This is no module and needs no other file, since any may be the fault.
(() => {
  const portuguese = navigator.language.toLowerCase().startsWith('pt');
  const say = (english, translated) => (portuguese ? translated : english);

  function runsWebAssembly() {
    try {
      return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
    } catch {
      return false;
    }
  }

  async function faultOf(name) {
    const answer = await fetch(name, { cache: 'no-store' }).catch(() => null);
    if (!answer) return say(`${name} did not arrive. Check the connection.`, `${name} não chegou. Verifique a conexão.`);
    if (!answer.ok) return say(`The site answers ${answer.status} for ${name}.`, `O site responde ${answer.status} para ${name}.`);
    const type = answer.headers.get('Content-Type') ?? '?';
    if (name.endsWith('.js') ? /javascript/.test(type) : !/html/.test(type)) return '';
    return say(`The site sends ${name} as ${type}.`, `O site envia ${name} como ${type}.`);
  }

  async function causeOf(error) {
    if (location.protocol === 'file:') {
      return say('It must be opened from a web server, not as a file.', 'Abra-o de um servidor web, e não como arquivo.');
    }
    if (!runsWebAssembly()) {
      return say(
        'This browser blocks WebAssembly, as Lockdown Mode does. Allow it for this site.',
        'Este navegador bloqueia o WebAssembly, como faz o Modo de Bloqueio. Libere-o para este site.',
      );
    }
    const names = [...document.querySelectorAll('link[rel$=preload]')].map((link) => link.getAttribute('href'));
    return (await Promise.all(names.map(faultOf))).find(Boolean) ?? String(error.message ?? error).slice(-200);
  }

  async function fail(error) {
    console.error(error);
    const notice = document.querySelector('#notice');
    const [text, button] = notice.children;
    text.textContent = `${say('The game could not load.', 'O jogo não carregou.')} ${await causeOf(error)}`;
    delete button.dataset.words;
    button.textContent = say('Reload', 'Recarregar');
    button.onclick = () => location.reload();
    notice.hidden = false;
    document.body.classList.add('stopped');
  }

  if (runsWebAssembly()) import('./main.js').then((main) => main.start()).catch(fail);
  else fail(new Error('WebAssembly is blocked'));
})();
