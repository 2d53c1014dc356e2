import { t } from '../../i18n/messages.ts';

/** One of an adversary's replies. */
export interface Dodge {
  /** The player's move, as the board shows it. */
  readonly move: string;
  /** How many secrets fitted before the reply, and after it. */
  readonly before: number;
  readonly after: number;
  /** The most that any reply would have left. */
  readonly most: number;
  /** A secret that fitted until this reply, and that would have rewarded the move most. */
  readonly dropped: string | undefined;
}

export function remainingAfter(start: number, dodges: readonly Dodge[]): number[] {
  return [start, ...dodges.map(({ after }) => after)];
}

/** A line for each reply in which the adversary had a choice. `name` words a move or a secret. */
export function describeDodges(dodges: readonly Dodge[], name = (text: string) => text): string[] {
  return dodges.flatMap(({ before, after, most, ...dodge }) => {
    if (dodge.dropped === undefined) return [];
    const [move, dropped] = [name(dodge.move), name(dodge.dropped)];
    const kept =
      dropped === move
        ? t(
            '{move} could have won, so the adversary ruled it out, and kept {after, number} of {before, number} secrets.',
            { move, after, before },
          )
        : t(
            '{move}: the adversary gave up {dropped}, and kept {after, number} of {before, number} secrets.',
            { move, dropped, after, before },
          );
    if (after === most) return kept;
    return `${kept} ${t('Another reply would have kept {most, number}, but been easier for you.', { most })}`;
  });
}
