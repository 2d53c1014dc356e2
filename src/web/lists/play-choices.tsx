import { useMemo } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import { describeUnusable } from '../../games/word-options.ts';
import { formatNumber } from '../../i18n/format.ts';
import { localize } from '../../i18n/messages.ts';
import { hashFor } from '../address.ts';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import type { NamedList } from './named-list.ts';
import { Report } from './paged.tsx';
import { useJob } from './use-job.ts';
import type { Use } from './uses.ts';

const USES: readonly (readonly [Use, title: string])[] = [
  ['hangman', CATALOGUE.hangman.title()],
  ['bulls', CATALOGUE.bulls.title()],
  ['bingo', CATALOGUE.bingo.title()],
  ['cards', 'Print bingo cards'],
];

interface PlayChoicesProps {
  readonly list: Pick<NamedList, 'entries' | 'lang'>;
  /** Gives the query that names the list, after keeping it if need be; or nothing, to stay here. */
  readonly query: () => Promise<Record<string, string> | undefined>;
}

/** One tap from a list to each game, with the words that a game cannot use. */
export function PlayChoices({ list: { entries, lang }, query }: PlayChoicesProps) {
  const words = useMemo(() => ({ words: entries, lang }), [entries, lang]);
  const { output: fits, busy } = useJob('fit', words);

  const go = useSingleFlight(async (use: Use | 'host') => {
    const named = await query();
    if (named) location.hash = hashFor(use, named);
  });

  const share = (use: Use) => {
    const left = fits?.[use].unusable.length;
    if (fits?.[use].problem) return 'Not with this list';
    return left
      ? `${formatNumber(Math.max(entries.length - left, 0))} of the words`
      : fits
        ? 'All the words'
        : '…';
  };
  return (
    <div class="list-uses" aria-busy={busy}>
      <div class="list-games">
        {USES.map(([use, title]) => (
          <button
            type="button"
            key={use}
            class={use === 'cards' ? 'button' : 'button primary'}
            data-accent={use === 'cards' ? 'bingo' : use}
            disabled={!busy && Boolean(fits?.[use].problem)}
            onClick={() => go(use)}
          >
            {title} <small>{share(use)}</small>
          </button>
        ))}
      </div>
      <button type="button" class="button list-room" onClick={() => go('host')}>
        Host a room <small>Everyone plays on their own device</small>
      </button>
      {USES.map(([use, title]) => {
        const { problem, unusable = [] } = fits?.[use] ?? {};
        if (!problem) {
          return (
            <Report
              key={use}
              summary={`${title} leaves out ${counted(unusable.length, 'word')}`}
              name={`words that ${title} leaves out`}
              items={unusable}
              tell={(word) => localize(describeUnusable(word))}
            />
          );
        }
        return use === 'cards' ? null : (
          <p key={use} class="note">
            <b>{title}:</b> {problem}
          </p>
        );
      })}
    </div>
  );
}
