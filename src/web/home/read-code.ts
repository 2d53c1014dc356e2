import { splitCode } from '../../core/puzzle-code.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { type GameId, isGameId } from '../../games/catalogue.ts';
import { msg } from '../../i18n/messages.ts';
import { readRoomCode } from '../../rooms/room-code.ts';

export type PastedCode =
  | { readonly kind: 'puzzle'; readonly game: GameId; readonly code: string }
  | { readonly kind: 'daily'; readonly game: GameId; readonly query: Readonly<Record<string, string>> }
  | { readonly kind: 'room' | 'homework' | 'result'; readonly code: string };

/** A message with a room code or a daily link in it is short. */
const MAX_MESSAGE_LENGTH = 10_000;

function findRoomCode(message: string): string | undefined {
  // Room codes have no vowels, so no word is mistaken for one.
  const candidates = [message, ...(message.match(/[a-z]+(?:-[a-z]+)?/gi) ?? [])];
  return candidates.map(readRoomCode).find(Boolean);
}

/** Reads the home page's code box: a puzzle code, a room code, a result or a link, alone or inside a message. */
export function readPastedCode(text: string): Result<PastedCode> {
  const homework = /#\/homework\/(\d+\.[\w.-]*)/.exec(text)?.[1];
  if (homework) return ok({ kind: 'homework', code: homework });
  const results = text.match(/result-\d+-[A-Z2-7]+(-[0-9a-f]*)?/g);
  if (results) return ok({ kind: 'result', code: results.join('+') });
  const puzzle = splitCode(text);
  if (puzzle.ok) {
    const { game, code } = puzzle.value;
    return isGameId(game)
      ? ok({ kind: 'puzzle', game, code })
      : refuse(
          'unknown-game',
          msg('That code is for {game}, which is not one of these games.', { game: quoted(game) }),
        );
  }
  if (text.length > MAX_MESSAGE_LENGTH) return puzzle;
  const [, game = '', query] = /#\/(\w+)\?(daily=[\d-]{10}(&(variant|lang)=\w+)*)/.exec(text) ?? [];
  if (isGameId(game))
    return ok({ kind: 'daily', game, query: Object.fromEntries(new URLSearchParams(query)) });
  if (puzzle.code !== 'not-a-code') return puzzle;
  const code = findRoomCode(/#\/join\/([\w-]+)/.exec(text)?.[1] ?? text);
  return code
    ? ok({ kind: 'room', code })
    : refuse(
        'not-a-code',
        msg(
          'That is not a code. A room code has six letters, and a puzzle code starts with its game, like {example}',
          { example: 'hangman-1-…' },
        ),
      );
}
