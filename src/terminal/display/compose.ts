import { t } from '../../i18n/messages.ts';
import type { Canvas, Frame } from './display.ts';
import { fill, stack, wrap } from './layout.ts';
import { paintNotice } from './notices.ts';

/** The lines of a frame above its prompt. They and the prompt together fit the canvas. */
export function compose({ title, body, notices = [], keys = [] }: Frame, canvas: Canvas): string[] {
  const { columns, rows, paint } = canvas;
  const heading = wrap(title(paint), columns).slice(0, 1);
  const footer = [
    ...notices.flatMap((notice) => wrap(paintNotice(notice, paint), columns)),
    ...fill(keys, columns, '   ').slice(0, 1).map(paint.dim),
  ];
  const promptAndGaps = 3;
  const room = Math.max(1, rows - heading.length - footer.length - promptAndGaps);
  const board = body({ columns, rows: room, paint }).flatMap((line) => wrap(line, columns));
  const shown =
    board.length > room ? [...board.slice(0, room - 1), paint.dim(t('… (enlarge the window)'))] : board;
  const lines = stack(heading, shown, footer.length > 0 ? footer : ['']);
  return lines.flatMap((line) => wrap(line, columns)).slice(-Math.max(1, rows - 1));
}
