// i18n-ignore-file: command help
import { PRESET_IDS } from '../../games/bulls/presets.ts';
import type { GameId } from '../../games/catalogue.ts';
import { DIFFICULTIES, VARIANTS } from '../../games/variants.ts';
import { choiceFlag, type Flag, flag } from './flag.ts';

const ADVERSARY = 'adversary: the computer picks its secret as late as it can';
const LOGIC = 'logic: the clues are given, and one wrong move loses';

export const DIFFICULTY_FLAG = choiceFlag(
  '--difficulty <level>',
  'of a logic puzzle (default: easy)',
  DIFFICULTIES,
);
export const PRESET_FLAG = choiceFlag('--preset <name>', 'sets the length, symbols and repeats', PRESET_IDS);

/** The rule options that the plain games lack. */
export const VARIANT_FLAGS: Readonly<Record<GameId, readonly Flag[]>> = {
  hangman: [choiceFlag('--variant <name>', ADVERSARY, VARIANTS.hangman)],
  bulls: [
    PRESET_FLAG,
    flag('--hard', 'refuse a guess that earlier scores rule out'),
    choiceFlag('--variant <name>', `${ADVERSARY}; ${LOGIC}`, VARIANTS.bulls),
    DIFFICULTY_FLAG,
  ],
  ghosts: [choiceFlag('--variant <name>', LOGIC, VARIANTS.ghosts), DIFFICULTY_FLAG],
  bingo: [],
};
