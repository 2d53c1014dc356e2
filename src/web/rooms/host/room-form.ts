import * as v from 'valibot';
import { ok, type Result } from '../../../core/result.ts';
import { CATALOGUE, GAME_IDS, type GameId } from '../../../games/catalogue.ts';
import type { OptionsOf } from '../../../games/games.ts';
import { currentLocale } from '../../../i18n/locale.ts';
import { msg } from '../../../i18n/messages.ts';
import { MODES } from '../../../rooms/modes/catalogue.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { localPack } from '../../../words/default-pack.ts';
import { choiceOfId, NEW_CARDS } from '../../bingo/cards/card-choice.ts';
import type { GameSettings } from '../../boards/game-ui.ts';
import { withVariant } from '../../boards/variant-settings.ts';
import { isOwnList, loadWords, type WordSource, wordSourceSchema } from '../../lists/word-source.ts';
import { stored } from '../../storage/stored.ts';
import { hallFormSchema } from './hall-form.ts';

const DEFAULT_ROUNDS = 5;

export const displaySchema = v.object({
  picture: v.optional(v.picklist(['gallows', 'gentle'])),
  clue: v.optional(v.picklist(['always', 'request', 'never'])),
  listen: v.optional(v.boolean()),
  early: v.optional(v.boolean()),
});

export const callBySchema = v.picklist(['clue', 'picture', 'voice']);

/** Format 2 adds self-paced rooms, and format 3 their Bingo and hints. */
export const ROOM_FORM_FORMAT = 3;

/** What a host chose. An own secret and the server's key are not in it, so they are never stored. */
export const roomFormSchema = v.object({
  game: v.picklist(GAME_IDS),
  mode: v.picklist(['race', 'turns', 'paced']),
  hasOwnSecret: v.boolean(),
  /** By game. The server checks the options. */
  setups: v.record(
    v.string(),
    v.object({ options: v.record(v.string(), v.unknown()), words: v.optional(wordSourceSchema) }),
  ),
  /** With none, the whole of an own list, or no limit. */
  rounds: v.optional(v.number()),
  seconds: v.optional(v.number()),
  minutes: v.optional(v.number()),
  days: v.optional(v.number()),
  teams: v.optional(v.number()),
  autoAdvance: v.optional(v.number()),
  hints: v.optional(v.boolean()),
  /** Set for self-paced Bingo. Without it, Bingo is played in a hall, whatever `mode` is. */
  callBy: v.optional(callBySchema),
  display: v.optional(displaySchema),
  /** These two come from the homework form, and belong to one room. The class is one of the mark book's. */
  title: v.optional(v.string()),
  classId: v.optional(v.string()),
  hall: hallFormSchema,
});

export type RoomForm = v.InferOutput<typeof roomFormSchema>;

