import { ok, type Result, refuse } from '../../core/result.ts';
import { validate } from '../../core/validate.ts';
import { msg } from '../../i18n/messages.ts';
import { type Entry, entryOf, lowerCaseFor } from '../../words/entry.ts';
import { titleSchema } from '../homework/assignment.ts';
import { withTask } from './mark-book.ts';
import { type PackedMark, packMark } from './marks.ts';
import { findPupil, withSubmission } from './pupils.ts';
import type { SchoolClass } from './school-class.ts';

/** The part of a room's report that the mark book reads. */
export interface RoomReport {
  readonly players: readonly {
    readonly seat: number;
    readonly name: string;
    readonly rounds: readonly RoomRound[];
  }[];
}

interface RoomRound {
  readonly secret: string | null;
  readonly undecided?: true;
  readonly pegs?: true;
  readonly status: 'won' | 'lost' | 'unfinished' | 'absent';
  readonly cost: number | null;
  readonly moves: readonly string[];
  readonly hinted?: boolean;
}

export interface RoomLabel {
  /** Stable, and different for every room, also for two rooms that had the same code. */
  readonly id: string;
  readonly title: string;
  readonly lang?: string | undefined;
  /** The list that was played, whose clues and pictures the mark book keeps. */
  readonly entries?: readonly Entry[] | undefined;
}

export function roomTaskId({ id }: RoomLabel): string {
  return `room-${id.replace(/\W/g, '-')}`;
}

const PEG_COLOURS: Readonly<Record<string, string>> = {
  R: '🔴',
  G: '🟢',
  B: '🔵',
  Y: '🟡',
  O: '🟠',
  P: '🟣',
};

/** Colours read the same in every language and in a spreadsheet, and are not taken for a word to practise. */
function asColours(code: string): string {
  return [...code.toUpperCase()].map((symbol) => PEG_COLOURS[symbol] ?? symbol).join('');
}

/** A player who never moved on a word has not failed it, nor one whose adversary never chose it. */
function markOf({ status, cost, moves, undecided, hinted = false }: RoomRound): PackedMark {
  if (undecided || status === 'absent' || (status === 'unfinished' && moves.length === 0)) return null;
  return packMark({ isFound: status === 'won', isHinted: hinted, cost: cost ?? 0 });
}

/** Adds the room's sheet, or brings it up to date. Where a word came twice, the first try is marked. */
export function withRoomReport(
  schoolClass: SchoolClass,
  room: RoomLabel,
  { players }: RoomReport,
  today: string,
): Result<SchoolClass> {
  const id = roomTaskId(room);
  const known = schoolClass.tasks.find((task) => task.id === id);
  const { lang = 'en' } = room;
  const title = validate(titleSchema, known?.title ?? room.title, 'bad-name');
  if (!title.ok) return title;
  const keyOf = lowerCaseFor(lang);
  const listed = new Map(room.entries?.map((entry) => [keyOf(entry.word), entryOf(entry)]));
  // Columns are only ever added, so the marks of a pupil who has left the room stay in their places.
  const columns = new Map(known?.entries.map((entry) => [keyOf(entry.word), entry]));
  const seats = new Set(known?.kind === 'room' ? known.seats : []);
  const rows = new Map<string, { seat: number; row: Map<string, number> }>();
  for (const player of players) {
    const seated = schoolClass.pupils.find(({ submissions }) => submissions[id]?.seat === player.seat);
    const pupil = seated ?? findPupil(schoolClass, player.name);
    // A seat that was added and is in no row has been deleted, unless it was merged into another pupil's.
    const isMerged = pupil?.submissions[id] && pupil.aliases.length > 0;
    if (!seated && seats.has(player.seat) && !isMerged) continue;
    const name = pupil?.name ?? player.name;
    // A pupil who joined twice has one row, under the first seat.
    const { seat, row } = rows.get(name) ?? { seat: player.seat, row: new Map<string, number>() };
    for (const round of player.rounds) {
      const mark = markOf(round);
      if (!round.secret || mark === null) continue;
      // A sheet that already has the code in letters keeps that column.
      const word = round.pegs && !columns.has(keyOf(round.secret)) ? asColours(round.secret) : round.secret;
      const key = keyOf(word);
      if (!columns.has(key)) columns.set(key, listed.get(key) ?? { word });
      if (!row.has(key)) row.set(key, mark);
    }
    if (row.size > 0) rows.set(name, { seat, row });
  }
  if (rows.size === 0 && !known)
    return refuse('no-results', msg('Nobody has played a word in this room yet.'));

  for (const { seat } of rows.values()) seats.add(seat);
  const date = known?.date ?? today;
  let changed = withTask(schoolClass, {
    kind: 'room',
    id,
    date,
    title: title.value,
    lang,
    entries: [...columns.values()],
    seats: [...seats],
  });
  for (const [name, { seat, row }] of rows) {
    const marks = [...columns.keys()].map((key) => row.get(key) ?? null);
    changed = withSubmission(changed, name, id, { date, marks, seat });
  }
  return ok(changed);
}
