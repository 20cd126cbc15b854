// The page's own few words, in the firmware's order of languages.
export const LANGUAGES = ['en', 'pt'];

export const WORDS = {
  up: ['Up', 'Cima'],
  down: ['Down', 'Baixo'],
  left: ['Left', 'Esquerda'],
  right: ['Right', 'Direita'],
  ok: ['OK', 'OK'],
  advice: ['Click, or use the arrow keys and Enter.', 'Clique, ou use as setas e Enter.'],
  link: ['Link to these deals', 'Link para estas mãos'],
  cannotSave: [
    'This browser’s storage is blocked or full. You can play, but a reload will lose your progress.',
    'O armazenamento deste navegador está bloqueado ou cheio. Você pode jogar, mas perde o progresso ao recarregar.',
  ],
  damaged: [
    'What this browser had stored was damaged, and has been set aside.',
    'O que este navegador guardava estava danificado e foi posto à parte.',
  ],
  badCode: [
    'The game code in this link is not valid: a character is wrong or missing.',
    'O código de partida deste link não é válido: falta um caractere ou há um errado.',
  ],
  otherTab: ['The game is now open in another tab.', 'O jogo agora está aberto em outra aba.'],
  playHere: ['Play here', 'Jogar aqui'],
  failed: ['The game could not run. Check the connection.', 'O jogo não pôde rodar. Verifique a conexão.'],
  reload: ['Reload', 'Recarregar'],
};
