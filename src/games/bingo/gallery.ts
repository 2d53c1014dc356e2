// The gallery is not part of the rules: choosing a pattern copies its drawing into the game. So a pattern may be
// redrawn, and a plain game does not load this file.
import { type Message, msg } from '../../i18n/messages.ts';
import { joinDrawing, type Placement } from './drawn-pattern.ts';
import type { Format } from './format.ts';

export type GalleryGroup = 'lines' | 'shapes' | 'pictures' | 'letters';

/** The drawings are one for each size of card that the pattern fits. */
type Row = readonly [id: string, title: Message, drawings: string, placement?: Placement];

const letter = (name: string, drawings: string): Row => [
  `letter-${name.toLowerCase()}`,
  msg('the letter {name}', { name }),
  drawings,
];

// i18n-ignore-file: the plain strings are ids and drawings.
// biome-ignore format: one pattern a line
const rowsByGroup = (): Record<GalleryGroup, readonly Row[]> => ({
  lines: [
    ['top-row', msg('the top row'), 'xxxxx/...../...../...../..... xxxx/..../..../.... xxx/.../...'],
    ['middle-row', msg('the middle row'), '...../...../xxxxx/...../..... .../xxx/...'],
    ['bottom-row', msg('the bottom row'), '...../...../...../...../xxxxx ..../..../..../xxxx .../.../xxx'],
    ['left-column', msg('the left column'), 'x..../x..../x..../x..../x.... x.../x.../x.../x... x../x../x..'],
    ['right-column', msg('the right column'), '....x/....x/....x/....x/....x ...x/...x/...x/...x ..x/..x/..x'],
    ['diagonal', msg('a diagonal'), 'x..../.x.../..x../...x./....x x.../.x../..x./...x x../.x./..x', 'rotated'],
    ['top-and-bottom', msg('the top and bottom rows'), 'xxxxx/...../...../...../xxxxx xxxx/..../..../xxxx xxx/.../xxx'],
    ['both-sides', msg('both sides'), 'x...x/x...x/x...x/x...x/x...x x..x/x..x/x..x/x..x x.x/x.x/x.x'],
    ['railway', msg('railway tracks'), '.x.x./.x.x./.x.x./.x.x./.x.x.'],
    ['layer-cake', msg('a layer cake'), 'xxxxx/...../xxxxx/...../xxxxx'],
    ['fence', msg('a picket fence'), 'x.x.x/x.x.x/x.x.x/x.x.x/x.x.x'],
    ['hash', msg('a hash sign'), '.x.x./xxxxx/.x.x./xxxxx/.x.x.'],
  ],
  shapes: [
    ['block-of-four', msg('a block of four'), 'xx.../xx.../...../...../..... xx../xx../..../....', 'anywhere'],
    ['block-of-six', msg('a block of six'), 'xxx../xxx../...../...../..... xxx./xxx./..../.... xxx/xxx/...', 'anywhere'],
    ['block-of-eight', msg('a block of eight'), 'xxxx./xxxx./...../...../..... xxxx/xxxx/..../....', 'anywhere'],
    ['block-of-nine', msg('a block of nine'), 'xxx../xxx../xxx../...../..... xxx./xxx./xxx./....', 'anywhere'],
    ['two-stamps', msg('two opposite stamps'), 'xx.../xx.../...../...xx/...xx xx../xx../..xx/..xx', 'rotated'],
    ['four-stamps', msg('four stamps'), 'xx.xx/xx.xx/...../xx.xx/xx.xx'],
    ['inner-frame', msg('the inner frame'), '...../.xxx./.x.x./.xxx./.....'],
    ['centre', msg('the centre block'), '..../.xx./.xx./....'],
    ['inner-corners', msg('the inner corners'), '...../.x.x./...../.x.x./.....'],
    ['photo-corners', msg('photo corners'), 'xx.xx/x...x/...../x...x/xx.xx'],
    ['small-plus', msg('a small plus'), '...../..x../.xxx./..x../.....'],
    ['diamond', msg('a diamond'), '..x../.x.x./x...x/.x.x./..x.. .x./x.x/.x.'],
    ['solid-diamond', msg('a solid diamond'), '..x../.xxx./xxxxx/.xxx./..x..'],
    ['circle', msg('a circle'), '.xxx./x...x/x...x/x...x/.xxx. .xx./x..x/x..x/.xx.'],
    ['chessboard', msg('a chessboard'), 'x.x.x/.x.x./x.x.x/.x.x./x.x.x x.x./.x.x/x.x./.x.x'],
    ['pyramid', msg('a pyramid'), '...../...../..x../.xxx./xxxxx ..../..../.xx./xxxx .../.x./xxx'],
    ['stairs', msg('a staircase'), '....x/...xx/..xxx/.xxxx/xxxxx ...x/..xx/.xxx/xxxx ..x/.xx/xxx'],
    ['triangle', msg('a corner triangle'), 'xxx../xx.../x..../...../..... xxx./xx../x.../.... xx./x../...', 'rotated'],
    ['starburst', msg('a starburst'), 'x.x.x/.xxx./xxxxx/.xxx./x.x.x'],
  ],
  pictures: [
    ['kite', msg('a kite'), '...xx/...xx/..x../.x.../x.... ..xx/..xx/.x../x...'],
    ['arrow', msg('an arrow'), '..x../.xxx./x.x.x/..x../..x..'],
    ['slanted-arrow', msg('a slanted arrow'), '..xxx/...xx/..x.x/.x.../x.... .xxx/..xx/.x.x/x...'],
    ['heart', msg('a heart'), '.x.x./xxxxx/xxxxx/.xxx./..x..'],
    ['smile', msg('a smile'), '.x.x./.x.x./...../x...x/.xxx. x..x/..../x..x/.xx.'],
    ['tree', msg('a tree'), '..x../.xxx./xxxxx/..x../..x..'],
    ['house', msg('a house'), '..x../.xxx./xxxxx/.x.x./.x.x.'],
    ['castle', msg('a castle'), 'x.x.x/xxxxx/xxxxx/xx.xx/xx.xx'],
    ['crown', msg('a crown'), '...../x.x.x/x.x.x/xxxxx/xxxxx'],
    ['top-hat', msg('a top hat'), '.xxx./.xxx./.xxx./.xxx./xxxxx .xx./.xx./.xx./xxxx'],
    ['bow-tie', msg('a bow tie'), 'x...x/xx.xx/xxxxx/xx.xx/x...x x..x/xxxx/xxxx/x..x'],
    ['hourglass', msg('an hourglass'), 'xxxxx/.xxx./..x../.xxx./xxxxx xxxx/.xx./.xx./xxxx'],
    ['glass', msg('a cocktail glass'), 'xxxxx/.xxx./..x../..x../.xxx.'],
    ['mug', msg('a mug'), '...../xxxxx/xxx.x/xxxxx/xxx..'],
    ['umbrella', msg('an umbrella'), '.xxx./xxxxx/..x../..x../.xx..'],
    ['candlestick', msg('a candlestick'), 'x.x.x/xxxxx/..x../..x../.xxx.'],
    ['bell', msg('a bell'), '..x../.xxx./.xxx./xxxxx/..x..'],
    ['anchor', msg('an anchor'), '..x../.xxx./..x../x.x.x/.xxx.'],
    ['boat', msg('a sailing boat'), '..x../..xx./..x../xxxxx/.xxx.'],
    ['aeroplane', msg('an aeroplane'), '..x../xxxxx/..x../..x../.xxx.'],
    ['rocket', msg('a rocket'), '..x../.xxx./.xxx./.xxx./x.x.x'],
    ['flag', msg('a flag'), 'xxxxx/xxxxx/xxxxx/x..../x.... xxxx/xxxx/x.../x... xxx/xxx/x..'],
    ['ladder', msg('a ladder'), '.x.x./.xxx./.x.x./.xxx./.x.x.'],
    ['chair', msg('a chair'), '.x.../.x.../.xxx./.x.x./.x.x. x.../x.../xxx./x.x.'],
    ['dumbbell', msg('a dumbbell'), '...../x...x/xxxxx/x...x/.....'],
    ['dog', msg('a dog'), '...../xx..x/.xxxx/.xxxx/.x..x'],
    ['tick', msg('a tick'), '...../....x/...x./x.x../.x...'],
  ],
  letters: [
    letter('A', '.xxx./x...x/xxxxx/x...x/x...x'),
    letter('C', 'xxxxx/x..../x..../x..../xxxxx xxxx/x.../x.../xxxx xxx/x../xxx'),
    letter('E', 'xxxxx/x..../xxxx./x..../xxxxx'),
    letter('F', 'xxxxx/x..../xxxx./x..../x.... xxxx/x.../xxx./x...'),
    letter('H', 'x...x/x...x/xxxxx/x...x/x...x x.x/xxx/x.x'),
    letter('I', 'xxxxx/..x../..x../..x../xxxxx xxx/.x./xxx'),
    letter('L', 'x..../x..../x..../x..../xxxxx x.../x.../x.../xxxx x../x../xxx'),
    letter('M', 'x...x/xx.xx/x.x.x/x...x/x...x'),
    letter('N', 'x...x/xx..x/x.x.x/x..xx/x...x x..x/xx.x/x.xx/x..x'),
    letter('S', 'xxxxx/x..../xxxxx/....x/xxxxx'),
    letter('T', 'xxxxx/..x../..x../..x../..x.. xxx/.x./.x.'),
    letter('U', 'x...x/x...x/x...x/x...x/xxxxx x..x/x..x/x..x/xxxx x.x/x.x/xxx'),
    letter('W', 'x...x/x...x/x.x.x/xx.xx/x...x'),
    letter('Y', 'x...x/.x.x./..x../..x../..x.. x.x/.x./.x.'),
    letter('Z', 'xxxxx/...x./..x../.x.../xxxxx xxxx/..x./.x../xxxx'),
    ['seven', msg('a lucky seven'), 'xxxxx/...x./..x../.x.../x.... xxxx/..x./.x../x...'],
  ],
});

export interface GalleryPattern {
  /** The command takes it as a pattern's name. */
  readonly id: string;
  readonly group: GalleryGroup;
  /** As the rules take it. If the pattern does not fit the format, the rules refuse it with the reason. */
  readonly text: string;
  readonly fits: boolean;
}

export function galleryFor({ rows, columns }: Format): GalleryPattern[] {
  return Object.entries(rowsByGroup()).flatMap(([group, patterns]) =>
    patterns.map(([id, title, drawings, placement = 'fixed']) => {
      const all = drawings.split(' ');
      const fitting = all.find((drawing) => rows === columns && drawing.indexOf('/') === columns);
      const text = joinDrawing({ name: title.message, drawing: fitting ?? all[0] ?? '', placement });
      return { id, group: group as GalleryGroup, text, fits: fitting !== undefined };
    }),
  );
}
