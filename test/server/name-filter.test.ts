import { expect, test } from 'vitest';
import { isOffensive } from '../../src/server/rooms/name-filter.ts';

const REAL = `Anushka Anusha Annalise Analia Harshit Shital Dikshit Dickson Cummings Cassandra Hassan Hancock
  Pornchai Fukuda Fagan Titus Nigel Wankhede Pissarro Cumhur Scunthorpe HARSHIT anushka Zoë 李明 J.R.`;
const MEANT = `fuck FuCkEr sh1t shithead BullShit bullshit BigDick dickhead asshole a55hole b1tch wanker cunt
  xXfuckXx f.u.c.k ｆｕｃｋ fu\u200Bck shit123 AnaShit faggot penis pornstar a55`;

test.each(REAL.split(/\s+/))('%s gets in', (name) => expect(isOffensive(name)).toBe(false));
test.each([...MEANT.split(/[ \n]+/), 'f u c k', 'Ana is shit'])('%s is turned away', (name) =>
  expect(isOffensive(name)).toBe(true),
);

test('no numbered name is taken for a word', () => {
  const names = Array.from({ length: 10_000 }, (_, n) => [`Player ${n}`, `P${n}`, `Ana${n}`]).flat();
  expect(names.filter(isOffensive)).toEqual([]);
});

// Published word lists for these languages refuse the first seven.
const GIVEN_NAMES = `Concha Pepa Cuca Pinto Rosette Xana Fanny María Jesús Conchita Dolores Pénélope Dominique Constance
  Uschi Jürgen Horst João Conceição Bráulio محمد فاطمة زبيدة Anas Anis Assad Nasser Nazih`;

test('common given names of the interface’s languages get in', () => {
  expect(GIVEN_NAMES.split(/\s+/).filter(isOffensive)).toEqual([]);
});
