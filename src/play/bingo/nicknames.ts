import type { Ball } from '../../games/bingo/format.ts';
import { currentLocale } from '../../i18n/locale.ts';

// i18n-ignore-file: these rhymes exist only in English, and are offered only with an English interface.
// Folk rhymes of the British halls, with new ones in place of any that mock a body, an age or a people.
// biome-ignore format: five balls to a line
const NICKNAMES = [
  'Second to none', 'One little duck', 'Cup of tea', 'Knock at the door', 'Bees in the hive',
  'Half a dozen', 'Lucky seven', 'Garden gate', 'Rise and shine', 'A big brown hen',
  'Football eleven', 'One dozen', "Baker's dozen", "Valentine's Day", 'Young and keen',
  'Sweet sixteen', 'Dancing queen', 'Coming of age', 'Goodbye, teens', 'One score',
  'Key of the door', 'Two little ducks', 'You and me', 'Two dozen', 'Duck and dive',
  'Pick and mix', 'Two and seven', 'Lay the plate', 'Doing fine', 'Hands all dirty',
  'Get up and run', 'Buckle my shoe', 'All the threes', 'Ask for more', 'Jump and jive',
  'Three dozen', 'Cream tea in Devon', 'Christmas cake', 'Up the steps', 'Life begins',
  'Time for fun', 'Trip to the zoo', 'Down by the sea', 'All the fours', 'Glad to arrive',
  'Up to tricks', 'Four and seven', 'Four dozen', 'Washing on the line', 'Half a century',
  'Currant bun', 'Weeks in a year', 'Up a tree', 'Sweep the floor', 'All the fives',
  'Pick up sticks', 'Five and seven', 'Make them wait', 'The Brighton line', 'Five dozen',
  "Baker's bun", 'Tickety-boo', 'Busy as a bee', 'Along the shore', 'Out for a drive',
  'Clickety-click', 'Stars in heaven', 'Save the date', 'Either way up', 'Three score and ten',
  'Bang on the drum', 'Six dozen', 'Queen bee', 'Hear the lion roar', 'Strive and strive',
  'Trombones', 'All the sevens', "Don't be late", 'One more time', 'Eight and blank',
  'Stop and run', 'Straight on through', 'Time for tea', 'Seven dozen', 'Staying alive',
  'Between the sticks', 'Torquay in Devon', 'Two snowmen', 'Nearly there', 'Top of the shop',
];

export function hasNicknames(): boolean {
  return /^en\b/.test(currentLocale());
}

export function nicknameOf(ball: Ball | undefined): string | undefined {
  return typeof ball === 'number' && hasNicknames() ? NICKNAMES[ball - 1] : undefined;
}
