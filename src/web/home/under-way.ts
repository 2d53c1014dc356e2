// What has been started on this device. Each part loads its code only if something of its kind is stored.
import * as v from 'valibot';
import { GAME_IDS, type GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { hashFor } from '../address.ts';
import { preferences } from '../preferences.ts';
import { readText, storedNames } from '../storage/browser-store.ts';

const MAX_OF_A_KIND = 2;
const DAY_MS = 24 * 60 * 60 * 1000;
/** A self-paced room lasts for weeks, and any other for a day after its last use. */
const PACED_DAYS = 60;
const RECENT_HOMEWORK_DAYS = 14;

interface Activity {
  readonly hash: string;
  readonly title: string;
  readonly detail: string;
}

/** A stored value, without its owner's checks, which would set it aside if it were damaged. */
function peek<T>(name: string, data: v.GenericSchema<unknown, T>): T | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.object({ data })), readText(name));
  return parsed.success ? (parsed.output.data as T) : undefined;
}

const isWithin = (days: number, time: number) => Date.now() - time < days * DAY_MS;

async function pupilsHomework(): Promise<Activity[]> {
  if (storedNames('homework.').length === 0) return [];
  const [{ allHomework, isFinished }, { dueText }, { homeworkHash }] = await Promise.all([
    import('../homework/saved-homework.ts'),
    import('../homework/dates.ts'),
    import('../homework/links.ts'),
  ]);
  return allHomework()
    .filter((saved) => !isFinished(saved) && isWithin(RECENT_HOMEWORK_DAYS, Date.parse(saved.openedOn)))
    .map(({ assignment: { id, title, due } }) => ({
      hash: homeworkHash(id),
      title,
      detail: due ? dueText(due) : t('Continue your homework'),
    }));
}

async function teachersHomework(): Promise<Activity[]> {
  if (readText('homework-form') === null) return [];
  const [{ loadBook }, { handedInText }, { sheetHash }] = await Promise.all([
    import('../classes/class-store.ts'),
    import('../classes/figures.ts'),
    import('../classes/hashes.ts'),
  ]);
  return (await loadBook()).book
    .flatMap((schoolClass) =>
      schoolClass.tasks.flatMap((task) => (task.kind === 'homework' ? { schoolClass, task } : [])),
    )
    .filter(({ task }) => isWithin(RECENT_HOMEWORK_DAYS, Date.parse(task.due ?? task.date)))
    .sort((a, b) => Date.parse(a.task.date) - Date.parse(b.task.date))
    .reverse()
    .map(({ schoolClass, task }) => ({
      hash: sheetHash(task.id),
      title: `${schoolClass.name} · ${task.title}`,
      detail: handedInText(schoolClass, task),
    }));
}

async function hostedRooms(): Promise<Activity[]> {
  const rooms = v.array(v.object({ code: v.string(), at: v.number(), form: v.object({ mode: v.string() }) }));
  return (peek('rooms-hosted', rooms) ?? [])
    .filter(({ at, form }) => isWithin(form.mode === 'paced' ? PACED_DAYS : 1, at))
    .map(({ code }) => ({
      hash: hashFor(`host/${code}`),
      title: t('Room {code}', { code }),
      detail: t('You are the host'),
    }));
}

async function joinedRooms(): Promise<Activity[]> {
  if (readText('room-seats') === null) return [];
  const { savedSeats, seatHash } = await import('../rooms/join/saved-seats.ts');
  return savedSeats
    .get()
    .filter(({ at }) => isWithin(1, at))
    .map((seat) => ({
      hash: seatHash(seat),
      title: t('Room {code}', { code: seat.code }),
      detail: t('Continue as {name}', { name: seat.name }),
    }));
}

async function bingoEvening(): Promise<Activity[]> {
  return peek('evening', v.object({}))
    ? [{ hash: hashFor('caller'), title: t('Bingo evening'), detail: t('Continue calling') }]
    : [];
}

/** A part that fails to load is left out, so that the home page always opens. */
export async function loadActivities(): Promise<Activity[]> {
  const parts = [pupilsHomework, joinedRooms, bingoEvening, hostedRooms, teachersHomework];
  const found = await Promise.all(parts.map((load) => load().catch(() => [])));
  return found.flatMap((activities) => activities.slice(0, MAX_OF_A_KIND));
}

/** The games whose saved puzzle has moves and is not over. */
export async function loadUnfinishedGames(): Promise<GameId[]> {
  const started = v.object({ record: v.looseObject({ moves: v.pipe(v.array(v.string()), v.nonEmpty()) }) });
  const saves = GAME_IDS.flatMap((id) => {
    // While hard mode is on, the tile opens that mode's game.
    const isHard = id === 'bulls' && preferences.get().hardMode;
    const save = peek(isHard ? 'game.bulls.hard' : `game.${id}`, started);
    return save ? { id, ...save } : [];
  });
  if (saves.length === 0) return [];
  const { loadGame } = await import('../../play/open.ts');
  return saves.flatMap(({ id, record }) => {
    const game = loadGame(record);
    return game.ok && game.value.session.status === 'playing' ? id : [];
  });
}
