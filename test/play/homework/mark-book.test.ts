import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { classCsv, sheetCsv } from '../../../src/play/classes/csv.ts';
import { handIn } from '../../../src/play/classes/hand-in.ts';
import {
  deleteTask,
  editTask,
  isInHomework,
  mergeBooks,
  moveTask,
  newClass,
} from '../../../src/play/classes/mark-book.ts';
import { addPupils, deletePupil, mergePupils, renamePupil } from '../../../src/play/classes/pupils.ts';
import { withRoomReport } from '../../../src/play/classes/room-results.ts';
import { readClass } from '../../../src/play/classes/school-class.ts';
import { hardestWords, sheetOf } from '../../../src/play/classes/summaries.ts';
import { findResults } from '../../../src/play/homework/result.ts';
import { roomQuery } from '../../../src/web/classes/room-query.ts';
import { assign, classWith, doHomework, valueIn } from './pupil.ts';

const week1 = assign({}, { due: '2027-01-08' });
const week2 = assign({}, { title: 'Week 2' }, 'aaaaaaaaaa');
const resultOf = (name, missed = [], date = undefined, assignment = week1) =>
  doHomework(assignment, name, (word) => missed.includes(word), date).code;
const paste = (book, codes, options) =>
  handIn(book, valueIn(findResults(codes.join('\nthanks!\n'))), options);
const filled = (...codes) => paste([classWith(week1, week2)], codes).book[0];
const namesIn = ({ pupils }) => pupils.map(({ name }) => name);
const foundBy = (schoolClass, task = 0) =>
  sheetOf(schoolClass, schoolClass.tasks[task]).rows.map(({ name, score }) => [name, score.found]);

test('a word is in homework only in the language in which it was set', () => {
  const book = [classWith(week1)];
  expect(isInHomework(book, 'cat', 'en')).toBe(true);
  expect(isInHomework(book, 'cat', 'fr')).toBe(false);
  expect(isInHomework(book, 'owl', 'en')).toBe(false);
});

describe('handing in', () => {
  test('thirty results are filed at once, and pasting them again changes nothing', () => {
    const codes = Array.from({ length: 30 }, (_, n) => resultOf(`Pupil ${n}`));
    const { book } = paste([classWith(week1)], codes);
    expect(book[0].pupils).toHaveLength(30);
    const again = paste(book, codes);
    expect(again.book).toBe(book);
    expect(new Set(again.receipts.map(({ kind }) => kind))).toEqual(new Set(['repeat']));
  });

  test('a second, better result does not replace the first, but may be a namesake’s', () => {
    const better = resultOf('sam ');
    const { book, receipts } = paste([classWith(week1)], [resultOf('Sam', ['cat']), better]);
    expect(receipts.map(({ kind }) => kind)).toEqual(['added', 'second']);
    const both = paste(book, [better], { isNamesake: true }).book;
    expect(foundBy(both[0])).toEqual([
      ['Sam', 3],
      ['sam (2)', 4],
    ]);
    expect(paste(both, [better]).receipts[0].kind).toBe('repeat');
  });

  test('a result that cannot be read is reported with the text before it', () => {
    const cut = resultOf('Bia').slice(0, -20);
    const codes = [
      `Bia · Pets\n${cut}`,
      resultOf('Ana'),
      `18:05 Dad: https://a.test/#/classes/result/${cut}`,
    ];
    const { receipts } = paste([classWith(week1)], codes);
    expect(receipts.map(({ before }) => before)).toEqual(['Bia · Pets', undefined, '18:05 Dad:']);
  });

  test('a result for other homework is refused', () => {
    const code = resultOf('Ana', [], undefined, week2);
    const tries = [
      paste([classWith(week1)], [code]),
      paste([classWith(week1, week2)], [code], { taskId: week1.id }),
    ];
    for (const { book, receipts } of tries) {
      expect(receipts[0].refusal.code).toBe('other-assignment');
      expect(book[0].pupils).toEqual([]);
    }
  });
});

