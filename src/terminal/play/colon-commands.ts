import { readCommand } from '../../core/command.ts';
import { reasonOf, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { localize, msg, t } from '../../i18n/messages.ts';
import { shareText } from '../../play/statistics/share.ts';
import type { Canvas } from '../display/display.ts';
import { beside, padEnd, stack, widest, wrap } from '../display/layout.ts';
import { gameFrame } from '../screens/screens.ts';
import { BINGO_COMMANDS } from './bingo-commands.ts';
import { COACH_COMMANDS } from './coach-commands.ts';
import { challengeFor } from './code-transfer.ts';
import { PENCIL_COMMANDS } from './pencil-commands.ts';
import type { ColonCommand, Reply } from './reply.ts';
import { wordingOf } from './rules.ts';
import type { TerminalSession } from './terminal-session.ts';

const playing = ({ over }: TerminalSession) => !over;

/** Every command, by its name without the colon, in the order of the help. */
const COLON_COMMANDS: Readonly<Record<string, ColonCommand>> = {
  word: {
    argument: msg('TEXT', {}, 'after a command'),
    help: () => t('guess the whole word; a wrong one costs a life'),
    game: 'hangman',
    offered: playing,
    prominent: true,
  },
  clue: {
    help: () => t('show the clue'),
    offered: (terminal) =>
      terminal.clueHidden && terminal.settings.showClue === 'request' && playing(terminal),
    prominent: true,
    run(terminal) {
      terminal.clueShown = true;
      terminal.save();
      return { ok: true };
    },
  },
  ...COACH_COMMANDS,
  ...PENCIL_COMMANDS,
  ...BINGO_COMMANDS,
  board: {
    help: () => t('show the whole board, however long'),
    run: ({ game, scene }) => ({ ok: true, page: gameFrame(game, { ...scene, full: true }).body }),
  },
  challenge: {
    help: () => t('get a code that lets a friend play this puzzle'),
    run(terminal) {
      const challenge = challengeFor(terminal);
      if (!challenge.ok) return challenge;
      const { code, fitsCommand } = challenge.value;
      const how = fitsCommand
        ? t('A friend can play this puzzle with this command, or paste its code into the app:')
        : t(
            'Save this code in a file. A friend plays it with "parlour play FILE", or pastes it into the app:',
          );
      const line = fitsCommand ? ['parlour', 'play', code].join(' ') : code;
      return {
        ok: true,
        json: { challenge: code },
        page: ({ columns }) => stack(wrap(how, columns), [line]),
      };
    },
  },
  share: {
    help: () => t('show your result, with no spoilers'),
    offered: ({ over }) => over,
    run: (terminal) => ({ ok: true, page: () => shareLines(terminal) }),
  },
  giveup: { help: () => t('end this game, and see any answer'), offered: playing },
  help: {
    help: () => t('show the rules and these commands'),
    run: (terminal) => ({
      ok: true,
      json: { commands: offeredCommands(terminal).map(({ usage }) => usage) },
      page: (canvas) => helpPage(terminal, canvas),
    }),
  },
  quit: { help: () => t('leave; an unfinished game is saved'), run: () => ({ ok: true, leave: true }) },
};

export function shareLines(terminal: TerminalSession): string[] {
  const { game, scene, session, result, settings, clueShown } = terminal;
  const { daily } = session.meta;
  const usedClue =
    daily && game === 'hangman' ? clueShown || (settings.showClue ?? 'always') === 'always' : undefined;
  return result ? shareText(game, scene.view, { ...result, daily, usedClue }).split('\n') : [];
}

function isOffered({ game, offered }: ColonCommand, terminal: TerminalSession): boolean {
  return (game ?? terminal.game) === terminal.game && (offered?.(terminal) ?? true);
}

function offeredCommands(terminal: TerminalSession): (ColonCommand & { usage: string })[] {
  return Object.entries(COLON_COMMANDS)
    .filter(([, command]) => isOffered(command, terminal))
    .map(([name, command]) => ({
      ...command,
      usage: command.argument ? `:${name} ${localize(command.argument)}` : `:${name}`,
    }));
}

/** The commands to name under the board. */
export function prominentCommands(terminal: TerminalSession): string[] {
  return offeredCommands(terminal).flatMap(({ prominent, usage }) => (prominent ? usage : []));
}

function helpPage(terminal: TerminalSession, { columns, paint }: Canvas): string[] {
  const commands = offeredCommands(terminal);
  const indent = widest(commands.map(({ usage }) => usage));
  return stack(
    wordingOf(terminal.game, terminal.session.view)
      .rules()
      .flatMap((rule) => wrap(rule, columns)),
    commands.flatMap(({ usage, help }) =>
      beside([[paint.bold(padEnd(usage, indent))], wrap(help(), columns - indent - 2)]),
    ),
  );
}

/** Handles one line of input: a command from the table, or else a move. */
export async function respond(terminal: TerminalSession, line: string): Promise<Reply> {
  const { name = '', argument = '' } = readCommand(line) ?? {};
  const command = Object.hasOwn(COLON_COMMANDS, name) ? COLON_COMMANDS[name] : undefined;
  if (command && argument !== '' && !command.argument) {
    return refuse(
      'bad-command',
      msg('Type :{name} by itself, without {argument}.', { name, argument: quoted(argument) }),
    );
  }
  if (command?.run && isOffered(command, terminal)) return command.run(terminal, argument);
  const outcome = terminal.play(line);
  if (outcome.ok || outcome.code !== 'unknown-command') return outcome;
  const cause = command ? msg(':{name} cannot be used here.', { name }) : reasonOf(outcome);
  return refuse(outcome.code, msg('{cause} Type :help for the commands.', { cause }));
}
