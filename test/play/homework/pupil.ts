import { GIVE_UP } from '../../../src/core/command.ts';
import { newClass, withTask } from '../../../src/play/classes/mark-book.ts';
import { DEFAULT_SETTINGS } from '../../../src/play/homework/assignment.ts';
import { createAssignment } from '../../../src/play/homework/assignment-code.ts';
import { currentWord, nextWord, playMove, startHomework } from '../../../src/play/homework/progress.ts';
import { encodeResult } from '../../../src/play/homework/result.ts';

export const ENTRIES = [
  { word: 'cat', clue: 'It purrs' },
  { word: 'dog', clue: 'It barks' },
  { word: 'hen', clue: 'It lays eggs' },
  { word: 'fish', clue: 'It swims' },
];

export function valueIn(result) {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

export function assign(settings = {}, fields = {}, seed = '0123456789abcdef') {
  const draft = {
    title: 'Week 1',
    lang: 'en',
    entries: ENTRIES,
    settings: { ...DEFAULT_SETTINGS, ...settings },
  };
  return valueIn(createAssignment({ ...draft, ...fields }, seed));
}

function rightMoves({ settings, entries }, index) {
  const { word } = entries[index];
  return { hangman: [...new Set(word.toLowerCase())], bulls: [word], bingo: [String(index)] }[settings.game];
}

/** Plays to the end. `isMissed(word, pass)` says which words the pupil gives up on. */
export function doHomework(assignment, name, isMissed = () => false, date = '2027-01-05') {
  let progress = startHomework(assignment, name);
  const dealt = [];
  while (progress.run.current) {
    const { index } = valueIn(currentWord(assignment, progress));
    const { word } = assignment.entries[index];
    dealt.push(word);
    for (const move of isMissed(word, progress.run.pass) ? [GIVE_UP] : rightMoves(assignment, index)) {
      progress = valueIn(playMove(assignment, progress, move, date));
    }
    progress = nextWord(assignment, progress);
  }
  return { progress, dealt, code: encodeResult(assignment.id, progress) };
}

export function classWith(...assignments) {
  const tasks = assignments.map((assignment) => ({ kind: 'homework', date: '2027-01-04', ...assignment }));
  return tasks.reduce(withTask, valueIn(newClass('c1', 'Year 4')));
}