describe('pupils', () => {
  test.each([
    ['First name\tSurname\r\nAna\tLee\r\nBen\tOkri\r\n', ['Ana Lee', 'Ben Okri']],
    ['1. Ana\n2) Ben\n\n- ana', ['Ana', 'Ben']],
    ['Ana, Ben; Cy', ['Ana', 'Ben', 'Cy']],
    ['Lee, Ana\nOkri, Ben', ['Lee, Ana', 'Okri, Ben']],
    ['Name\nLee, Ana\n"Okri, Ben"', ['Lee, Ana', 'Okri, Ben']],
    [
      'Year 4,,\n,,\n"Surname","First name","Email"\n"Lee","Ana","a@school.test"\n,,\nOkri , Ben,',
      ['Ana Lee', 'Ben Okri'],
    ],
    ['sep=;\nNr.;Name;Vorname\n1;Groß;Jörg', ['Jörg Groß']],
    ['Apellidos\tNombre\tCurso\nLópez Gil\tAna\t4B', ['Ana López Gil']],
    ['Student name,Class\n"Lee, Ana",4B', ['Lee, Ana']],
    ['1\tAna\tLee\ta@school.test\t2017-03-04\n---\n2\tBen\tOkri', ['Ana Lee', 'Ben Okri']],
    ["Ben O'Neil\nBen O’Neil", ["Ben O'Neil"]],
  ])('%j is read as names', (text, names) => {
    expect(namesIn(valueIn(addPupils(classWith(), text)))).toEqual(names);
  });

  test('two spellings merge, the earlier result counts, and later results follow', () => {
    const two = filled(resultOf('Zoë', [], '2027-01-07'), resultOf('Zoe', ['cat'], '2027-01-05'));
    const merged = valueIn(mergePupils(two, 'Zoë', 'Zoe'));
    expect(foundBy(merged)).toEqual([['Zoë', 3]]);
    expect(foundBy(paste([merged], [resultOf('ZOE', [], undefined, week2)]).book[0], 1)).toEqual([
      ['Zoë', 4],
    ]);
  });

  test('a rename never takes another pupil’s name', () => {
    expect(renamePupil(filled(resultOf('Ana'), resultOf('Ben')), 'Ana', 'ben').code).toBe('name-taken');
  });

  test('deleting leaves no trace of a pupil under any spelling, or of a task', () => {
    const renamed = valueIn(renamePupil(filled(resultOf('Zoe'), resultOf('Ben')), 'Zoe', 'Zoë K'));
    expect(deletePupil(renamed, 'Zoë K')).toEqual(filled(resultOf('Ben')));
    expect(JSON.stringify(deleteTask(renamed, week1.id))).not.toContain(week1.id);
  });
});

describe('a sheet', () => {
  const codes = [resultOf('=Ana', ['dog', 'hen']), resultOf('007', ['dog'], '2027-01-09')];
  const schoolClass = valueIn(addPupils(filled(...codes), 'April 2'));

  test('ranks the words that were missed, with their clues', () => {
    const { words } = hardestWords(schoolClass.pupils, schoolClass.tasks);
    expect(words.map(({ entry, found }) => [entry.word, entry.clue, found])).toEqual([
      ['dog', 'It barks', 0],
      ['hen', 'It lays eggs', 1],
    ]);
  });

  test('is exported with totals, absentees and names as text', () => {
    const lines = sheetCsv(schoolClass, schoolClass.tasks[0], ',').split('\r\n');
    expect(lines).toEqual([
      '\uFEFFName,Handed in,Date,Late,Found,Played,Percent,Hints,cat,dog,hen,fish',
      `"'=Ana",yes,2027-01-05,no,2,4,50,0,1,0,0,1`,
      `"'007",yes,2027-01-09,yes,3,4,75,0,1,0,1,1`,
      `"'April 2",no,,,,,,,,,,`,
      'Whole class,,,,5,8,63,,2,0,1,2',
      '',
    ]);
    expect(classCsv(schoolClass, ';')).toContain(`"'007";75;75;\r\n`);
  });

  test('moves to another class with its results', () => {
    const [source, target] = valueIn(
      moveTask([schoolClass, valueIn(newClass('c2', 'Year 5'))], week1.id, 'c2'),
    );
    expect(namesIn(source)).toEqual(['April 2']);
    expect(foundBy(target)).toEqual(foundBy(schoolClass));
  });
});

test('a room is filed by word, can be filed again, and does not count absence as failure', () => {
  const round = (secret, status, moves = ['a']) => ({ secret, status, cost: 1, moves });
  const room = { id: 'BCDFGH-1', title: 'Race', entries: [{ word: 'cat', clue: 'It purrs' }] };
  const file = (schoolClass, ...players) =>
    valueIn(withRoomReport(schoolClass, room, { players }, '2027-01-05'));
  const early = file(classWith(), {
    seat: 1,
    name: 'Ana',
    rounds: [round('dog', 'unfinished', []), round('cat', 'lost')],
  });
  const late = file(
    early,
    { seat: 1, name: 'Ana', rounds: [round('dog', 'won'), round('cat', 'lost'), round('cat', 'won')] },
    { seat: 2, name: 'Ben', rounds: [round('dog', 'absent'), round('cat', 'won')] },
  );
  expect(late.tasks.map(({ entries }) => entries)).toEqual([[room.entries[0], { word: 'dog' }]]);
  expect(sheetOf(late, late.tasks[0]).rows.map(({ score }) => score)).toEqual([
    { found: 1, played: 2 },
    { found: 1, played: 1 },
  ]);
  expect(readClass(late).ok).toBe(true);
  const afterDeletion = file(deletePupil(late, 'Ben'), {
    seat: 2,
    name: 'Ben',
    rounds: [round('cat', 'won')],
  });
  expect(namesIn(afterDeletion)).toEqual(['Ana']);
});

