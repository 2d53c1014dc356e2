import { describe, expect, it } from 'vitest';
import { dealSession } from '../../../src/core/session.ts';
import { bingo } from '../../../src/games/bingo/rules.ts';
import { concealAnswers } from '../../../src/games/bingo/view.ts';
import { callText } from '../../../src/games/bingo/wording.ts';
import { play, series, someWords, start } from './playing.ts';

const pictureOf = (word) => `1000000${word.at(-1)}`;
const words = someWords(9).map((word) => ({
  word,
  picture: pictureOf(word),
  ...(word === 'word1' && { clue: 'The first' }),
}));

describe('picture bingo', () => {
  it('deals the same cards, with the same IDs, as the words alone', () => {
    expect(series({ words }).card(5)).toEqual(series({ words: someWords(9) }).card(5));
  });

  it("gives each square its word's picture, unless the cards show words only", () => {
    const { cells, pictures } = start({ words }).hand(1);
    expect(pictures).toEqual(cells.map((row) => row.map(pictureOf)));
    expect(start({ words, show: 'words' }).hand(1)).not.toHaveProperty('pictures');
  });

  it('tells players the picture and its clue, and never its word', () => {
    const view = concealAnswers(play(start({ words, callBy: 'picture' }), 'word1', 'word2').view);
    expect(view.pictures).toEqual(['10000001', '10000002']);
    expect([callText(view, 0), callText(view, 1)]).toEqual(['The first', 'a picture']);
    expect(JSON.stringify(view)).not.toMatch(/word\d/);
  });

  it('calls a word that has no picture by its word', () => {
    const { view } = play(start({ words: [...words, 'plain'], callBy: 'picture' }), 'plain');
    expect([view.pictures, callText(view)]).toEqual([[null], 'plain']);
  });

  it('does not answer a clue with its picture', () => {
    expect(play(start({ words, callBy: 'clue' }), 'word1').view).not.toHaveProperty('pictures');
  });

  it('needs pictures to call by picture', () => {
    expect(dealSession(bingo, { words: someWords(9), callBy: 'picture' }).message).toContain('with pictures');
  });
});
