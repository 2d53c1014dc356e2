import { asciiDigits } from '../core/digits.ts';
import { quoted } from '../core/text.ts';
import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue.ts';
import { TAGLINES } from '../games/taglines.ts';
import { VARIANTS, variantName, variantSummary } from '../games/variants.ts';
import { t } from '../i18n/messages.ts';
import { DAILY_GAMES } from '../play/daily/daily.ts';
import type { Canvas, Display, Notice } from './display/display.ts';
import { beside, firstFitting, padEnd, stack, widest, wrap } from './display/layout.ts';
import { withDisplay } from './display/open-display.ts';
import { BadInput, unwrap } from './failure.ts';
import { printExitSummary } from './play/exit-summary.ts';
import { gameConfig } from './play/game-config.ts';
import { playSession } from './play/loop.ts';
import { type GameRequest, openAskedSession, openPuzzle, openSession } from './play/open-session.ts';
import { openAnyCode } from './play/rules.ts';
import type { TerminalSession } from './play/terminal-session.ts';
import { SCREENS } from './screens/screens.ts';
import { statisticsPage } from './screens/statistics.ts';
import { readSummaries } from './stats.ts';
import type { Warn } from './store/folder.ts';
import { SavedGames } from './store/saved-games.ts';

const KEY_WIDTH = 4;
const MIN_DETAIL_WIDTH = 40;

interface Item {
  readonly key: string;
  readonly label: string;
  readonly detail?: string;
  readonly game?: GameId;
}

interface Action extends Item {
  /** Gives the game to play, if the item leads to one. */
  open(): Promise<TerminalSession | undefined>;
}

function gameItem(game: GameId, index: number): Item & { game: GameId } {
  const title = CATALOGUE[game].title();
  const tagline = TAGLINES[game]();
  return { key: String(index + 1), label: title, detail: tagline, game };
}

function drawItems(items: readonly Item[], { columns, rows, paint }: Canvas): string[] {
  const labelWidth = widest(items.map(({ label }) => label));
  const room = columns - KEY_WIDTH - labelWidth - 2;
  const draw = (withDetails: boolean) => {
    const row = ({ key, label, detail, game }: Item) =>
      beside([
        [paint.bold(` ${key}`)],
        [padEnd(game ? paint[SCREENS[game].accent](label) : label, labelWidth)],
        withDetails && detail ? wrap(detail, room).map(paint.dim) : [],
      ]);
    return stack(
      items.filter(({ game }) => game).flatMap(row),
      items.filter(({ game }) => !game).flatMap(row),
    );
  };
  return firstFitting(
    rows,
    () => draw(room >= MIN_DETAIL_WIDTH),
    () => draw(false),
  );
}

/** Shows the items, and gives the one that was chosen, or else the line that was typed. */
async function choose<T extends Item>(
  display: Display,
  heading: string,
  items: readonly T[],
  notices: Notice[],
) {
  await display.show({
    title: (paint) => paint.bold(heading),
    body: (canvas) => drawItems(items, canvas),
    notices,
    prompt: t('Choose:'),
  });
  const line = await display.read();
  const typed = asciiDigits(line ?? '')
    .toLowerCase()
    .replace(/^:/, '');
  const item = items.find(({ key, label, game }) => [key, label.toLowerCase(), game ?? key].includes(typed));
  return { item, line };
}

async function chooseGame<Id extends GameId>(display: Display, heading: string, games: readonly Id[]) {
  if (games.length === 1) return games[0];
  const { item } = await choose<Item>(
    display,
    heading,
    [...games.map(gameItem), { key: 'b', label: t('Back') }],
    [],
  );
  return games.find((game) => game === item?.game);
}

function actions(display: Display, warn: Warn): Action[] {
  const start = (game: GameId, request: Partial<GameRequest>) =>
    request.ask
      ? openAskedSession(game, { rules: {} }, display)
      : openSession(game, { rules: {}, ...request }, warn);
  const withGameChoice = (item: Item, games: readonly GameId[], request: Partial<GameRequest>): Action => ({
    ...item,
    async open() {
      const game = await chooseGame(display, item.label, games);
      return game && start(game, request);
    },
  });
  const resumable = GAME_IDS.filter((game) => new SavedGames(game, warn).canResume);
  const titles = resumable.map((game) => CATALOGUE[game].title()).join(', ');
  const resume = withGameChoice({ key: 'r', label: t('Resume a game'), detail: titles }, resumable, {
    resume: true,
  });
  return [
    ...GAME_IDS.map((game, index) => ({ ...gameItem(game, index), open: () => start(game, {}) })),
    ...(resumable.length > 0 ? [resume] : []),
    withGameChoice({ key: 'd', label: t('Daily puzzles'), detail: t('The same for everyone') }, DAILY_GAMES, {
      daily: true,
    }),
    ...(['logic', 'adversary'] as const).map((variant) =>
      withGameChoice(
        { key: variant.charAt(0), label: variantName(variant), detail: variantSummary(variant) },
        GAME_IDS.filter((game) => VARIANTS[game].includes(variant)),
        { rules: { variant } },
      ),
    ),
    withGameChoice(
      { key: 'p', label: t('Daily logic puzzle'), detail: t('Harder through the week') },
      ['bulls', 'ghosts'],
      {
        daily: true,
        rules: { variant: 'logic' },
      },
    ),
    withGameChoice(
      { key: 't', label: t('Two players'), detail: t('One types a secret, and the other finds it') },
      GAME_IDS.filter((game) => gameConfig(game).secret),
      { ask: true },
    ),
    {
      key: 'g',
      label: t('The computer guesses'),
      detail: t('You think of the word or the code'),
      async open() {
        const game = await chooseGame(display, this.label, ['hangman', 'bulls']);
        if (game) await (await import('./coach/guess.ts')).guess(game, {}, display);
        return undefined;
      },
    },
    {
      key: 's',
      label: t('Statistics'),
      async open() {
        const summaries = readSummaries(warn);
        await display.page((canvas) => statisticsPage(summaries, canvas));
        return undefined;
      },
    },
  ];
}

async function openPasted(line: string, warn: Warn): Promise<TerminalSession> {
  const opened = await openAnyCode(line);
  if (!opened.ok && opened.code === 'not-a-code') {
    throw new BadInput(
      t('{typed} is not on the menu. Type a number or letter from it.', { typed: quoted(line) }),
    );
  }
  const { game, session } = unwrap(opened);
  return openPuzzle(game, session, {}, warn);
}

/** Comes back after each game. Gives the game that was on screen when the input ended, if any. */
export async function browse(display: Display): Promise<TerminalSession | undefined> {
  const warn = (message: string) => display.warn(message);
  const quit: Item = { key: 'q', label: t('Quit') };
  const tip = { text: t('You can paste a puzzle code here. For settings, see parlour --help.') };
  let notices: Notice[] = [tip];
  while (!display.ended) {
    const { item, line } = await choose<Item | Action>(
      display,
      t('Parlour'),
      [...actions(display, warn), quit],
      notices,
    );
    if (line === undefined || item === quit) break;
    notices = [tip];
    if (line === '') continue;
    try {
      const terminal = item && 'open' in item ? await item.open() : await openPasted(line, warn);
      if (terminal) await playSession(terminal, display);
      if (display.ended) return terminal;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      notices = [{ text: error.message, tone: 'refused' }];
    }
  }
  display.clear();
  return undefined;
}

export async function runMenu(): Promise<void> {
  const left = await withDisplay(browse);
  if (left) await printExitSummary(left);
}
