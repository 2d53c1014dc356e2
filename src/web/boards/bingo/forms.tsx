import { tieWarning } from '../../../games/bingo/card-wording.ts';
import { type Format, MAX_CALLED_WORDS, NUMBER_FORMATS, wordFormat } from '../../../games/bingo/format.ts';
import { defaultPrizes } from '../../../games/bingo/patterns.ts';
import { DEFAULT_PLAYERS, QUICK_GAME_BALLS } from '../../../games/bingo/puzzle.ts';
import { describePrizeOrder } from '../../../games/bingo/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { localPack } from '../../../words/default-pack.ts';
import { PatternField } from '../../bingo/patterns/pattern-field.tsx';
import { SkipField } from '../../bingo/patterns/skip-field.tsx';
import { loadWords } from '../../lists/word-source.ts';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { NumberField, Toggle } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/loaded.tsx';
import type { Forms, SettingsProps } from '../game-ui.ts';
import { optionSetter } from '../shared-fields.tsx';
import { BallsField, CardFaceField, CardSizeField } from './format-fields.tsx';

function Settings(props: SettingsProps<'bingo'>) {
  const { settings, onChange } = props;
  const { options, words } = settings;
  const { balls = QUICK_GAME_BALLS, players, size, claims } = options;
  const set = optionSetter(props);
  const list = useLoaded(async () => words && loadWords(words), [JSON.stringify(words)]).value;
  const ofWords = words && wordFormat(list?.ok ? list.value.words.length : MAX_CALLED_WORDS, size);
  const format = ofWords?.ok ? ofWords.value : NUMBER_FORMATS[balls];
  const pattern = typeof options.pattern === 'string' ? options.pattern : undefined;
  const isByClue = options.callBy === 'clue';
  const hasPictures = !!list?.ok && list.value.words.some(({ picture }) => picture);
  const isByPicture = options.callBy === 'picture';
  const isTapped = isByClue || isByPicture || claims === 'open';
  const cards = players ?? (isTapped ? 1 : DEFAULT_PLAYERS);
  const prizes = pattern ? [pattern] : defaultPrizes(format);
  const warning = cards > 1 && tieWarning(format, prizes);

  function chooseKind(kind: Format['kind']) {
    onChange(
      kind === 'words'
        ? { options: { players, claims }, words: { pack: localPack() } }
        : { options: { players, claims, balls: kind } },
    );
  }

  return (
    <>
      <BallsField value={words ? 'words' : balls} onChange={chooseKind} />
      {words && (
        <>
          <WordSourceField value={words} onChange={(chosen) => onChange({ ...settings, words: chosen })} />
          <CardSizeField value={size} onChange={(chosen) => set({ size: chosen, pattern: undefined })} />
          <Toggle
            label={t('Call by clue')}
            note={t('You find and tap each word.')}
            value={isByClue}
            onChange={(isOn) => set({ callBy: isOn ? 'clue' : undefined })}
          />
          {(hasPictures || isByPicture) && (
            <Toggle
              label={t('Call by picture')}
              value={isByPicture}
              onChange={(isOn) => set({ callBy: isOn ? 'picture' : undefined })}
            />
          )}
          {hasPictures && <CardFaceField value={options.show} onChange={(show) => set({ show })} />}
        </>
      )}
      {!isByClue && !isByPicture && (
        <Toggle
          label={t('Mark the cards by tapping')}
          value={isTapped}
          onChange={(isOn) => set({ claims: isOn ? 'open' : undefined })}
        />
      )}
      <NumberField
        label={t('Cards')}
        placeholder={cards}
        value={players}
        onChange={(count) => set({ players: count })}
      />
      <PatternField
        format={format}
        label={t('Play for')}
        emptyLabel={t('The usual', {}, 'the default prizes')}
        value={pattern ?? ''}
        onChange={(chosen) => set({ pattern: chosen || undefined })}
      />
      {!pattern && (
        <p class="note">{t('The usual: {prizes}', { prizes: describePrizeOrder(defaultPrizes(format)) })}</p>
      )}
      {warning && <p class="note">{warning}</p>}
      <SkipField
        {...{ format, prizes }}
        value={options.skipUnused}
        onChange={(isOn) => set({ skipUnused: isOn || undefined })}
      />
    </>
  );
}

export default { Settings } satisfies Forms<'bingo'>;
