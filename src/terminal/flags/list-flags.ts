// i18n-ignore-file: command help
import type { ListSettings } from '../../words/import/word-list.ts';
import { LEVELS, type Level } from '../../words/pack-file.ts';
import { choiceFlag, type Flag, flag, numberFlag } from './flag.ts';

export interface ListFlags extends ListSettings {
  readonly words?: string | undefined;
  readonly pack?: string | undefined;
  readonly level?: Level | undefined;
  readonly pictures?: boolean | undefined;
  readonly strict?: boolean | undefined;
}

function grouped(heading: string, flags: readonly Flag[]): Flag[] {
  return flags.map((make) => () => make().helpGroup(heading));
}

export const LANG_FLAG = flag(
  '--lang <code>',
  "the words' language, like es or fr (default: the list's, or en)",
);

export const PICTURES_FLAG = flag('--pictures', 'give each word the built-in picture of that name');

/** These override the reader's guesses. */
export const READING_FLAGS = grouped('If a list is misread:', [
  numberFlag('--start-row <n>', 'the row or line on which the words begin'),
  flag('--word-column <column>', "a header's name, a number from 1, or all"),
  flag('--clue-column <column>', "a header's name, a number from 1, or none"),
  flag(
    '--separator <text>',
    'what separates word and clue: any text, tab, comma, semicolon, space, line or none',
  ),
  flag('--encoding <name>', 'like utf-8 or windows-1252'),
  flag('--sheet <sheet>', "a sheet's name, or a number from 1"),
  flag('--header', 'the list starts with a header or title'),
  flag('--no-header', 'the list starts with a word'),
]);

/** For a command that takes words from a file or a pack. `loadWords` turns them into a game's options. */
export const LIST_FLAGS: readonly Flag[] = [
  ...grouped('Words:', [
    flag('--words <file>', 'your own list: text, CSV, a spreadsheet, a document, JSON, a playlist'),
    flag('--pack <name>', 'a built-in list (see parlour packs)'),
    choiceFlag('--level <level>', "only the pack's words of this level", LEVELS),
    LANG_FLAG,
    PICTURES_FLAG,
  ]),
  ...READING_FLAGS,
];

/** For the games that are played letter by letter. */
export const STRICT_FLAGS = grouped('Words:', [flag('--strict', 'count each accented letter as its own')]);
