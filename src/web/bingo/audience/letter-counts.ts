/** The style sheet sizes large text by these, so that it fits and its longest word stays whole. */
export function letterCounts(text: string): Record<'--letters' | '--word-letters', number> {
  const words = text.split(/[ -]/);
  return { '--letters': text.length, '--word-letters': Math.max(...words.map(({ length }) => length)) };
}
