import type { Status } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { msg } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';
import { advance } from '../list-run/deal.ts';
import { type ListRun, newRun, takeEntry } from '../list-run/list-run.ts';
import { MAX_TRIES } from '../list-run/queue.ts';
import { nameKey } from '../names.ts';
import type { Assignment } from './assignment.ts';
import { cardsOf } from './clue-bingo.ts';
import { hintFor } from './hint.ts';
import type { Progress } from './progress-schema.ts';
import { replayWord } from './words.ts';

const NO_WORD = refuse('no-word', msg('There is no word left to play.'));

/** Bingo is played card by card. */
function groupsOf({ entries, settings }: Assignment): Entry[][] {
  return settings.game === 'bingo'
    ? cardsOf(entries.length).map((card) => card.map((position) => entries[position] as Entry))
    : [entries];
}

function nextRun(assignment: Assignment, run: ListRun, status: Status): ListRun {
  const steps = run.pass + 1 < MAX_TRIES ? (['next', 'missed'] as const) : (['next'] as const);
  for (const step of steps) {
    const between = advance(run, step, { status });
    for (const entries of groupsOf(assignment)) {
      const taken = takeEntry(between, { entries, lang: assignment.lang });
      if (taken) return taken.run;
    }
  }
  return advance(run, 'next', { status });
}

/** Each pupil gets the words in an order of their own. */
export function startHomework(assignment: Assignment, name: string): Progress {
  const run = nextRun(assignment, newRun(`${assignment.id}/${nameKey(name)}`), 'playing');
  return { name, run, moves: [], firstTries: assignment.entries.map(() => null) };
}

/** The word on the board, with its position in the list. */
export function currentWord(
  assignment: Assignment,
  { run, moves }: Progress,
): Result<{ index: number; session: Session }> {
  const index = assignment.entries.findIndex(({ word }) => word === run.current?.word);
  const session = index < 0 ? NO_WORD : replayWord(assignment, index, moves);
  return session.ok ? ok({ index, session: session.value }) : session;
}

export function playMove(
  assignment: Assignment,
  progress: Progress,
  move: string,
  today: string,
): Result<Progress> {
  const current = currentWord(assignment, progress);
  if (!current.ok) return current;
  const { index, session } = current.value;
  const played = session.play(move);
  if (!played.ok) return played;
  const moves = [...session.moves];
  if (session.status === 'playing' || progress.firstTries[index]) return ok({ ...progress, moves });
  const firstTries = progress.firstTries.with(index, { moves, isHinted: !!progress.hint });
  return ok({ ...progress, moves, firstTries, ...(firstTries.every(Boolean) && { finishedOn: today }) });
}

/** Changes nothing while the current word is being played, so a double tap skips no word. */
export function nextWord(assignment: Assignment, progress: Progress): Progress {
  const current = currentWord(assignment, progress);
  if (!current.ok || current.value.session.status === 'playing') return progress;
  const { hint: _hint, draft: _draft, ...rest } = progress;
  return { ...rest, moves: [], run: nextRun(assignment, progress.run, current.value.session.status) };
}

/** Leaves out the practice on missed words, which changes no mark. */
export function skipPractice(progress: Progress): Progress {
  const { current: _, ...run } = progress.run;
  return progress.finishedOn ? { ...progress, run, moves: [] } : progress;
}

export function takeHint(assignment: Assignment, progress: Progress): Progress {
  const current = currentWord(assignment, progress);
  if (!assignment.settings.hints || progress.hint || !current.ok) return progress;
  const { session } = current.value;
  return session.status === 'playing' ? { ...progress, hint: hintFor(session) } : progress;
}
