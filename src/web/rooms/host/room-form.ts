import * as v from 'valibot';
import { ok, type Result } from '../../../core/result.ts';
import { CATALOGUE, GAME_IDS, type GameId } from '../../../games/catalogue.ts';
import { msg } from '../../../i18n/messages.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { DEFAULT_PACK } from '../../../words/packs.ts';
import { choiceOfId, NEW_CARDS } from '../../bingo/cards/card-choice.ts';
import type { GameSettings } from '../../boards/game-ui.ts';
import { isOwnList, loadWords, type WordSource, wordSourceSchema } from '../../lists/word-source.ts';
import { stored } from '../../storage/stored.ts';
import { hallFormSchema } from './hall-form.ts';

const DEFAULT_ROUNDS = 5;

/** What a host chose. An own secret and the server's key are not in it, so they are never stored. */
export const roomFormSchema = v.object({
  game: v.picklist(GAME_IDS),
  mode: v.picklist(['race', 'turns']),
  hasOwnSecret: v.boolean(),
  /** By game. The server checks the options. */
  setups: v.record(
    v.string(),
    v.object({ options: v.record(v.string(), v.unknown()), words: v.optional(wordSourceSchema) }),
  ),
  /** With none, the whole of an own list, or no limit. */
  rounds: v.optional(v.number()),
  seconds: v.optional(v.number()),
  hall: hallFormSchema,
});

export type RoomForm = v.InferOutput<typeof roomFormSchema>;

export const lastForm = stored<RoomForm>({
  name: 'room-form',
  title: msg('Room set-up'),
  format: 1,
  schema: roomFormSchema,
  fallback: {
    game: 'hangman',
    mode: 'race',
    hasOwnSecret: false,
    setups: {},
    rounds: DEFAULT_ROUNDS,
    hall: { choice: NEW_CARDS },
  },
});

export function gameSettings({ game, setups }: RoomForm): GameSettings<GameId> {
  return setups[game] ?? { options: {}, words: CATALOGUE[game].needsWords && { pack: DEFAULT_PACK } };
}

export function withGameSettings(form: RoomForm, { options, words }: GameSettings<GameId>): RoomForm {
  return withDefaultRounds(form, {
    ...form,
    setups: { ...form.setups, [form.game]: { options: { ...options }, words } },
  });
}

export function withGame(form: RoomForm, game: GameId): RoomForm {
  return withDefaultRounds(form, { ...form, game });
}

function ownListId(form: RoomForm): string | undefined {
  const { words } = gameSettings(form);
  return isOwnList(words) ? words.list : undefined;
}

/** A number of rounds that was chosen for one list does not carry over to another. */
function withDefaultRounds(before: RoomForm, after: RoomForm): RoomForm {
  const list = ownListId(after);
  return list === ownListId(before)
    ? after
    : { ...after, rounds: list === undefined ? DEFAULT_ROUNDS : undefined };
}

/** Hangman on these words, which are also ready for bingo. */
export function withWords(form: RoomForm, words: WordSource): RoomForm {
  const hall = { ...form.hall, prizes: undefined, choice: { ...NEW_CARDS, kind: 'words', words } as const };
  const hangman: RoomForm = { ...withGame(form, 'hangman'), hasOwnSecret: false, hall };
  return withGameSettings(hangman, { ...gameSettings(hangman), words });
}

/** Bingo beside the paper cards that `id` belongs to, or on phones alone if it is empty. */
export function withCards(form: RoomForm, id: string): RoomForm {
  const choice = id ? choiceOfId(id) : NEW_CARDS;
  return { ...withGame(form, 'bingo'), hall: { ...form.hall, choice, prizes: undefined, paper: undefined } };
}

/** `secret` holds the options of an own secret, which lasts one round. */
export async function puzzleSetup(form: RoomForm, secret: object): Promise<Result<Setup>> {
  const { game, mode, rounds, seconds } = form;
  if (form.hasOwnSecret) return ok({ game, mode, seconds, rounds: 1, options: secret });
  const { options, words } = gameSettings(form);
  // The server has the packs too.
  const source = isOwnList(words) ? await loadWords(words) : ok(words);
  return source.ok ? ok({ game, mode, rounds, seconds, options: { ...options, ...source.value } }) : source;
}
