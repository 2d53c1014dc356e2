/** Which way a run of these letters reads. Blanks give the browser nothing to tell it by. */
export function directionOf(letters: readonly string[]): 'ltr' | 'rtl' {
  return /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u.test(letters[0] ?? '') ? 'rtl' : 'ltr';
}
