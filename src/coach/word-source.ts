// i18n-ignore-file: these names are values of the released `source` field. Sentences select on the kind.

/** Where the words that a solver reasons from come from. `letters` is any run of letters. */
export type SourceKind = 'list' | 'dictionary' | 'pack' | 'letters';

const NAMES = {
  list: 'the list in play',
  dictionary: 'the English dictionary',
  letters: 'every run of letters',
} as const;

/** The `source` of a hint or a count. A pack is named by its language. */
export function sourceName(kind: SourceKind, packTitle = ''): string {
  return kind === 'pack' ? `the ${packTitle} pack` : NAMES[kind];
}

export function sourceKind(name: string): SourceKind {
  return (['list', 'dictionary', 'letters'] as const).find((kind) => NAMES[kind] === name) ?? 'pack';
}
