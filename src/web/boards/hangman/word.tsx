import type { ComponentChildren } from 'preact';
import type { HangmanView } from '../../../games/hangman/rules.ts';
import { answerByPlace, placesByWord } from '../../../games/hangman/spelling.ts';
import { t } from '../../../i18n/messages.ts';
import { isLetter, keyLabel } from '../../../words/letters.ts';
import { directionOf } from '../direction.ts';

// A longer word would shrink its letters past reading on a phone, so it wraps.
const MAX_ROW_LENGTH = 13;
const MIN_ROW_LENGTH = 8;

export type LetterFace = (letter: string) => ComponentChildren;

interface WordProps {
  readonly view: HangmanView;
  readonly answer: string | undefined;
  /** Capitals by default. */
  readonly face?: LetterFace;
}

export function Word({ view, answer, face = (letter) => keyLabel(letter, view.lang) }: WordProps) {
  const { letters, lang } = view;
  const spelling = answerByPlace(view, answer);
  const words = placesByWord(view);
  const longest = Math.max(...words.map(({ length }) => length));
  const rowOfLongest = Math.ceil(longest / Math.ceil(longest / MAX_ROW_LENGTH));
  // A long phrase gets smaller letters, so that it stays within about three rows.
  const across = Math.max(rowOfLongest, MIN_ROW_LENGTH, Math.ceil(Math.sqrt(letters.length * 6.5)));
  const shown = (place: number) => letters[place] ?? spelling[place];
  const spoken = words.map((places) =>
    places.map((place) => shown(place) ?? t('blank', {}, 'letter')).join(', '),
  );

  const dir = directionOf(view.keys);
  // Arabic letters change shape when they join, so a row of single letters is not yet a word.
  const isJoined = dir === 'rtl' && !letters.includes(null);

  return (
    <div
      class="word"
      role="img"
      aria-label={t('The word: {letters}', {
        letters: spoken.join(`; ${t('space', {}, 'between words')}; `),
      })}
      dir={dir}
      lang={lang}
      style={{ '--across': across }}
    >
      {isJoined ? (
        <b class="joined">{letters.join('')}</b>
      ) : (
        words.map((places) => (
          <span key={places[0]}>
            {places.map((place) => (
              <span key={place} class={`place ${classOf(letters[place])}`}>
                {shown(place) && <b>{face(shown(place) ?? '')}</b>}
              </span>
            ))}
          </span>
        ))
      )}
    </div>
  );
}

function classOf(letter: string | null | undefined): string {
  if (!letter) return 'unfound';
  return isLetter(letter) ? 'found' : '';
}
