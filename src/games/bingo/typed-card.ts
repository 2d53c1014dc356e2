import { type Outcome, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { type Message, msg } from '../../i18n/messages.ts';
import { type Format, freeCellIndex, laneOf, laneRange, NUMBERS_IN_TICKET_ROW } from './format.ts';
import { ballsInRow, typedRows } from './typed-layout.ts';

/** Refuses a typed card that breaks its format's rules, and says how. */
export function checkTypedCard(format: Format, text: string): Outcome {
  const { kind } = format;
  const bad = (cause: Message) =>
    refuse('bad-option', msg('The card {text} will not do: {cause}.', { text: quoted(text), cause }));
  const rows = typedRows(text);
  if (rows.length !== format.rows) {
    return bad(msg('a {kind}-ball card has {rows} rows between slashes', { kind, rows: format.rows }));
  }

  const layout: number[] = [];
  for (const [index, typed] of rows.entries()) {
    const row = index + 1;
    const foreign = typed.find((cell) => !/^(\*|[0-9]+)$/.test(cell));
    if (foreign !== undefined) return bad(msg('{text} is not a number', { text: quoted(foreign) }));
    const balls = ballsInRow(format, typed);
    if (balls.length !== format.columns)
      return bad(msg('row {row} needs {count} places', { row, count: format.columns }));
    if (kind === 90 && balls.filter(Boolean).length !== NUMBERS_IN_TICKET_ROW) {
      return bad(msg('row {row} needs 5 numbers, each in its own column', { row }));
    }
    for (const [column, ball] of balls.entries()) {
      const lane = laneOf(format, index, column);
      const { first, last } = laneRange(format, lane);
      if (layout.length === freeCellIndex(format)) {
        if (ball !== 0) return bad(msg('its centre is free, so write * there'));
      } else if (ball !== 0 || kind !== 90) {
        if (ball < first || ball > last) {
          return bad(
            kind === 25
              ? msg('row {row} of a 25-ball card holds {first} to {last}, not {ball}', {
                  row,
                  first,
                  last,
                  ball,
                })
              : msg('column {column} of a {kind}-ball card holds {first} to {last}, not {ball}', {
                  column: column + 1,
                  kind,
                  first,
                  last,
                  ball,
                }),
          );
        }
        if (layout.includes(ball)) return bad(msg('it has {ball} twice', { ball }));
      }
      layout.push(ball);
    }
  }
  return { ok: true };
}
