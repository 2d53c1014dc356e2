import type { HangmanView } from '../../../games/hangman/rules.ts';
import { answerByPlace, placesByWord } from '../../../games/hangman/spelling.ts';
import { isLetter, keyLabel } from '../../../words/alphabet.ts';
import { directionOf } from '../direction.ts';

// A longer word would shrink its letters past reading on a phone, so it wraps.
const MOST_IN_A_ROW = 13;
const FEWEST_IN_A_ROW = 8;

export function Word({ view, answer }: { view: HangmanView; answer: string | undefined }) {
  const { letters, lang } = view;
  const spelling = answerByPlace(view, answer);
  const words = placesByWord(view);
  const longest = Math.max(...words.map(({ length }) => length));
  const rowOfLongest = Math.ceil(longest / Math.ceil(longest / MOST_IN_A_ROW));
  // A long phrase gets smaller letters, so that it stays within about three rows.
  const across = Math.max(rowOfLongest, FEWEST_IN_A_ROW, Math.ceil(Math.sqrt(letters.length * 6.5)));
  const shown = (place: number) => letters[place] ?? spelling[place];
  const spoken = words.map((places) => places.map((place) => shown(place) ?? 'blank').join(', '));

  return (
    <div
      class="word"
      role="img"
      aria-label={`The word: ${spoken.join('; space; ')}`}
      dir={directionOf(view.keys)}
      lang={lang}
      style={{ '--across': across }}
    >
      {words.map((places) => (
        <span key={places[0]}>
          {places.map((place) => (
            <span key={place} class={`place ${lookOf(letters[place])}`}>
              {shown(place) && <b>{keyLabel(shown(place) ?? '', lang)}</b>}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

function lookOf(letter: string | null | undefined): string {
  if (!letter) return 'unfound';
  return isLetter(letter) ? 'found' : '';
}
