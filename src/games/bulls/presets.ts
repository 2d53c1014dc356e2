import { t } from '../../i18n/messages.ts';

interface CodeShape {
  readonly length: number;
  readonly symbols: string;
  readonly repeats: boolean;
}

/** How a board draws a symbol. The shape alone tells pegs apart, for players who cannot see the colour. */
export interface Peg {
  readonly colour: 'red' | 'green' | 'blue' | 'yellow' | 'orange' | 'purple';
  readonly shape: 'circle' | 'triangle' | 'square' | 'star' | 'diamond' | 'cross';
  name(): string;
}

// A move is text, so each peg is typed and saved as a letter.
const PEGS: Readonly<Record<string, Peg>> = {
  R: { colour: 'red', shape: 'circle', name: () => t('Red circle') },
  G: { colour: 'green', shape: 'triangle', name: () => t('Green triangle') },
  B: { colour: 'blue', shape: 'square', name: () => t('Blue square') },
  Y: { colour: 'yellow', shape: 'star', name: () => t('Yellow star') },
  O: { colour: 'orange', shape: 'diamond', name: () => t('Orange diamond') },
  P: { colour: 'purple', shape: 'cross', name: () => t('Purple cross') },
};
const PEG_SYMBOLS = Object.keys(PEGS).join('');

export const PRESET_IDS = ['classic', 'beginner', 'no-zero', 'mastermind', 'expert'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export const PRESETS: Readonly<Record<PresetId, { name(): string; readonly options: CodeShape }>> = {
  classic: {
    name: () => t('Classic: 4 digits'),
    options: { length: 4, symbols: '0123456789', repeats: false },
  },
  beginner: {
    name: () => t('Beginner: 3 digits from 1 to 6'),
    options: { length: 3, symbols: '123456', repeats: false },
  },
  'no-zero': {
    name: () => t('No zero: 4 digits from 1 to 9'),
    options: { length: 4, symbols: '123456789', repeats: false },
  },
  mastermind: {
    name: () => t('Mastermind: 4 coloured pegs'),
    options: { length: 4, symbols: PEG_SYMBOLS, repeats: true },
  },
  expert: {
    name: () => t('Expert: 5 digits'),
    options: { length: 5, symbols: '0123456789', repeats: false },
  },
};

/** The pegs by symbol, if these are the symbols of the Mastermind preset. */
export function pegsOf(symbols: string | readonly string[]): Readonly<Record<string, Peg>> | undefined {
  return [...symbols].join('') === PEG_SYMBOLS ? PEGS : undefined;
}

/** The preset that a game's options or view match, if any. */
export function presetOf(shape: {
  readonly length?: number | undefined;
  readonly symbols?: string | readonly string[] | undefined;
  readonly repeats?: boolean | undefined;
}): PresetId | undefined {
  const classic = PRESETS.classic.options;
  const { length = classic.length, symbols = classic.symbols, repeats = classic.repeats } = shape;
  return PRESET_IDS.find((id) => {
    const { options } = PRESETS[id];
    return (
      options.length === length && options.symbols === [...symbols].join('') && options.repeats === repeats
    );
  });
}
