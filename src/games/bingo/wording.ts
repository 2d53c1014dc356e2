import type { Wording } from '../../core/game.ts';
import { counted, listed } from '../../core/text.ts';
import type { CardCheck } from './check.ts';
import { ballLetter, ballsOnCard, type Format, formatName, freePlace } from './format.ts';
import { readPattern, type Shape } from './patterns.ts';
import type { BingoView, PrizeView } from './rules.ts';

const MOST_WINNERS_NAMED = 8;

/** What the caller says for call number `index`, counted from 0: "B 7", a word, or its clue. */
export function callText({ format, called, clues }: BingoView, index = called.length - 1): string {
  const ball = called[index] ?? '';
  return clues?.[index] ?? `${ballLetter(format, ball)} ${ball}`.trim();
}

export function describeWinners({ winners, title }: PrizeView): string {
  const [first] = winners;
  if (!first) return `Nobody won ${title}.`;
  if (winners.length === 1) return `Card ${first.card} wins with ${title} on call ${first.call}!`;
  const cards = winners.map(({ card }) => card);
  const who = cards.length > MOST_WINNERS_NAMED ? counted(cards.length, 'card') : `Cards ${listed(cards)}`;
  return `${who} share the win with ${title} on call ${first.call}!`;
}

/** The verdict on one card. */
export function describeCheck({ wonOnCall, missing }: CardCheck, title: string, calls: number): string {
  if (wonOnCall === null) return `No win: for ${title} it still needs ${listed(missing)}.`;
  const when = wonOnCall === calls ? 'the last call' : `${counted(calls - wonOnCall, 'call')} ago`;
  return `It completed ${title} on call ${wonOnCall}, ${when}.`;
}

/** Says so where every card holds (nearly) every ball, and a prize takes the whole card. */
export function tieWarning(format: Format, prizes: readonly string[]): string | undefined {
  const spare = format.balls - ballsOnCard(format);
  const takesWholeCard = (text: string) => {
    const pattern = readPattern(format, text);
    const needed = (shape: Shape) => shape.filter((place) => place !== freePlace(format)).length;
    return pattern.ok && pattern.value.shapes.every((shape) => needed(shape) >= ballsOnCard(format));
  };
  if (spare > 1 || !prizes.some(takesWholeCard)) return undefined;
  const [item, remedy] = format.kind === 'words' ? ['word', 'Add words'] : ['number', 'Use 75 balls'];
  return spare === 0
    ? `Every card holds every ${item}, so all cards will tie on a full house. ${remedy}, or play for a line.`
    : `Every card holds all but one ${item}, so many will tie on a full house. ${remedy}, or play for a line.`;
}

export const bingoWording: Wording<BingoView> = {
  rules: () => [
    'Draw one ball at a time. It is marked on every card that has it.',
    'A free centre counts as marked.',
    'The first card to fill the pattern wins. A line is a row, a column or a diagonal; on a 90-ball ticket, a row.',
    'Cards that fill it on the same call share the win.',
  ],

  opening: ({ format, prizes }) =>
    `Playing ${formatName(format)} bingo, for ${prizes.map(({ title }) => title).join(', then ')}.`,

  move(view, before) {
    const takenBack = before.called.find((ball) => !view.called.includes(ball));
    if (takenBack !== undefined) return `${takenBack} is taken back.`;
    const said =
      view.called.length > before.called.length ? [`Call ${view.called.length}: ${callText(view)}.`] : [];
    if (view.prizes.every(({ closed }) => closed)) return said.join('');
    const closed = view.prizes.slice(before.prize, view.prize).map(describeWinners);
    const current = view.prizes[view.prize];
    if (current && closed.length > 0) return [...said, ...closed, `Now for ${current.title}.`].join(' ');
    return said[0] ?? (current?.winners.length ? `The claim holds. ${describeWinners(current)}` : '');
  },

  ending({ prizes, called }, status) {
    const last = prizes.at(-1);
    if (status !== 'won' || !last) return `The game was stopped after ${counted(called.length, 'call')}.`;
    return `${last.winners.length > 0 ? 'Bingo! ' : ''}${describeWinners(last)}`;
  },
};
