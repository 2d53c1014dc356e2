import { readCommand } from '../../core/command.ts';
import { refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { WORDINGS } from '../../games/games.ts';
import { codeFor } from '../../games/open.ts';
import { shareText } from '../../play/statistics/share.ts';
import type { Canvas } from '../display/display.ts';
import { beside, stack, widest, wrap } from '../display/layout.ts';
import { gameFrame } from '../screens/screens.ts';
import { BINGO_COMMANDS } from './bingo-commands.ts';
import { COACH_COMMANDS } from './coach-commands.ts';
import type { ColonCommand, Reply } from './reply.ts';
import type { TerminalSession } from './terminal-session.ts';

export type { Reply };

const playing = ({ over }: TerminalSession) => !over;

/** Every command, by its name without the colon, in the order of the help. */
const COLON_COMMANDS: Readonly<Record<string, ColonCommand>> = {
  word: {
    argument: 'TEXT',
    help: 'guess the whole word; a wrong one costs a life',
    offered: (sitting) => sitting.game === 'hangman' && playing(sitting),
    prominent: true,
  },
  clue: {
    help: 'show the clue',
    offered: (sitting) => sitting.clueHidden && sitting.settings.showClue === 'request' && playing(sitting),
    prominent: true,
    run(sitting) {
      sitting.clueAsked = true;
      return { ok: true };
    },
  },
  ...COACH_COMMANDS,
  ...BINGO_COMMANDS,
  board: {
    help: 'show the whole board, however long',
    run: ({ game, scene }) => ({ ok: true, page: gameFrame(game, scene).body }),
  },
  challenge: {
    help: 'get a code that lets a friend play this puzzle',
    run({ session }) {
      const code = codeFor(session);
      const how = 'A friend can play this puzzle with this command, or paste its code into the app:';
      const page = ({ columns }: Canvas) => stack(wrap(how, columns), [`parlour play ${code}`]);
      return { ok: true, json: { challenge: code }, page };
    },
  },
  share: {
    help: 'show your result, with no spoilers',
    offered: ({ over }) => over,
    run: (sitting) => ({ ok: true, page: () => shareLines(sitting) }),
  },
  giveup: { help: 'end this game, and see any answer', offered: playing },
  help: {
    help: 'show the rules and these commands',
    run: (sitting) => ({
      ok: true,
      json: { commands: offeredCommands(sitting).map(({ usage }) => usage) },
      page: (canvas) => helpPage(sitting, canvas),
    }),
  },
  quit: { help: 'leave; an unfinished game is saved', run: () => ({ ok: true, leave: true }) },
};

export function shareLines({ game, scene, result }: TerminalSession): string[] {
  return result ? shareText(game, scene.view, result).split('\n') : [];
}

function offeredCommands(sitting: TerminalSession): (ColonCommand & { usage: string })[] {
  return Object.entries(COLON_COMMANDS)
    .filter(([, { offered }]) => offered?.(sitting) ?? true)
    .map(([name, command]) => ({ ...command, usage: `:${name} ${command.argument ?? ''}`.trim() }));
}

/** The commands to name under the board. */
export function prominentCommands(sitting: TerminalSession): string[] {
  return offeredCommands(sitting).flatMap(({ prominent, usage }) => (prominent ? usage : []));
}

function helpPage(sitting: TerminalSession, { columns, paint }: Canvas): string[] {
  const commands = offeredCommands(sitting);
  const indent = widest(commands.map(({ usage }) => usage));
  return stack(
    WORDINGS[sitting.game].rules().flatMap((rule) => wrap(rule, columns)),
    commands.flatMap(({ usage, help }) =>
      beside([[paint.bold(usage.padEnd(indent))], wrap(help, columns - indent - 2)]),
    ),
  );
}

/** Carries out one line of input: a command from the table, or else a move. */
export async function respond(sitting: TerminalSession, line: string): Promise<Reply> {
  const { name = '', argument = '' } = readCommand(line) ?? {};
  const command = Object.hasOwn(COLON_COMMANDS, name) ? COLON_COMMANDS[name] : undefined;
  if (command && argument !== '' && !command.argument) {
    return refuse('bad-command', `Type :${name} by itself, without ${quoted(argument)}.`);
  }
  if (command?.run && (command.offered?.(sitting) ?? true)) return command.run(sitting, argument);
  const outcome = sitting.play(line);
  if (outcome.ok || outcome.code !== 'unknown-command') return outcome;
  const cause = command ? `:${name} cannot be used here.` : outcome.message;
  return { ...outcome, message: `${cause} Type :help for the commands.` };
}
