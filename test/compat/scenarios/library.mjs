import { membersOf } from './members.mjs';

const WORDS = ['apple', 'lemon', 'mango', 'peach', 'grape', 'melon', 'guava', 'olive', 'quince', 'plum'].map(
  (word, index) => ({ word, clue: `Fruit ${index + 1}` }),
);

const GAMES = {
  'hangman won': [
    'hangman',
    { word: 'banana', clue: 'A fruit' },
    ['A', 'a', 'z', 'xy', '4', ':nope', ':word banana', 'b'],
  ],
  'hangman lost': ['hangman', { word: 'año', lang: 'es', lives: 2 }, ['n', ':word 12', ':word uno']],
  'hangman from a list': ['hangman', { words: WORDS, seed: 's', round: 2, strict: true }, ['e', ':giveup']],
  bulls: ['bulls', { secret: '3826' }, ['1234', '1234', '12', '12a4', '1123', '3826']],
  'bulls with a limit': [
    'bulls',
    { seed: 's', length: 3, symbols: '123456', repeats: true, limit: 1 },
    ['111'],
  ],
  'bulls from a list': ['bulls', { words: WORDS, seed: 's', length: 5 }, ['lemon', ':giveup']],
  ghosts: ['ghosts', { at: 'A1,C2,E5' }, ['B1', 'b1', 'Z9', '?', 'A1', 'C2', 'E5']],
  'ghosts with a limit': ['ghosts', { seed: 's', size: 4, ghosts: 2, limit: 2 }, ['A1', 'D4']],
  bingo: ['bingo', { seed: 's', balls: 30, players: 2 }, ['', '', '31', ':undo', ':claim 1', ':giveup']],
  'bingo with claims': [
    'bingo',
    { seed: 's', balls: 75, players: 3, claims: 'open', pattern: ['line', 'full'] },
    ['', '7', '7', ':undo 9', ':claim 1', ':claim 4', ':close', ':close'],
  ],
  'word bingo': ['bingo', { seed: 's', words: WORDS, size: 3, players: 1, callBy: 'clue' }, ['', 'kiwi']],
};

const BAD_STARTS = [
  ['chess', {}],
  ['hangman', { lives: 0 }],
  ['hangman', { words: [] }],
  ['hangman', { word: 'cat', lang: 'not a language' }],
  ['bulls', { secret: '1123' }],
  ['ghosts', { at: 'A1,A1' }],
  ['bingo', { balls: 74 }],
  ['bingo', { pattern: 'spiral' }],
  ['bingo', { series: 'XXXX' }],
  ['bingo', { words: ['one', 'two'] }],
];

const stateOf = ({ view, status, answer, moves }) => ({ view, status, answer, moves });

/** Uses every export of `parlour-games`. */
export async function useLibrary(library, record) {
  const { startGame, loadGame, openCode, codeFor, loadPack, loadSolver, reviewGame } = library;
  await record('exports', membersOf(library));
  for (const id of ['hangman', 'bulls', 'ghosts', 'bingo'])
    await record(`${id}: rules`, membersOf(library[id]));
  await record('session', membersOf(startGame('bulls', { seed: 's' }).value));

  for (const [name, [id, options, moves]] of Object.entries(GAMES)) {
    const session = startGame(id, options).value;
    await record(`${name}: start`, { ...stateOf(session), hand: session.hand(1) });
    for (const [index, move] of moves.entries()) {
      const outcome = session.play(move);
      await record(`${name}: move ${index + 1}`, { move, outcome, ...(outcome.ok && stateOf(session)) });
    }
    const { puzzle } = session.record();
    await record(`${name}: saved`, {
      puzzle,
      code: codeFor(session),
      loaded: stateOf(loadGame(session.record()).value.session),
      opened: openCode(codeFor(session)).value.game,
    });
  }

  for (const [id, options] of BAD_STARTS) {
    await record(`start ${id} ${JSON.stringify(options)}`, startGame(id, options));
  }
  // This message lists the settings, and so grows with them.
  await record('unknown setting', startGame('ghosts', { nope: 1 }).code);
  await record('bad records', [loadGame(null), loadGame({ version: 99 })]);
  await record('bad codes', [openCode('hello'), openCode('hangman-1-zzzz')]);

  const pack = await loadPack('spanish', 'easy');
  await record('pack', { ok: pack.ok, lang: pack.value.lang, entry: membersOf(pack.value.words[0]) });
  await record('bad packs', [(await loadPack('nope')).code, await loadPack('animals', 'nope')]);

  const game = startGame('bulls', { secret: '0123' }).value;
  const solver = (await loadSolver('bulls')).value;
  await record('hint', await solver.hint(game.view));
  await record('review too early', await reviewGame(game));
  for (const move of ['1023', '0123']) game.play(move);
  await record('review', await reviewGame(game));
  await record('no solver', await loadSolver('bingo'));
}
