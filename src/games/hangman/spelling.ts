import { characters, keysFor } from '../../words/letters.ts';
import type { HangmanView } from './rules.ts';

/** The answer with an item for each of the view's places. A letter like œ takes two. */
export function answerByPlace(view: HangmanView, answer = ''): string[] {
  return characters(answer).flatMap((character) => {
    const keys = keysFor(character, view);
    return keys.length > 1 ? keys : character;
  });
}

/** The places of each word of the secret, counted from 0. */
export function placesByWord({ letters }: HangmanView): number[][] {
  const words: number[][] = [[]];
  for (const [place, letter] of letters.entries()) {
    if (letter === ' ') words.push([]);
    else words.at(-1)?.push(place);
  }
  return words;
}
