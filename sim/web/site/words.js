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
  failed: ['The game has stopped. Your last save is safe.', 'O jogo parou. O último jogo salvo está seguro.'],
  reload: ['Reload', 'Recarregar'],
  homeScreen: [
    'Safari erases your games after a week away. To keep them, tap Share, then Add to Home Screen. Backup carries them over.',
    'O Safari apaga suas partidas após uma semana sem uso. Para guardá-las, toque em Compartilhar e em Adicionar à Tela de Início. O Backup as leva para lá.',
  ],
  backup: ['Backup', 'Backup'],
  aboutBackups: [
    'A backup is one file with your games, statistics and options. It restores on any phone, computer or handheld.',
    'Um backup é um arquivo com suas partidas, estatísticas e opções. Serve em qualquer celular, computador ou portátil.',
  ],
  backUp: ['Back Up', 'Fazer Backup'],
  restore: ['Restore', 'Restaurar'],
  done: ['Close', 'Fechar'],
  nothingYet: ['There is nothing to back up yet.', 'Ainda não há nada para guardar.'],
  backedUp: ['Look for {} in your downloads.', 'Procure {} nos seus downloads.'],
  backupFailed: ['That did not work, and nothing was changed.', 'Não deu certo, e nada foi alterado.'],
  confirmRestore: [
    'Replace the games, statistics and options in this browser with those in {}?',
    'Substituir as partidas, estatísticas e opções deste navegador pelas de {}?',
  ],
  keep: ['Keep Mine', 'Manter'],
  replace: ['Replace', 'Substituir'],
  restored: ['The backup is restored.', 'O backup foi restaurado.'],
  notRestored: ['Nothing was changed.', 'Nada foi alterado.'],
  noZip: ['That file is not a backup, or is damaged.', 'Esse arquivo não é um backup, ou está danificado.'],
  foreign: ['That is not a backup: it holds “{}”.', 'Isso não é um backup: contém “{}”.'],
  'second-set': ['That holds a second set of saves: “{}”.', 'Isso contém um segundo conjunto de dados: “{}”.'],
  'too-large': ['That is far larger than any backup.', 'Isso é muito maior do que qualquer backup.'],
  empty: ['That is not a backup: it holds no saves.', 'Isso não é um backup: não contém dados salvos.'],
  damagedFile: ['In that backup, “{}” is damaged.', 'Nesse backup, “{}” está danificado.'],
  newerFile: ['In that backup, “{}” is from a newer version.', 'Nesse backup, “{}” é de uma versão mais nova.'],
  noRoom: ['This browser’s storage is blocked or full.', 'O armazenamento deste navegador está bloqueado ou cheio.'],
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
