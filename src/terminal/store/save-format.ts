import * as v from 'valibot';
import { freshSeed } from '../../core/random.ts';
import { damagedRecord, loadSession, RECORD_TOO_NEW } from '../../core/record.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { issueText, strictFields, validate } from '../../core/validate.ts';
import { isNewer } from '../../core/versions.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { ViewOf } from '../../games/games.ts';
import { msg } from '../../i18n/messages.ts';
import { type ListRun, listRunSchema } from '../../play/list-run/list-run.ts';
import { fromTerminalRun, terminalRunSchema } from '../../play/list-run/migrate-terminal.ts';
import { standingInRun } from '../../play/teams.ts';
import { gameConfig } from '../play/game-config.ts';
import type { GameDriver } from '../play/game-driver.ts';
import { rulesOf } from '../play/rules.ts';
import { type Settings, settingsSchema } from '../play/settings.ts';
import type { Pencil } from '../screens/screen.ts';

const SAVE_FORMAT = 2;

/** A game, with what is needed to go on to the next one. */
export interface SavedGame {
  readonly session: Session;
  readonly settings: Settings;
  readonly run: ListRun;
  readonly driver?: GameDriver | undefined;
  readonly clueShown?: boolean | undefined;
  readonly pencil?: Pencil | undefined;
  /** The version of the list's file that `run` was last compared with. */
  readonly listVersion?: string | undefined;
}

const commonFields = { record: v.unknown(), settings: settingsSchema };
const saveSchema = v.variant(
  'format',
  [
    strictFields({ format: v.literal(1), ...commonFields, course: terminalRunSchema }),
    strictFields({
      format: v.literal(SAVE_FORMAT),
      ...commonFields,
      run: listRunSchema,
      driver: v.optional(v.unknown()),
      clueShown: v.optional(v.boolean()),
      pencil: v.optional(v.record(v.string(), v.picklist(['in', 'out']))),
      listVersion: v.optional(v.string()),
    }),
  ],
  issueText(msg('Its format is unknown.')),
);

export function writeSave(saved: SavedGame): object {
  const { session, settings, run, driver, clueShown, pencil = {}, listVersion } = saved;
  const notes = Object.keys(pencil).length > 0 && { pencil };
  return {
    format: SAVE_FORMAT,
    record: session.record(),
    settings,
    run,
    driver,
    clueShown,
    ...notes,
    listVersion,
  };
}

/** Whether the save can be read only once the variants are loaded. */
export function isOfVariant(json: unknown): boolean {
  return v.is(v.object({ record: v.object({ puzzle: v.object({ variant: v.string() }) }) }), json);
}

export function readSave(game: GameId, json: unknown): Result<SavedGame> {
  if (isNewer(json, 'format', SAVE_FORMAT)) return RECORD_TOO_NEW;
  const parsed = validate(saveSchema, json, 'damaged');
  if (!parsed.ok) return damagedRecord(parsed);
  const save = parsed.value;
  const session = loadSession<object, unknown>(rulesOf(game), save.record);
  if (!session.ok) return session;
  const driver = gameConfig(game).createDriver?.(save.format === 1 ? save.course.winners : save.driver);
  if (driver?.ok === false) return damagedRecord(driver);

  const { settings } = save;
  const common = { session: session.value, settings, driver: driver?.value };
  if (save.format !== 1) {
    const { run, clueShown, pencil, listVersion } = save;
    return ok({ ...common, run, clueShown, pencil, listVersion });
  }
  const { view, meta } = session.value;
  const start = { dealt: (meta.round ?? 0) + 1, points: [] };
  const points = standingInRun(game, view as ViewOf<GameId>, settings.teams, start)?.points;
  return ok({ ...common, run: fromTerminalRun(save.course, session.value, freshSeed(), points) });
}