test('two seats of one pupil merge word by word, and both are followed afterwards', () => {
  const round = (secret, status) => ({ secret, status, cost: 1, moves: ['a'] });
  const first = { seat: 1, name: 'Sam', rounds: [round('cat', 'lost')] };
  const second = { seat: 2, name: 'Sam B', rounds: [round('cat', 'won'), round('dog', 'won')] };
  const file = (schoolClass, ...players) =>
    valueIn(withRoomReport(schoolClass, { id: 'R-1', title: 'Race' }, { players }, '2027-01-05'));
  const scores = (schoolClass) => sheetOf(schoolClass, schoolClass.tasks[0]).rows.map(({ score }) => score);
  for (const [kept, other] of [
    ['Sam', 'Sam B'],
    ['Sam B', 'Sam'],
  ]) {
    const merged = valueIn(mergePupils(file(classWith(), first, second), kept, other));
    expect(scores(merged)).toEqual([{ found: 1, played: 2 }]);
    const later = file(merged, first, { ...second, rounds: [...second.rounds, round('hen', 'won')] });
    expect(scores(later)).toEqual([{ found: 2, played: 3 }]);
  }
});

test('a self-paced room gets the same settings, and stays open through the due date', () => {
  expect(roomQuery(week1, { list: 'l1' }, 'c1', '2027-01-04')).toEqual({
    ...{ mode: 'paced', list: 'l1', game: 'hangman', lives: '6', picture: 'gentle', clue: 'always' },
    ...{ title: 'Week 1', class: 'c1', rounds: '4', days: '5' },
  });
});

describe('a stored class', () => {
  const stored = JSON.parse(readFileSync(new URL('fixtures/class-1.json', import.meta.url), 'utf8'));

  test('of format 1 opens whole', () => {
    const schoolClass = valueIn(readClass(stored));
    expect(schoolClass).toEqual(stored);
    expect([foundBy(schoolClass), foundBy(schoolClass, 1)]).toEqual([[['Zoë K', 3]], [['Ben', 1]]]);
  });

  test('that is newer or damaged is told apart', () => {
    expect(readClass({ ...stored, format: 2 }).code).toBe('too-new');
    expect(readClass({ ...stored, pupils: [{ name: 'Ana' }] }).code).toBe('damaged');
  });

  test('from a backup adds what is missing, once', () => {
    const backup = [filled(resultOf('Ana'), resultOf('Ben', [], undefined, week2))];
    const merged = mergeBooks(paste([classWith(week1)], [resultOf('Cy')]).book, backup);
    expect([foundBy(merged[0]), foundBy(merged[0], 1)]).toEqual([
      [
        ['Ana', 4],
        ['Cy', 4],
      ],
      [['Ben', 4]],
    ]);
    expect(mergeBooks(merged, backup)).toBe(merged);
  });
});

describe('homework that is edited', () => {
  const before = resultOf('Ana', [], '2027-01-09');
  const edit = (details) => editTask([filled(before)], week1.id, details);

  test('keeps its marks, takes results from the old link, and judges lateness by the new date', () => {
    const lateness = (details) => {
      const [schoolClass] = paste(valueIn(edit(details)), [resultOf('Ben', [], '2027-01-12')]).book;
      expect(readClass(schoolClass).value.tasks[0].title).toBe('Week one');
      return sheetOf(schoolClass, schoolClass.tasks[0]).rows.map(({ isLate }) => isLate);
    };
    expect(lateness({ title: 'Week one', due: '2027-01-10' })).toEqual([false, true]);
    expect(lateness({ title: 'Week one' })).toEqual([false, false]);
  });

  test('needs a title and a real date', () => {
    expect(edit({ title: ' ' }).message).toMatch(/title/);
    expect(edit({ title: 'A', due: '2027-02-30' }).message).toMatch(/date/);
  });
});

test('a hint in a room is counted as one in homework is', () => {
  const rounds = [{ secret: 'cat', status: 'won', cost: 0, moves: ['cat'], hinted: true }];
  const players = [{ seat: 1, name: 'Ana', rounds }];
  const filed = valueIn(withRoomReport(classWith(), { id: 'R', title: 'Room' }, { players }, '2027-01-05'));
  expect(sheetCsv(filed, filed.tasks[0], ',')).toContain('Ana,yes,2027-01-05,no,1,1,100,1,1');
});

test('a Mastermind code is marked as colours, and is no word to practise', () => {
  const rounds = [{ secret: 'RGBY', pegs: true, status: 'lost', cost: 10, moves: ['OOPP'] }];
  const report = { players: [{ seat: 1, name: 'Ana', rounds }] };
  const file = (schoolClass) =>
    valueIn(withRoomReport(schoolClass, { id: 'A', title: 'Pegs' }, report, '2027-01-08'));
  const { pupils, tasks } = valueIn(readClass(file(file(classWith()))));
  expect(tasks[0].entries).toEqual([{ word: '🔴🟢🔵🟡' }]);
  expect(hardestWords(pupils, tasks).words).toEqual([]);
});
