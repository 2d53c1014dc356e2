import { tieWarning } from '../../../games/bingo/card-wording.ts';
import { type Format, MAX_CALLED_WORDS, NUMBER_FORMATS, wordFormat } from '../../../games/bingo/format.ts';
import { defaultPrizes, patternNames, patternTitle } from '../../../games/bingo/patterns.ts';
import { DEFAULT_PLAYERS, QUICK_GAME_BALLS } from '../../../games/bingo/puzzle.ts';
import { describePrizeOrder } from '../../../games/bingo/wording.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { DEFAULT_PACK } from '../../../words/packs.ts';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { NumberField, Select, Toggle } from '../../ui/fields.tsx';
import type { Forms, SettingsProps } from '../game-ui.ts';
import { optionSetter } from '../shared-fields.tsx';
import { BallsField, CardSizeField } from './format-fields.tsx';

function Settings(props: SettingsProps<'bingo'>) {
  const { settings: setup, onChange } = props;
  const { options, words } = setup;
  const { balls = QUICK_GAME_BALLS, players, size, claims } = options;
  const set = optionSetter(props);
  const ofWords = words && wordFormat(MAX_CALLED_WORDS, size);
  const format = ofWords?.ok ? ofWords.value : NUMBER_FORMATS[balls];
  const pattern = typeof options.pattern === 'string' ? options.pattern : undefined;
  const isByClue = options.callBy === 'clue';
  const isTapped = isByClue || claims === 'open';
  const cards = players ?? (isTapped ? 1 : DEFAULT_PLAYERS);

  function chooseKind(kind: Format['kind']) {
    onChange(
      kind === 'words'
        ? { options: { players, claims }, words: { pack: DEFAULT_PACK } }
        : { options: { players, claims, balls: kind } },
    );
  }

  return (
    <>
      <BallsField value={words ? 'words' : balls} onChange={chooseKind} />
      {words && (
        <>
          <WordSourceField value={words} onChange={(chosen) => onChange({ ...setup, words: chosen })} />
          <CardSizeField value={size} onChange={(chosen) => set({ size: chosen, pattern: undefined })} />
          <Toggle
            label={t('Call by clue')}
            note={t('You find and tap each word.')}
            value={isByClue}
            onChange={(isOn) => set({ callBy: isOn ? 'clue' : undefined })}
          />
        </>
      )}
      {!isByClue && (
        <Toggle
          label={t('Mark the cards by tapping')}
          value={isTapped}
          onChange={(isOn) => set({ claims: isOn ? 'open' : undefined })}
        />
      )}
      <div class="fields">
        <NumberField
          label={t('Cards')}
          placeholder={cards}
          value={players}
          onChange={(count) => set({ players: count })}
        />
        <Select<string | undefined>
          label={t('Play for')}
          note={cards > 1 ? tieWarning(format, pattern ? [pattern] : defaultPrizes(format)) : undefined}
          value={pattern}
          options={[
            [undefined, t('The usual: {prizes}', { prizes: describePrizeOrder(defaultPrizes(format)) })],
            ...patternNames(format).map((name) => [name, localize(patternTitle(name))] as const),
          ]}
          onChange={(chosen) => set({ pattern: chosen })}
        />
      </div>
    </>
  );
}

export default { Settings } satisfies Forms<'bingo'>;
