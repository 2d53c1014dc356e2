import type { Host } from '../../../client/host.ts';
import type { Result } from '../../../core/result.ts';
import type { Card } from '../../../games/bingo/card.ts';
import { findCard } from '../../../games/bingo/find-card.ts';
import { openSeries } from '../../../games/bingo/series.ts';
import { CardChecker } from '../../bingo/caller/card-checker.tsx';
import { type CardChoice, useChosenCards } from '../../bingo/cards/card-choice.ts';
import { tableOf } from '../room-table.ts';

interface CheckDialogProps {
  readonly host: Host<'bingo'>;
  /** It names the words, without which a word card cannot be drawn. */
  readonly choice: CardChoice;
  readonly onClose: () => void;
}

/** For a paper card, or for that of a phone that has gone flat. The server judges the claim again. */
export function CheckDialog({ host, choice, onClose }: CheckDialogProps) {
  const chosen = useChosenCards(choice);

  function lookUp(typed: string): Result<Card> {
    if (chosen?.ok === false) return chosen;
    const { series: id, paper = 0 } = host.room.hall ?? {};
    const series = openSeries({ series: id ?? '', words: chosen?.value.options.words }, 0);
    if (!series.ok) return series;
    const last = host.players.reduce((most, { cards }) => Math.max(most, ...cards), paper);
    return findCard(
      (number) => (number >= 1 && number <= last ? series.value.card(number) : undefined),
      typed,
    );
  }

  return (
    <CardChecker
      label="Card number or ID"
      lookUp={lookUp}
      table={tableOf(host)}
      play={(move) => host.play(move)}
      onClose={onClose}
    >
      <p class="note">Check every claim before you give the prize: a tie is shared.</p>
    </CardChecker>
  );
}
