import { ok, type Result } from '../../../core/result.ts';
import { colourOfGame } from '../../../games/bingo/colours.ts';
import { currentLocale } from '../../../i18n/locale.ts';
import { localize, type Message, msg } from '../../../i18n/messages.ts';
import { loadPack } from '../../../words/packs.ts';
import { picturePackIn } from '../../../words/picture-packs.ts';
import { plainPrize, withCards } from './editing.ts';
import { gamesOf, newId, type Programme, type ProgrammeItem } from './programme.ts';

type ReadyGame = ({ readonly balls: 75 | 90 } | { readonly pack: string }) & { readonly patterns: string[] };

export interface ReadyProgramme {
  readonly name: Message;
  readonly summary: Message;
  readonly expectedCards: number;
  readonly secondsPerCall: number;
  /** A number is an interval of that many minutes. */
  readonly items: readonly (ReadyGame | number)[];
}

const CLUB_GAME: ReadyGame = { balls: 90, patterns: ['line', 'two-lines', 'full'] };
const on75 = (...patterns: string[]): ReadyGame => ({ balls: 75, patterns });

export const READY_PROGRAMMES: readonly ReadyProgramme[] = [
  {
    name: msg('90-ball club night'),
    summary: msg('Six games for a line, two lines and a full house, with an interval.'),
    expectedCards: 40,
    secondsPerCall: 8,
    items: [CLUB_GAME, CLUB_GAME, CLUB_GAME, 20, CLUB_GAME, CLUB_GAME, CLUB_GAME],
  },
  {
    name: msg('75-ball night'),
    summary: msg('Six games, each for other patterns, with an interval.'),
    expectedCards: 40,
    secondsPerCall: 10,
    items: [
      on75('line'),
      on75('corners', 'x'),
      on75('stamp', 'frame'),
      15,
      on75('line', 'two-lines'),
      on75('plus'),
      on75('line', 'full'),
    ],
  },
  {
    name: msg('Short picture session'),
    summary: msg('Three gentle games on large picture cards.'),
    expectedCards: 12,
    secondsPerCall: 20,
    items: ['picture-home', 'picture-garden', 'picture-pastimes'].map((pack) => ({
      pack,
      patterns: ['line', 'full'],
    })),
  },
];

export const BLANK_PROGRAMME: ReadyProgramme = {
  name: msg('Bingo night'),
  summary: msg('One game, to build on.'),
  expectedCards: 30,
  secondsPerCall: 8,
  items: [CLUB_GAME],
};

/** Each call deals new cards. */
export async function createProgramme(ready: ReadyProgramme): Promise<Result<Programme>> {
  const items: ProgrammeItem[] = [];
  for (const item of ready.items) {
    if (typeof item === 'number') {
      items.push({ kind: 'interval', id: newId(), minutes: item });
      continue;
    }
    const pack = 'pack' in item ? picturePackIn(item.pack, currentLocale()) : '';
    const list = pack ? await loadPack(pack) : undefined;
    if (list?.ok === false) return list;
    const game = withCards(
      {
        kind: 'game',
        id: newId(),
        series: '',
        colour: colourOfGame(gamesOf({ items }).length + 1),
        prizes: item.patterns.map(plainPrize),
      },
      'pack' in item ? { ...list?.value, size: 3, source: { pack } } : { balls: item.balls },
    );
    if (!game.ok) return game;
    items.push(game.value);
  }
  const { expectedCards, secondsPerCall } = ready;
  return ok({
    id: newId(),
    name: localize(ready.name),
    expectedCards,
    secondsPerCall,
    lastBall: false,
    items,
  });
}
