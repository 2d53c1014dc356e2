// Decides which modules share a file. Small modules compress far better together, so those that the same
// first screens need go into one chunk. bench/first-load.ts measures the result.
import { resolve } from 'node:path';
import { normalizePath } from 'vite';

/** Ghost Hunt has no words, but it has the bytes to spare for their schema, which then needs no file of its own. */
const SOLO = ['solo/solo-page.tsx', '../words/entry-schema.ts'];
const JOIN = 'rooms/join/join-page.tsx';
const PUZZLES = ['hangman', 'bulls', 'ghosts'];

/** The modules in src/web that each first screen imports on demand, beside the entry. */
const FIRST_SCREENS = {
  home: ['home/home-page.tsx'],
  ...Object.fromEntries([...PUZZLES, 'bingo'].map((game) => [game, [...SOLO, `boards/${game}/ui.ts`]])),
  ...Object.fromEntries(
    PUZZLES.map((game) => [
      `${game}Room`,
      [JOIN, 'rooms/join/puzzle-seat.tsx', `boards/${game}/board-ui.ts`],
    ]),
  ),
  daily: [...SOLO, 'solo/open-daily.ts'],
  hall: [JOIN, 'rooms/join/hall-seat.tsx'],
};
const SCREEN_COUNT = Object.keys(FIRST_SCREENS).length;

/** So small, and needed by so many screens, that files of their own would cost more than they save. */
const IN_SHELL = [
  'ui/keys.ts',
  'ui/grid.ts',
  'ui/scrolling.ts',
  'boards/direction.ts',
  'play/sounds.ts',
  'play/confetti.tsx',
  '../core/command.ts',
  '../core/digits.ts',
];

/** Maps each module to the first screens that need it. */
function screensByModule(context) {
  const screens = new Map();
  function visit(id, screen) {
    if (screens.get(id)?.includes(screen)) return;
    screens.set(id, [...(screens.get(id) ?? []), screen]);
    for (const imported of context.getModuleInfo(id)?.importedIds ?? []) visit(imported, screen);
  }
  for (const [screen, roots] of Object.entries(FIRST_SCREENS)) {
    for (const root of ['index.html', ...IN_SHELL, ...roots]) {
      const id = normalizePath(resolve('src/web', root));
      if (!context.getModuleInfo(id))
        throw new Error(`scripts/web/chunks.mjs names ${root}, which is not in the app.`);
      visit(id, screen);
    }
  }
  return screens;
}

/** Rolldown's `codeSplitting` option. Other modules are split in its usual way. */
export function groupByFirstScreen() {
  let screens;
  const names = new Map();
  function name(id, context) {
    screens ??= screensByModule(context);
    const users = screens.get(id) ?? [];
    if (users.length === 0 || users.join() === 'home') return null;
    if (users.length === SCREEN_COUNT) return 'shell';
    // The home page may load what every solo game needs, so it does not divide those chunks.
    const group = users.filter((screen) => screen !== 'home' || !users.includes('daily')).join();
    // Short, since every importer spells the name out.
    if (!names.has(group)) names.set(group, `c${names.size}`);
    return names.get(group);
  }
  return { includeDependenciesRecursively: false, groups: [{ name }] };
}
