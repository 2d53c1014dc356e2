import * as v from 'valibot';
import { bullsWithVariants } from '../coach/variants/bulls.ts';
import { ghostsWithVariants } from '../coach/variants/ghosts.ts';
import { freshSeed } from '../core/random.ts';
import { ok, type Result } from '../core/result.ts';
import { dealSession } from '../core/session.ts';
import { oneOf, validate, wholeNumber } from '../core/validate.ts';
import { pegsOf } from '../games/bulls/presets.ts';
import type { BullsView } from '../games/bulls/rules.ts';
import { CATALOGUE } from '../games/catalogue.ts';
import type { GhostsView } from '../games/ghosts/rules.ts';
import { difficultyName } from '../games/variants.ts';
import { msg, t } from '../i18n/messages.ts';
import { labelledCode } from './direction.ts';
import { type Box, cellsIn, inset, type Mark, type Measure, outline } from './drawing.ts';
import { fitLine, fitText } from './fit.ts';
import { below, drawBullsPuzzle, drawCode, drawGhostsPuzzle, topOf } from './logic-drawing.ts';
import { mirrorWithin } from './mirror.ts';
import { MARGIN, PAPER_SIZES, PAPERS, type Pages } from './paper.ts';

const [COLUMNS, ROWS] = [2, 3];
const [KEY_COLUMNS, KEY_ROWS] = [2, 30];
const TITLE_HEIGHT = 28;
const RULES_HEIGHT = 52;
const CAPTION_HEIGHT = 16;
const KEY_NUMBER_WIDTH = 28;

const settingsSchema = v.object({
  count: v.optional(wholeNumber(msg('The number of puzzles'), 1, KEY_COLUMNS * KEY_ROWS), COLUMNS * ROWS),
  paper: v.optional(oneOf(msg('The paper'), PAPERS), 'a4'),
});

type View = BullsView | GhostsView;

/** Plain data, so that a worker can deal it. */
export interface LogicSheet {
  readonly game: 'bulls' | 'ghosts';
  readonly paper: (typeof PAPERS)[number];
  readonly puzzles: readonly { readonly view: View; readonly answer: string }[];
}

/** Puzzle number n is round n - 1 of the seed, so it can also be played on a screen. */
export function dealLogicSheet(
  game: LogicSheet['game'],
  options: object,
  { seed = freshSeed(), ...settings }: { seed?: string | undefined; count?: unknown; paper?: unknown } = {},
): Result<LogicSheet> {
  const checked = validate(settingsSchema, settings, 'bad-option');
  if (!checked.ok) return checked;
  const rules = game === 'bulls' ? bullsWithVariants : ghostsWithVariants;
  const puzzles: LogicSheet['puzzles'][number][] = [];
  for (let round = 0; round < checked.value.count; round++) {
    const session = dealSession<View, never>(rules, { ...options, variant: 'logic' }, { seed, round });
    if (!session.ok) return session;
    puzzles.push({ view: session.value.view, answer: session.value.secret ?? '' });
  }
  return ok({ game, paper: checked.value.paper, puzzles });
}

function describeRules(view: View): string {
  if ('tiles' in view) {
    return t(
      'Mark {ghosts, plural, one {the ghost} other {the # ghosts}} on each board. No two share a row or a column. A candy touches at least one ghost, diagonals included. A dot touches none. The ghosts are on white tiles, and only one answer fits.',
      { ghosts: view.ghosts },
    );
  }
  const { length, repeats } = view;
  const symbols = view.symbols.join('');
  const ofSymbols = repeats
    ? t('Each code has {length} symbols from {symbols}, which may repeat.', { length, symbols })
    : t('Each code has {length} different symbols from {symbols}.', { length, symbols });
  const ofPegs = repeats
    ? t('Each code has {length} pegs, which may repeat. Write a peg as its letter.', { length })
    : t('Each code has {length} different pegs. Write a peg as its letter.', { length });
  return [
    pegsOf(view.symbols) ? ofPegs : ofSymbols,
    t(
      'A bull is a symbol that is right, and in the right place. A cow is right, but in another place. Only one code fits all the scores: write it in the boxes.',
    ),
  ].join(' ');
}

/** The puzzles, six to a page, and then the answer key on a page of its own. */
export function logicSheetPages({ game, paper, puzzles }: LogicSheet, measure: Measure): Pages {
  const size = PAPER_SIZES[paper];
  const area = inset({ x: 0, y: 0, ...size }, MARGIN);
  const body = below(area, TITLE_HEIGHT);
  const title = t('{game}: logic puzzles', { game: CATALOGUE[game].title() });
  const mirror = mirrorWithin(area);
  const heading = (text: string) => mirror(fitLine(text, topOf(area, TITLE_HEIGHT), 'start', measure));
  const slots = cellsIn(inset(below(body, RULES_HEIGHT), -6, 0), COLUMNS, ROWS).map(
    (slot) => mirror({ box: inset(slot, 6) }).box,
  );
  const puzzlePages = Math.ceil(puzzles.length / slots.length);

  function drawPuzzle(view: View, number: number, slot: Box): Mark[] {
    const inside = inset(slot, 10, 8);
    const caption = `${number} · ${difficultyName(view.difficulty ?? 'easy')}`;
    const room = below(inside, CAPTION_HEIGHT + 4);
    return [
      outline(slot, 'rule'),
      mirrorWithin(slot)(fitLine(caption, topOf(inside, CAPTION_HEIGHT), 'start', measure)),
      ...('tiles' in view ? drawGhostsPuzzle(view, room, measure) : drawBullsPuzzle(view, room, measure)),
    ];
  }

  function drawKey(): Mark[] {
    const lines = cellsIn(below(body, 12), KEY_COLUMNS, KEY_ROWS);
    const answers = puzzles.flatMap(({ view, answer }, index) => {
      const box = lines[(index % KEY_ROWS) * KEY_COLUMNS + Math.floor(index / KEY_ROWS)] as Box;
      const number = String(index + 1);
      const line = (text: string) => mirror(fitLine(text, inset(box, 0, 4), 'start', measure));
      if ('tiles' in view || !pegsOf(view.symbols))
        return line(labelledCode(number, answer.replaceAll(',', ', ')));
      const row = mirror({
        box: { ...box, x: box.x + KEY_NUMBER_WIDTH, width: view.length * box.height },
      }).box;
      return [line(number), ...drawCode([...answer], view.symbols, inset(row, 0, 1), measure)];
    });
    return [heading(t('{game}: answer key', { game: CATALOGUE[game].title() })), ...answers];
  }

  return {
    ...size,
    title,
    count: puzzlePages + 1,
    draw(page) {
      const first = page * slots.length;
      const shown = puzzles.slice(first, first + slots.length);
      if (!shown[0]) return drawKey();
      const box = topOf(body, RULES_HEIGHT);
      return [
        heading(title),
        mirror<Mark>({ ...fitText(describeRules(shown[0].view), box, 11, measure), box, align: 'start' }),
        ...shown.flatMap(({ view }, index) => drawPuzzle(view, first + index + 1, slots[index] as Box)),
      ];
    },
  };
}
