import {
  BALL_COUNTS,
  type BallCount,
  type Format,
  MAX_CALLED_WORDS,
  NUMBER_FORMATS,
  WORD_CARD_SIZES,
  wordFormat,
} from '../../../games/bingo/format.ts';
import { defaultPrizes, patternNames, readPattern } from '../../../games/bingo/patterns.ts';
import { DEFAULT_PLAYERS } from '../../../games/bingo/puzzle.ts';
import { tieWarning } from '../../../games/bingo/wording.ts';
import { DEFAULT_PACK } from '../../../words/packs.ts';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { Choice, NumberField, Select, Toggle } from '../../ui/fields.tsx';
import type { Forms, SettingsProps } from '../game-ui.ts';
import { optionSetter } from '../shared-fields.tsx';

const QUICK_BALLS = 25;
const KINDS = [...BALL_COUNTS.map((balls) => [balls, String(balls)] as const), ['words', 'Words'] as const];
const SIZES = [
  [undefined, 'To suit the list'] as const,
  ...WORD_CARD_SIZES.map((size) => [size, `${size} × ${size}`] as const),
];

function Settings(props: SettingsProps<'bingo'>) {
  const { setup, onChange } = props;
  const { options, words } = setup;
  const { balls = QUICK_BALLS, players, size } = options;
  const set = optionSetter(props);
  const ofWords = words && wordFormat(MAX_CALLED_WORDS, size);
  const format = ofWords?.ok ? ofWords.value : NUMBER_FORMATS[balls];
  const pattern = typeof options.pattern === 'string' ? options.pattern : undefined;
  const titleOf = (text: string) => patternTitle(format, text);

  function chooseKind(kind: BallCount | 'words') {
    onChange(
      kind === 'words'
        ? { options: { players }, words: { pack: DEFAULT_PACK } }
        : { options: { players, balls: kind } },
    );
  }

  return (
    <>
      <Choice<BallCount | 'words'>
        label="Balls"
        value={words ? 'words' : balls}
        options={KINDS}
        onChange={chooseKind}
      />
      {words && (
        <>
          <WordSourceField value={words} onChange={(chosen) => onChange({ ...setup, words: chosen })} />
          <Select
            label="Card size"
            value={size}
            options={SIZES}
            onChange={(chosen) => set({ size: chosen, pattern: undefined })}
          />
          <Toggle
            label="Call by clue"
            value={options.callBy === 'clue'}
            onChange={(byClue) => set({ callBy: byClue ? 'clue' : undefined })}
          />
        </>
      )}
      <div class="fields">
        <NumberField
          label="Cards"
          placeholder={DEFAULT_PLAYERS}
          value={players}
          onChange={(count) => set({ players: count })}
        />
        <Select<string | undefined>
          label="Play for"
          note={tieWarning(format, pattern ? [pattern] : defaultPrizes(format))}
          value={pattern}
          options={[
            [undefined, `The usual: ${defaultPrizes(format).map(titleOf).join(', then ')}`],
            ...patternNames(format).map((name) => [name, titleOf(name)] as const),
          ]}
          onChange={(chosen) => set({ pattern: chosen })}
        />
      </div>
    </>
  );
}

function patternTitle(format: Format, text: string): string {
  const pattern = readPattern(format, text);
  return pattern.ok ? pattern.value.title : text;
}

export default { Settings } satisfies Forms<'bingo'>;
