import { useMemo } from 'preact/hooks';
import { CATALOGUE } from '../../games/catalogue.ts';
import { describeUnusable } from '../../games/word-options.ts';
import { localize, t } from '../../i18n/messages.ts';
import { hashFor } from '../address.ts';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import type { NamedList } from './named-list.ts';
import { Report } from './paged.tsx';
import { useListWorker } from './use-list-worker.ts';
import type { Use } from './uses.ts';

const uses = (): (readonly [Use, title: string])[] => [
  ['hangman', CATALOGUE.hangman.title()],
  ['bulls', CATALOGUE.bulls.title()],
  ['bingo', CATALOGUE.bingo.title()],
  ['cards', t('Print bingo cards')],
];

interface PlayChoicesProps {
  readonly list: Pick<NamedList, 'entries' | 'lang'>;
  /** Gives the query that names the list, after saving it if need be; or nothing, to stay here. */
  readonly query: () => Promise<Record<string, string> | undefined>;
}

/** One tap from a list to each game, with the words that a game cannot use. */
export function PlayChoices({ list: { entries, lang }, query }: PlayChoicesProps) {
  const words = useMemo(() => ({ words: entries, lang }), [entries, lang]);
  const { output: fits, busy } = useListWorker('fit', words);

  const go = useSingleFlight(async (use: Use | 'host' | 'classes/new') => {
    const named = await query();
    if (named) location.hash = hashFor(use, named);
  });

  const describeFit = (use: Use) => {
    const left = fits?.[use].unusable.length;
    if (fits?.[use].problem) return t('Not with this list');
    if (left) return t('{count, number} of the words', { count: Math.max(entries.length - left, 0) });
    return fits ? t('All the words') : '…';
  };
  return (
    <div class="list-uses" aria-busy={busy}>
      <div class="list-games">
        {uses().map(([use, title]) => (
          <button
            type="button"
            key={use}
            class={use === 'cards' ? 'button' : 'button primary'}
            data-accent={use === 'cards' ? 'bingo' : use}
            disabled={!busy && Boolean(fits?.[use].problem)}
            onClick={() => go(use)}
          >
            {title} <small>{describeFit(use)}</small>
          </button>
        ))}
        <button type="button" class="button list-room" onClick={() => go('classes/new')}>
          {t('Set as homework')} <small>{t('A link for your class, marked for you')}</small>
        </button>
        <button type="button" class="button list-room" onClick={() => go('host')}>
          {t('Host a room')} <small>{t('Everyone plays on their own device')}</small>
        </button>
      </div>
      {uses().map(([use, title]) => {
        const { problem, unusable = [] } = fits?.[use] ?? {};
        if (!problem) {
          return (
            <Report
              key={use}
              summary={t('{game} leaves out {count, plural, one {# word} other {# words}}', {
                game: title,
                count: unusable.length,
              })}
              items={unusable}
              describe={describeUnusable}
            />
          );
        }
        return use === 'cards' ? null : (
          <p key={use} class="note">
            <b>{title}:</b> {localize(problem)}
          </p>
        );
      })}
    </div>
  );
}