export const lastForm = stored<RoomForm>({
  name: 'room-form',
  title: msg('Room set-up'),
  format: ROOM_FORM_FORMAT,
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

export function isHall({ game, mode, callBy }: RoomForm): boolean {
  return game === 'bingo' && !(mode === 'paced' && callBy);
}

/** A self-paced room plays no variant. One that was chosen for a race is still there for the next race. */
export function gameSettings({ game, mode, setups }: RoomForm): GameSettings<GameId> {
  const settings = setups[game] ?? {
    options: {},
    words: CATALOGUE[game].needsWords && { pack: localPack() },
  };
  return mode === 'paced' ? withVariant(settings, undefined) : settings;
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

export function withoutHomework(form: RoomForm): RoomForm {
  return { ...form, title: undefined, classId: undefined };
}

export function withMode(form: RoomForm, mode: RoomForm['mode']): RoomForm {
  return { ...form, mode, seconds: undefined, hasOwnSecret: form.hasOwnSecret && mode !== 'paced' };
}

/** Self-paced Bingo starts from the words of the hall's cards, or else from Hangman's. */
export function withPacedBingo(form: RoomForm, callBy: RoomForm['callBy']): RoomForm {
  if (!callBy || !isHall(form)) return { ...form, callBy };
  const { choice } = form.hall;
  const words = (choice.kind === 'words' && choice.words) ||
    form.setups.hangman?.words || { pack: localPack() };
  return withGameSettings({ ...withMode(form, 'paced'), callBy }, { options: {}, words });
}

/** Plain Hangman on these words, which are also ready for bingo. */
export function withWords(form: RoomForm, words: WordSource): RoomForm {
  const hall = { ...form.hall, prizes: undefined, choice: { ...NEW_CARDS, kind: 'words', words } as const };
  const mode = form.mode === 'paced' ? 'race' : form.mode;
  const hangman: RoomForm = {
    ...withoutHomework(withGame(form, 'hangman')),
    mode,
    hasOwnSecret: false,
    callBy: undefined,
    hall,
  };
  const { variant: _, ...options } = hangman.setups.hangman?.options ?? {};
  return withGameSettings(hangman, { options, words });
}

/** Bingo beside the paper cards that `id` belongs to, or on phones alone if it is empty. */
export function withCards(form: RoomForm, id: string): RoomForm {
  const choice = id ? choiceOfId(id) : NEW_CARDS;
  return {
    ...withGame(form, 'bingo'),
    callBy: undefined,
    hall: { ...form.hall, choice, prizes: undefined, paper: undefined },
  };
}

/** Listening needs one secret word that is known from the start. On a phone, only Hangman's board says it. */
export function canListen(form: RoomForm): boolean {
  const { options, words } = gameSettings(form);
  if (form.mode === 'paced' && form.game !== 'hangman') return false;
  return form.hasOwnSecret ? form.game === 'hangman' : !!words && !('variant' in options && options.variant);
}

export function isListening(form: RoomForm): boolean {
  return form.game === 'bingo' ? form.callBy === 'voice' : !!form.display?.listen && canListen(form);
}

export function mayHaveClues(form: RoomForm): boolean {
  return form.hasOwnSecret || !!gameSettings(form).words;
}

export function canHint(form: RoomForm): boolean {
  return form.mode === 'paced' && !!gameSettings(form).words;
}

/** The form remembers settings that this mode or game has no use for, and the server would refuse those. */
function matchSetup(form: RoomForm): Setup {
  const { game, mode, seconds, minutes, days, title } = form;
  const { hasTeams, canAdvance } = MODES[mode];
  const { early, ...shown } = (game !== 'ghosts' && form.display) || {};
  const listen = isListening(form);
  const display = {
    ...(game !== 'bingo' && shown),
    title,
    listen: listen || undefined,
    early: early || undefined,
  };
  return {
    game,
    mode,
    ...(mode === 'paced' ? { minutes, days } : { seconds }),
    ...(hasTeams && { teams: form.teams }),
    ...(canAdvance && !form.hasOwnSecret && { autoAdvance: form.autoAdvance }),
    ...(form.hints && canHint(form) && { hints: true }),
    // The form has said what this gives away.
    ...(listen && mode === 'paced' && { deviceVoice: true }),
    ...(Object.values(display).some(Boolean) && { display }),
  };
}

/** A game that was set to words starts with a word for its own secret, in the interface's language. */
export function blankSecret(form: RoomForm): OptionsOf<GameId> {
  return gameSettings(form).words ? { lang: currentLocale() } : {};
}

/** `secret` holds the options of an own secret, which lasts one round. */
export async function puzzleSetup(form: RoomForm, secret: object): Promise<Result<Setup>> {
  const match = matchSetup(form);
  if (form.hasOwnSecret) return ok({ ...match, rounds: 1, options: secret });
  const { options: rules, words } = gameSettings(form);
  const options = form.game === 'bingo' && form.callBy === 'picture' ? { callBy: form.callBy } : rules;
  // The server has the packs too.
  const source = isOwnList(words) ? await loadWords(words) : ok(words);
  return source.ok ? ok({ ...match, rounds: form.rounds, options: { ...options, ...source.value } }) : source;
}
