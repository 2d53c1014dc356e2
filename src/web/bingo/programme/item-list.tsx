import { useState } from 'preact/hooks';
import { describePrizeOrder } from '../../../games/bingo/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { anotherGame, moveItem } from '../../../play/bingo/programme/editing.ts';
import { gameTitle } from '../../../play/bingo/programme/labels.ts';
import {
  gameNumber,
  gamesOf,
  MAX_ITEMS,
  newId,
  type Programme,
  type ProgrammeItem,
} from '../../../play/bingo/programme/programme.ts';
import { formatMinutes, type Timetable } from '../../../play/bingo/programme/timetable.ts';
import { describeCards } from '../../../play/bingo/programme/wording.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { LineDrawing } from '../../ui/icon.tsx';
import { GameChip } from '../audience/game-chip.tsx';
import { GameFields } from './game-fields.tsx';

const INTERVAL_MINUTES = 15;

interface ItemListProps {
  readonly programme: Programme;
  readonly timetable: Timetable | undefined;
  /** When it changes, the open game's fields are drawn afresh. */
  readonly fieldsKey: number;
  readonly onChange: (programme: Programme) => void;
}

/** The games and intervals in order. One at a time is open for editing. */
export function ItemList({ programme, timetable, fieldsKey, onChange }: ItemListProps) {
  const { items } = programme;
  const [openId, setOpenId] = useState<string>();
  const setItems = (next: ProgrammeItem[]) => onChange({ ...programme, items: next });
  const games = gamesOf(programme);
  const lastGame = games.at(-1);
  const isFull = items.length >= MAX_ITEMS;

  function insert(index: number, item: ProgrammeItem) {
    setItems(items.toSpliced(index, 0, item));
    setOpenId(item.id);
  }

  async function remove(item: ProgrammeItem) {
    const hasText =
      item.kind === 'game' && item.prizes.some(({ description, sponsor }) => description || sponsor);
    const question = {
      title: t('Remove game {number}?', { number: gameNumber(programme, item) }),
      detail: t('Its prizes and sponsors are removed with it.'),
      yes: t('Remove'),
      no: t('Cancel'),
    };
    if (!hasText || (await askToConfirm(question))) setItems(items.filter((other) => other !== item));
  }

  function row(item: ProgrammeItem, index: number) {
    const number = gameNumber(programme, item);
    const name = item.kind === 'game' ? gameTitle(number, item.colour) : t('Interval');
    const minutes = item.kind === 'game' ? timetable?.slots[index]?.minutes : item.minutes;
    const isOpen = item.id === openId;
    const replace = (next: ProgrammeItem) => setItems(items.with(index, next));
    const mover = (step: number, label: string, path: string) => (
      <Button
        look="quiet"
        disabled={!items[index + step]}
        onClick={() => onChange(moveItem(programme, index, index + step))}
      >
        <LineDrawing path={path} />
        <span class="visually-hidden">{label}</span>
      </Button>
    );
    return (
      <li key={item.id} class="panel">
        <div class="programme-item">
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => setOpenId(isOpen ? undefined : item.id)}
          >
            {item.kind === 'game' ? <GameChip number={number} colour={item.colour} /> : <b>{name}</b>}{' '}
            <span>
              {[item.kind === 'game' && describeCards(item), minutes && formatMinutes(minutes)]
                .filter(Boolean)
                .join(' · ')}
            </span>{' '}
            <u>{isOpen ? t('Done') : t('Edit')}</u>{' '}
            {item.kind === 'game' && (
              <small class="note">{describePrizeOrder(item.prizes.map(({ pattern }) => pattern))}</small>
            )}
          </button>
          {mover(-1, t('Move up: {name}', { name }), 'M6 15l6-6 6 6')}
          {mover(1, t('Move down: {name}', { name }), 'M6 9l6 6 6-6')}
        </div>
        {isOpen && (
          <div class="stack">
            {item.kind === 'game' ? (
              <GameFields key={fieldsKey} game={item} onChange={replace} />
            ) : (
              <NumberField
                label={t('Minutes')}
                value={item.minutes || undefined}
                onChange={(typed = 0) => replace({ ...item, minutes: typed })}
              />
            )}
            <div class="row">
              {item.kind === 'game' && (
                <Button disabled={isFull} onClick={() => insert(index + 1, anotherGame(programme, item))}>
                  {t('Copy this game')}
                </Button>
              )}
              <Button disabled={item.kind === 'game' && games.length === 1} onClick={() => remove(item)}>
                {item.kind === 'game' ? t('Remove this game') : t('Remove this interval')}
              </Button>
            </div>
          </div>
        )}
      </li>
    );
  }

  return (
    <>
      <ol class="programme-items" aria-label={t('Running order')}>
        {items.map(row)}
      </ol>
      <div class="row">
        <Button
          disabled={isFull}
          onClick={() => lastGame && insert(items.length, anotherGame(programme, lastGame))}
        >
          {t('Add a game')}
        </Button>
        <Button
          disabled={isFull}
          onClick={() => insert(items.length, { kind: 'interval', id: newId(), minutes: INTERVAL_MINUTES })}
        >
          {t('Add an interval')}
        </Button>
      </div>
    </>
  );
}
