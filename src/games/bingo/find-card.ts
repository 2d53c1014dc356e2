import { asciiDigits } from '../../core/digits.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Card } from './card.ts';
import { parseCardId, sameSeries } from './card-id.ts';

/** Gives the card with a number, or nothing where that card is not in play. */
type CardsInPlay = (number: number) => Card | undefined;

/** Finds a card in play by its number or its ID. */
export function findCard(inPlay: CardsInPlay, typed: string): Result<Card> {
  const text = typed.trim();
  if (text === '') return refuse('bad-card-id', msg("Give the card's number or its ID."));
  const number = typedCardNumber(text);
  if (number !== undefined) return numbered(inPlay, number);
  const id = parseCardId(text);
  if (!id.ok) return id;
  // Any card in play identifies the series. In a room, the holder of card 1 may have left.
  const sample = inPlay(1) ?? inPlay(id.value.number);
  const known = parseCardId(sample?.id ?? '');
  if (known.ok && known.value.key === id.value.key && known.value.game !== id.value.game) {
    return refuse(
      'wrong-game',
      msg('That card is for game {theirs}, and this is game {ours}.', {
        theirs: id.value.game,
        ours: known.value.game,
      }),
    );
  }
  return !sample || (known.ok && sameSeries(known.value, id.value))
    ? numbered(inPlay, id.value.number)
    : refuse('not-in-play', msg('That card is from another series, so it is not among the cards in play.'));
}

/** Reads `17`, `#17`, `Card 17` or `Book 17`. */
export function typedCardNumber(text: string): number | undefined {
  const [, digits] = /^(?:card|book|#)? ?([0-9]{1,6})$/i.exec(asciiDigits(text).trim()) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

function numbered(inPlay: CardsInPlay, number: number): Result<Card> {
  const card = inPlay(number);
  return card
    ? ok(card)
    : refuse('not-in-play', msg('Card {number, number} is not among the cards in play.', { number }));
}
