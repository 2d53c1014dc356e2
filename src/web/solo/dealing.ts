import { chanceFor } from '../../core/chance.ts';
import { ok, type Result } from '../../core/result.ts';
import { dealSession, type Meta } from '../../core/session.ts';
import { counted, quoted } from '../../core/text.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import type { OptionsOf, SessionOf } from '../../games/games.ts';
import type { FilteredEntries } from '../../games/word-options.ts';
import { DEFAULT_PACK } from '../../words/packs.ts';
import type { GameSettings, GameUi } from '../boards/game-ui.ts';
import { isOwnList, loadWords } from '../lists/word-source.ts';
import { notify } from '../ui/notices.tsx';
import type { Run, SoloGame } from './saved-game.ts';

const NEW_RUN: Run = { size: 0, missed: [], points: [] };
const UNUSABLE_NAMED = 3;

export function defaultSetup<Id extends GameId>(id: Id): GameSettings<Id> {
  const options = {} as OptionsOf<Id>;
  return CATALOGUE[id].needsWords ? { options, words: { pack: DEFAULT_PACK } } : { options };
}

/** A puzzle that belongs to no list: a challenge, or a daily puzzle. */
export function singleGame<Id extends GameId>(id: Id, session: SessionOf<Id>): SoloGame<Id> {
  return { setup: defaultSetup(id), run: NEW_RUN, session };
}

export async function deal<Id extends GameId>(
  kit: GameUi<Id>,
  setup: GameSettings<Id>,
  meta: Meta = {},
  run = NEW_RUN,
): Promise<Result<SoloGame<Id>>> {
  const list = setup.words && (await loadWords(setup.words));
  if (list?.ok === false) return list;
  const only = run.only && new Set(run.only);
  const words = only ? list?.value.words.filter(({ word }) => only.has(word)) : list?.value.words;
  const options = { ...setup.options, ...(list && { ...list.value, words }) };
  const dealt = dealSession(kit.game, options, meta);
  if (!dealt.ok) return dealt;
  const session = dealt.value;
  const sifted = list && kit.filterPlayable?.(options);
  if (!sifted?.ok) return ok({ setup, run, session });

  const { usable, unusable } = sifted.value;
  // An edited list shuffles differently, so going on would repeat some words and skip others.
  if (run.size > 0 && run.size !== usable.length) return deal(kit, setup);
  if (run.size === 0 && isOwnList(setup.words)) reportUnusable(unusable);
  const { seed = '', round = 0 } = session.meta;
  const { word } = chanceFor(seed, round).fromDeck(usable);
  return ok({ setup, run: { ...run, size: usable.length, word }, session });
}

/** The next round of the same seed, with what the run has come to so far. */
export function dealNext<Id extends GameId>(
  kit: GameUi<Id>,
  game: SoloGame<Id>,
): Promise<Result<SoloGame<Id>>> {
  const { setup, run, session } = game;
  const { seed, round = 0 } = session.meta;
  if (isLastWord(game)) return deal(kit, setup, run.only ? {} : { seed, round: round + 1 });
  const points = [...(teamScores(kit, game)?.points ?? [])];
  return deal(kit, setup, { seed, round: round + 1 }, { ...run, missed: missedWords(game), points });
}

export function dealMissed<Id extends GameId>(
  kit: GameUi<Id>,
  game: SoloGame<Id>,
): Promise<Result<SoloGame<Id>>> {
  return deal(kit, game.setup, {}, { ...NEW_RUN, only: missedWords(game) });
}

/** Which word of the run is in play, counted from 1. */
export function wordNumber<Id extends GameId>({ run, session }: SoloGame<Id>): number {
  return ((session.meta.round ?? 0) % run.size) + 1;
}

export function isLastWord<Id extends GameId>(game: SoloGame<Id>): boolean {
  return wordNumber(game) === game.run.size;
}

export function missedWords<Id extends GameId>({ run, session }: SoloGame<Id>): string[] {
  return session.status === 'lost' && run.word ? [...run.missed, run.word] : run.missed;
}

/** Each team's points over the whole run, and whose turn it is. */
export function teamScores<Id extends GameId>(kit: GameUi<Id>, { setup, run, session }: SoloGame<Id>) {
  return setup.teams
    ? kit.teamStanding?.(session.view, setup.teams, session.meta.round ?? 0, run.points)
    : undefined;
}

function reportUnusable(unusable: FilteredEntries['unusable']): void {
  if (unusable.length === 0) return;
  const reasons = unusable.slice(0, UNUSABLE_NAMED).map(({ word, reason }) => `${quoted(word)} ${reason}`);
  const others = unusable.length - reasons.length;
  const more = others > 0 ? `; and ${others} more` : '';
  notify(
    `This game leaves out ${counted(unusable.length, 'word')} of the list: ${reasons.join('; ')}${more}.`,
  );
}
