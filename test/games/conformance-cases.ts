import fc from 'fast-check';

const WORDS = [
  ...['cœur', 'forêt', 'Straße', 'niño', 'arc-en-ciel', "aujourd'hui", 'ice cream', 'ISO9000', 'ﬁsh', 'plum'],
  ...['İzmir', 'κόσμος', 'ёлка', 'wolf', 'brick', 'sun', '<b>', '=sum', 'aﷺ'],
].map((word, index) => (index % 2 ? word : { word, clue: `Clue ${index}` }));

const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const between = (min, max) => fc.integer({ min, max });
const runOf = (symbols, minLength, maxLength = minLength) =>
  fc.shuffledSubarray([...symbols], { minLength, maxLength }).map((run) => run.join(''));
const twoOf = (settings) => fc.tuple(settings, settings);
const twoSeeds = (settings) => twoOf(fc.nat().map((seed) => ({ ...settings, seed: String(seed) })));
const wordOptions = {
  words: fc.constant(WORDS),
  lang: fc.constantFrom('en', 'fr', 'de', 'tr'),
  strict: fc.boolean(),
};
const tile = fc.tuple(fc.constantFrom(...'ABCDEfg'), between(0, 6)).map((parts) => parts.join(''));

/**
 * For each game: its `options`; a `move` that is often legal; `lastMoves`, which are enough to end a game;
 * and `twins`, pairs of deals that differ only in the secret, with the `feedback` that the rules allow.
 */
export const CASES = {
  hangman: {
    options: some({ ...wordOptions, lives: between(1, 26) }, ['words']),
    move: fc.oneof(
      fc.constantFrom(...'abcefilnorstuwÉßIİœσё7'),
      fc.constantFrom(...'aeiouy'),
      fc.constantFrom(':word coeur', ':word Ice-Cream', ':WORD İzmir', ':word ǅ ж'),
    ),
    lastMoves: ({ keys }) => keys,
    twins: {
      pair: twoOf(
        fc
          .constantFrom('hatch', 'watch', 'witch', 'fuzzy', 'naïve', 'cœur')
          .map((word) => ({ word, lives: 20 })),
      ),
      feedback: ({ letters }) => letters.join(),
    },
  },

  bulls: {
    options: fc.oneof(
      some({ symbols: fc.constantFrom('0123456789', '123456', 'AbCdéF'), repeats: fc.boolean() }),
      some({ length: between(3, 6), limit: between(1, 9) }),
      some(wordOptions, ['words']),
    ),
    move: fc.oneof(
      runOf('123456', 4),
      runOf('0123456789', 3, 6),
      runOf('abcdéfßœ', 3, 6),
      fc.constant('1123'),
    ),
    lastMoves: (_, { secret }) => [secret],
    twins: {
      pair: twoOf(runOf('12345', 4).map((secret) => ({ secret }))),
      move: fc.oneof(runOf('167890', 4), runOf('06789', 4), fc.constantFrom('1123', '12')),
      feedback: ({ guesses }) => guesses.map(({ bulls, cows }) => `${bulls}${cows}`).join(),
    },
  },

  ghosts: {
    options: between(2, 12).chain((size) =>
      some({ size: fc.constant(size), ghosts: between(1, size), limit: between(12, 30) }, ['size']),
    ),
    move: tile,
    lastMoves: ({ tiles }) =>
      tiles.flatMap((row, down) => row.map((_, across) => `${'ABCDEFGHIJKL'[across]}${down + 1}`)),
    twins: { pair: twoSeeds({ size: 9, ghosts: 2 }), feedback: ({ tiles }) => tiles.join() },
  },

  bingo: {
    options: fc.oneof(
      some({
        balls: fc.constantFrom(25, 30, 75, 80, 90),
        players: between(1, 6),
        claims: fc.constantFrom('auto', 'open', 'last-ball'),
      }),
      some(
        { words: fc.constant(WORDS), size: fc.constantFrom(3, 4), callBy: fc.constantFrom('word', 'clue') },
        ['words', 'size'],
      ),
    ),
    move: fc.oneof(
      fc.constant(''),
      between(0, 40).map(String),
      fc.constantFrom('', 'plum', ':undo', ':claim 1'),
    ),
    lastMoves: () => [...Array(90).fill(''), ...Array(3).fill(':close')],
    // The secret is the order of the balls, so the twins hold the same cards and balls are entered by hand.
    twins: {
      pair: twoSeeds({ balls: 25, card: '1 3 5 4 2/8 7 6 9 10/15 13 * 11 12/16 19 20 17 18/23 21 25 22 24' }),
      move: between(0, 26).map(String),
      feedback: ({ called }) => called.join(),
    },
  },
};

const variant = (name, fields, required = []) =>
  some({ ...fields, variant: fc.constant(name) }, ['variant', ...required]);
const difficulty = fc.constantFrom('easy', 'medium', 'hard');
const smallCodes = {
  symbols: fc.constantFrom('123456', 'AbCdéF'),
  length: between(3, 4),
  repeats: fc.boolean(),
};
const runs = 8;

function* whateverFits(_view, _puzzle, session) {
  for (;;) yield session.secret;
}

/** Each is named by its game's id, and then by what varies. */
export const VARIANT_CASES = {
  'hangman adversary': {
    ...CASES.hangman,
    options: variant('adversary', { ...wordOptions, lives: between(1, 26) }, ['words']),
    twins: undefined,
    runs,
  },
  'bulls adversary': {
    options: fc.oneof(
      variant('adversary', { ...smallCodes, hard: fc.boolean(), limit: between(1, 9) }, ['symbols']),
      variant('adversary', wordOptions, ['words']),
    ),
    move: CASES.bulls.move,
    lastMoves: whateverFits,
    runs,
  },
  'bulls hard': {
    ...CASES.bulls,
    options: CASES.bulls.options.map((options) => ({ ...options, hard: true })),
    twins: undefined,
    runs,
  },
  'bulls logic': {
    ...CASES.bulls,
    options: variant('logic', { ...smallCodes, difficulty }),
    twins: undefined,
    runs,
  },
  'ghosts logic': {
    ...CASES.ghosts,
    options: variant('logic', { size: between(5, 6), difficulty }),
    twins: undefined,
    runs,
  },
};
