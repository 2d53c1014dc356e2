import { nameCode } from '../../../games/bulls/peg-names.ts';
import { pegsOf } from '../../../games/bulls/presets.ts';
import { t } from '../../../i18n/messages.ts';
import { Peg } from '../../boards/bulls/peg.tsx';
import { labelOf } from '../../boards/bulls/symbol-label.ts';
import type { BoardProps } from '../../boards/game-ui.ts';
import type { PlayProps } from '../play-props.ts';
import { isPencilOn, toggleMark } from './pencil.ts';

export function extendBulls(board: BoardProps<'bulls'>, play: PlayProps<'bulls'>): BoardProps<'bulls'> {
  const { view, status, draft, preferences } = board;
  const pegs = pegsOf(view.symbols);
  const marks = status === 'playing' ? draft.get().marks : undefined;

  function face(symbol: string, isKey?: boolean) {
    const [peg, mark] = [pegs?.[symbol], marks?.[symbol]];
    const label = preferences.earlyReader ? symbol : labelOf(symbol, view);
    const content = peg ? <Peg symbol={symbol} peg={peg} /> : label;
    if (!mark) return content;
    return (
      <span class="pencilled" data-mark={mark}>
        {content}
        {isKey && (
          <span class="visually-hidden">
            {' '}
            {mark === 'out' ? t('crossed out', {}, 'a symbol') : t('confirmed', {}, 'a symbol')}
          </span>
        )}
      </span>
    );
  }
  const mark = (symbol: string) => toggleMark(draft, symbol);
  const name = (symbol: string) => nameCode(labelOf(symbol, view), view.symbols);
  return { ...board, extras: { face, name, ...(isPencilOn(board, play) && { mark }) } };
}
