import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { symbolsFor } from '../../games/bulls/code.ts';
import { readTile, tileName } from '../../games/ghosts/board.ts';
import { msg, t } from '../../i18n/messages.ts';
import { characters } from '../../words/alphabet.ts';
import type { PencilMark } from '../screens/screen.ts';
import type { ColonCommand } from './reply.ts';
import type { TerminalSession } from './terminal-session.ts';

/** The symbols or tiles that a command names. */
function readItems(terminal: TerminalSession, text: string): Result<string[]> {
  const code = terminal.as('bulls')?.view;
  const size = terminal.as('ghosts')?.view.tiles.length ?? 0;
  const items: string[] = [];
  for (const typed of code ? characters(text.replace(/\s/g, '')) : (text.match(/[^\s,،]+/g) ?? [])) {
    if (code) {
      const symbols = symbolsFor(typed, code);
      if (symbols.length === 0) {
        return refuse(
          'foreign-symbol',
          msg('{typed} is not one of {symbols}.', { typed: quoted(typed), symbols: code.symbols.join('') }),
        );
      }
      items.push(...symbols);
    } else {
      const tile = readTile(typed, size);
      if (!tile.ok) return tile;
      items.push(tileName(tile.value));
    }
  }
  return items.length > 0
    ? ok(items)
    : refuse('bad-command', msg('Name the symbols or tiles after the command.'));
}

function pencilCommand(mark: PencilMark | undefined, help: () => string): ColonCommand {
  return {
    argument: msg('ITEMS', {}, 'after a command: symbols or tiles'),
    help,
    offered: ({ game, over }) => (game === 'bulls' || game === 'ghosts') && !over,
    run(terminal, argument) {
      const items = readItems(terminal, argument);
      if (!items.ok) return items;
      const others = Object.entries(terminal.pencil).filter(([item]) => !items.value.includes(item));
      terminal.pencil = Object.fromEntries([
        ...others,
        ...(mark ? items.value.map((item) => [item, mark]) : []),
      ]);
      terminal.save();
      return { ok: true };
    },
  };
}

/** Notes for the player alone. They are no moves, and count as no hint. */
export const PENCIL_COMMANDS: Readonly<Record<string, ColonCommand>> = {
  out: pencilCommand('out', () => t('cross out symbols or tiles, as a note')),
  in: pencilCommand('in', () => t('confirm symbols, or flag tiles, as a note')),
  erase: pencilCommand(undefined, () => t('remove your notes on them')),
};
