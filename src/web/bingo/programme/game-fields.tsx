import { useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { COLOUR_TABLE, COLOURS } from '../../../games/bingo/colours.ts';
import type { Format, WordCardSize } from '../../../games/bingo/format.ts';
import { MAX_PRIZES } from '../../../games/bingo/puzzle.ts';
import { localize, t } from '../../../i18n/messages.ts';
import {
  cardsOfGame,
  type GameCards,
  openGame,
  plainPrize,
  withCards,
} from '../../../play/bingo/programme/editing.ts';
import type { PlannedGame, PlannedPrize } from '../../../play/bingo/programme/programme.ts';
import { localPack } from '../../../words/default-pack.ts';
import { BallsField, CardFaceField, CardSizeField } from '../../boards/bingo/format-fields.tsx';
import { loadWords, type WordSource } from '../../lists/word-source.ts';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { Button } from '../../ui/button.tsx';
import { Problem, Select, TextField } from '../../ui/fields.tsx';
import { PatternField } from '../patterns/pattern-field.tsx';
import { SkipField } from '../patterns/skip-field.tsx';
import { sourceOf } from './current-lists.ts';

interface GameFieldsProps {
  readonly game: PlannedGame;
  readonly onChange: (game: PlannedGame) => void;
}

export function GameFields({ game, onChange }: GameFieldsProps) {
  const { format } = openGame(game);
  const { prizes } = game;
  const set = (change: Partial<PlannedGame>) => onChange({ ...game, ...change });
  return (
    <>
      <CardFields {...{ game, onChange }} />
      <Select
        label={t('Colour')}
        value={game.colour}
        options={COLOURS.map((colour) => [colour, localize(COLOUR_TABLE[colour].name)] as const)}
        onChange={(colour) => set({ colour })}
      />
      {prizes.map((prize, index) => (
        <fieldset key={index} class="programme-prize">
          <legend>{t('Prize {number}', { number: index + 1 })}</legend>
          <PrizeRow {...{ format, prize }} onChange={(next) => set({ prizes: prizes.with(index, next) })} />
          {prizes.length > 1 && (
            <p>
              <Button look="quiet" onClick={() => set({ prizes: prizes.toSpliced(index, 1) })}>
                <u>{t('Remove prize {number}', { number: index + 1 })}</u>
              </Button>
            </p>
          )}
        </fieldset>
      ))}
      {prizes.length < MAX_PRIZES && (
        <p>
          <Button onClick={() => set({ prizes: [...prizes, plainPrize('full')] })}>
            {t('Add a later prize')}
          </Button>
        </p>
      )}
      <SkipField
        format={format}
        prizes={prizes.map(({ pattern }) => pattern)}
        value={!!game.skipUnused}
        onChange={(skipUnused) => set({ skipUnused })}
      />
    </>
  );
}

interface PrizeRowProps {
  readonly format: Format;
  readonly prize: PlannedPrize;
  readonly onChange: (prize: PlannedPrize) => void;
}

function PrizeRow({ format, prize, onChange }: PrizeRowProps) {
  const bind = (key: keyof PlannedPrize) => ({
    value: prize[key],
    onChange: (text: string) => onChange({ ...prize, [key]: text }),
  });
  return (
    <>
      <PatternField format={format} label={t('Play for')} {...bind('pattern')} />
      <div class="fields">
        <TextField label={t('Description')} placeholder={t('Optional')} {...bind('description')} />
        <TextField label={t('Sponsor')} placeholder={t('Optional')} {...bind('sponsor')} />
      </div>
    </>
  );
}

function CardFields(props: GameFieldsProps) {
  const { game, onChange } = props;
  const [refusal, setRefusal] = useState<Refusal>();
  // The game may be edited while a list loads.
  const latest = useRef(props);
  latest.current = props;
  const cards = cardsOfGame(game);
  const { words = [] } = game;

  function deal(next: GameCards) {
    const dealt = withCards(latest.current.game, next);
    setRefusal(dealt.ok ? undefined : dealt);
    if (dealt.ok) latest.current.onChange(dealt.value);
  }

  async function chooseList(source: WordSource) {
    const list = await loadWords(source);
    if (list.ok) deal({ ...list.value, source });
    else setRefusal(list);
  }

  const chooseKind = (kind: Format['kind']) =>
    kind === 'words' ? chooseList({ pack: localPack() }) : deal({ balls: kind });
  const chooseSize = (size: WordCardSize | undefined) => deal({ ...cards, size, free: undefined });
  const hasPictures = words.some(({ picture }) => picture);
  const callOptions = [
    ['word', t('Word')] as const,
    ...(words.some(({ clue }) => clue) ? [['clue', t('Clue')] as const] : []),
    ...(hasPictures ? [['picture', t('Picture')] as const] : []),
  ];
  return (
    <>
      <BallsField value={cards.balls ?? 'words'} onChange={chooseKind} />
      {game.words && <WordSourceField value={sourceOf(game) ?? { list: '' }} onChange={chooseList} />}
      {game.words && (
        <div class="fields">
          <CardSizeField value={cards.size} onChange={chooseSize} />
          {callOptions.length > 1 && (
            <Select<PlannedGame['callBy']>
              label={t('Call by')}
              value={game.callBy ?? 'word'}
              options={callOptions}
              onChange={(callBy) => onChange({ ...game, callBy: callBy === 'word' ? undefined : callBy })}
            />
          )}
          {hasPictures && (
            <CardFaceField value={game.show ?? 'both'} onChange={(show) => onChange({ ...game, show })} />
          )}
        </div>
      )}
      <Problem message={refusal && localize(refusal)} />
    </>
  );
}
