import type { GameId } from '../../../games/catalogue.ts';
import { t } from '../../../i18n/messages.ts';
import type { RoomState } from '../../../rooms/protocol.ts';
import { MODE_TEXT } from '../modes.ts';

/** The line under the number of players in the lobby. */
export function describeMatch({ game, mode, match: { rounds }, hall, paced }: RoomState): string {
  if (hall) {
    return hall.paper
      ? t('{count, plural, one {# paper card} other {# paper cards}}', { count: hall.paper })
      : '';
  }
  const length = paced
    ? describeLength(game, paced.words)
    : rounds && t('{rounds, plural, one {# round} other {# rounds}}', { rounds });
  return [MODE_TEXT[mode].title(), length].filter(Boolean).join(' · ');
}

function describeLength(game: GameId, count: number): string {
  return game === 'hangman' || game === 'bingo'
    ? t('{count, plural, one {# word} other {# words}}', { count })
    : t('{count, plural, one {# puzzle} other {# puzzles}}', { count });
}

export function repeatWarning(
  rounds: number | null | undefined,
  words: number | undefined,
): string | undefined {
  if (!rounds || !words || rounds <= words) return undefined;
  return t(
    'The list has {words, plural, one {# word} other {# words}} for {rounds, number} rounds, so words will repeat after their answers were shown.',
    { words, rounds },
  );
}

/** What comes after an ended round: a new puzzle, one that was played before, or the host's next secret. */
export function nextDeal({ deck }: RoomState): 'new' | 'repeat' | 'own-secret' {
  if (deck?.left !== 0) return 'new';
  return deck.isOwnSecret ? 'own-secret' : 'repeat';
}
