// The page's own few words, in the firmware's order of languages.
const LANGUAGES = ['en', 'pt'];

const WORDS = {
  up: ['Up', 'Cima'],
  down: ['Down', 'Baixo'],
  left: ['Left', 'Esquerda'],
  right: ['Right', 'Direita'],
  ok: ['OK', 'OK'],
  advice: ['Click, or use the arrows and Enter. Esc goes back.', 'Clique, ou use as setas e Enter. Esc volta.'],
  link: ['Link to these deals', 'Link para estas mãos'],
  result: ['Share this result', 'Compartilhar resultado'],
  invitation: ['Play the same Euchre deals as I did.', 'Jogue as mesmas mãos de Euchre que eu joguei.'],
  linkCopied: ['Link copied. Whoever opens it gets the same deals.', 'Link copiado. Quem o abrir recebe as mesmas mãos.'],
  resultCopied: ['Result copied. Paste it into a message.', 'Resultado copiado. Cole-o em uma mensagem.'],
  shared: ['Shared.', 'Compartilhado.'],
  copyByHand: ['This browser would not copy it. Here it is:', 'Este navegador não quis copiar. Aqui está:'],
  enter: ['Enter a code', 'Digitar código'],
  ask: ['Type or paste a game code, or a link.', 'Digite ou cole um código de partida, ou um link.'],
  play: ['Play', 'Jogar'],
  cancel: ['Cancel', 'Cancelar'],
  wrongCode: [
    'That is not a game code: one of its nine characters is wrong or missing.',
    'Isso não é um código de partida: um dos nove caracteres está errado ou faltando.',
  ],
  badCode: [
    'The game code in this link is not valid: a character is wrong or missing.',
    'O código de partida deste link não é válido: falta um caractere ou há um errado.',
  ],
  cannotSave: [
    'This browser’s storage is blocked or full. You can play, but a reload will lose your progress.',
    'O armazenamento deste navegador está bloqueado ou cheio. Você pode jogar, mas perde o progresso ao recarregar.',
  ],
  damaged: [
    'What this browser had stored was damaged, and has been set aside.',
    'O que este navegador guardava estava danificado e foi posto à parte.',
  ],
  otherTab: ['The game is now open in another tab.', 'O jogo agora está aberto em outra aba.'],
  playHere: ['Play here', 'Jogar aqui'],
  updated: ['A new version is ready. Your game is kept.', 'Há uma nova versão. Sua partida fica guardada.'],
  failed: ['The game could not run. Check the connection.', 'O jogo não pôde rodar. Verifique a conexão.'],
  reload: ['Reload', 'Recarregar'],
};

// The browser's, until the game says which the player has chosen.
export let language = Math.max(0, LANGUAGES.indexOf(navigator.language.slice(0, 2).toLowerCase()));

export const say = (key) => WORDS[key][language];

// The element then follows every change of language.
export function label(element, key) {
  element.dataset.words = key;
  if (element.textContent !== say(key)) element.textContent = say(key);
}

export function useLanguage(chosen) {
  language = chosen;
  document.documentElement.lang = LANGUAGES[language];
  for (const element of document.querySelectorAll('[data-words]')) label(element, element.dataset.words);
  for (const button of document.querySelectorAll('[data-key]')) button.setAttribute('aria-label', say(button.dataset.key));
}
