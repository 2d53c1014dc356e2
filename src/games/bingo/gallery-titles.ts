// A game stores a gallery pattern under its English name, so that each device can show it in its own language.
// The name is written twice because a browser build has only one language's messages.
// Importing this file is what makes `patternTitle` translate them. A plain game does not load it.
import { type Message, msg } from '../../i18n/messages.ts';
import { registerGalleryTitles } from './patterns.ts';

// i18n-ignore-file: the keys are stored names.
const TITLES: Readonly<Record<string, Message>> = {
  'the top row': msg('the top row'),
  'the middle row': msg('the middle row'),
  'the bottom row': msg('the bottom row'),
  'the left column': msg('the left column'),
  'the right column': msg('the right column'),
  'a diagonal': msg('a diagonal'),
  'the top and bottom rows': msg('the top and bottom rows'),
  'both sides': msg('both sides'),
  'railway tracks': msg('railway tracks'),
  'a layer cake': msg('a layer cake'),
  'a picket fence': msg('a picket fence'),
  'a hash sign': msg('a hash sign'),
  'a block of four': msg('a block of four'),
  'a block of six': msg('a block of six'),
  'a block of eight': msg('a block of eight'),
  'a block of nine': msg('a block of nine'),
  'two opposite stamps': msg('two opposite stamps'),
  'four stamps': msg('four stamps'),
  'the inner frame': msg('the inner frame'),
  'the centre block': msg('the centre block'),
  'the inner corners': msg('the inner corners'),
  'photo corners': msg('photo corners'),
  'a small plus': msg('a small plus'),
  'a diamond': msg('a diamond'),
  'a solid diamond': msg('a solid diamond'),
  'a circle': msg('a circle'),
  'a chessboard': msg('a chessboard'),
  'a pyramid': msg('a pyramid'),
  'a staircase': msg('a staircase'),
  'a corner triangle': msg('a corner triangle'),
  'a starburst': msg('a starburst'),
  'a kite': msg('a kite'),
  'an arrow': msg('an arrow'),
  'a slanted arrow': msg('a slanted arrow'),
  'a heart': msg('a heart'),
  'a smile': msg('a smile'),
  'a tree': msg('a tree'),
  'a house': msg('a house'),
  'a castle': msg('a castle'),
  'a crown': msg('a crown'),
  'a top hat': msg('a top hat'),
  'a bow tie': msg('a bow tie'),
  'an hourglass': msg('an hourglass'),
  'a cocktail glass': msg('a cocktail glass'),
  'a mug': msg('a mug'),
  'an umbrella': msg('an umbrella'),
  'a candlestick': msg('a candlestick'),
  'a bell': msg('a bell'),
  'an anchor': msg('an anchor'),
  'a sailing boat': msg('a sailing boat'),
  'an aeroplane': msg('an aeroplane'),
  'a rocket': msg('a rocket'),
  'a flag': msg('a flag'),
  'a ladder': msg('a ladder'),
  'a chair': msg('a chair'),
  'a dumbbell': msg('a dumbbell'),
  'a dog': msg('a dog'),
  'a tick': msg('a tick'),
  'a lucky seven': msg('a lucky seven'),
};

registerGalleryTitles((storedName) => {
  const [, name] = /^the letter ([A-Z])$/.exec(storedName) ?? [];
  if (name) return msg('the letter {name}', { name });
  return Object.hasOwn(TITLES, storedName) ? TITLES[storedName] : undefined;
});
