import * as v from 'valibot';
import { freshSeed } from '../../core/random.ts';
import { loadSession } from '../../core/record.ts';
import { ok, type Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import { countSchema, listRunSchema } from '../../play/list-run/list-run.ts';
import { browserRunSchema, fromBrowserRun } from '../../play/list-run/migrate.ts';
import { MAX_TEAMS } from '../../play/teams.ts';
import type { GameSettings, GameUi } from '../boards/game-ui.ts';
import { wordSourceSchema } from '../lists/word-source.ts';
import type { SoloGame } from './solo-game.ts';

/** Format 2 has a `ListRun` as its `run`, and adds `draft`. */
export const SAVE_FORMAT = 2;

export const saveSchema = v.object({
  setup: v.object({
    options: v.record(v.string(), v.unknown()),
    words: v.optional(wordSourceSchema),
    teams: v.optional(v.pipe(countSchema, v.maxValue(MAX_TEAMS))),
    locale: v.optional(v.string()),
  }),
  run: v.union([listRunSchema, browserRunSchema]),
  record: v.unknown(),
  draft: v.optional(
    v.object({
      guess: v.optional(v.string()),
      clueShown: v.optional(v.boolean()),
      pencil: v.optional(v.boolean()),
      marks: v.optional(v.record(v.string(), v.picklist(['out', 'in']))),
    }),
  ),
});

export type Save = v.InferOutput<typeof saveSchema>;

export function writeSave<Id extends GameId>({ settings, run, session, draft }: SoloGame<Id>): Save {
  return { setup: settings as Save['setup'], run, record: session.record(), draft };
}

export function readSave<Id extends GameId>(
  { id, game }: Pick<GameUi<Id>, 'id' | 'game'>,
  { setup, run, record, draft }: Save,
): Result<SoloGame<Id>> {
  const session = loadSession(game, record);
  if (!session.ok) return session;
  return ok({
    id,
    // The game checks the options each time that it deals from them.
    settings: setup as GameSettings<Id>,
    run: 'seed' in run ? run : fromBrowserRun(run, session.value, freshSeed()),
    session: session.value,
    draft,
  });
}
