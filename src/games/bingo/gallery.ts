// The gallery is not part of the rules: choosing a pattern copies its drawing into the game. So a pattern may be
// redrawn, and a plain game does not load this file.
import { joinDrawing, type Placement } from './drawn-pattern.ts';
import type { Format } from './format.ts';
import './gallery-titles.ts';

export type GalleryGroup = 'lines' | 'shapes' | 'pictures' | 'letters';

/** The drawings are one for each size of card that the pattern fits. */
type Row = readonly [id: string, name: string, drawings: string, placement?: Placement];

const letter = (name: string, drawings: string): Row => [
  `letter-${name.toLowerCase()}`,
  `the letter ${name}`,
  drawings,
];

// i18n-ignore-file: the plain strings are ids, drawings and stored names, which gallery-titles.ts translates.
// biome-ignore format: one pattern a line
const rowsByGroup = (): Record<GalleryGroup, readonly Row[]> => ({
  lines: [
    ['top-row', 'the top row', 'xxxxx/...../...../...../..... xxxx/..../..../.... xxx/.../...'],
    ['middle-row', 'the middle row', '...../...../xxxxx/...../..... .../xxx/...'],
    ['bottom-row', 'the bottom row', '...../...../...../...../xxxxx ..../..../..../xxxx .../.../xxx'],
    ['left-column', 'the left column', 'x..../x..../x..../x..../x.... x.../x.../x.../x... x../x../x..'],
    ['right-column', 'the right column', '....x/....x/....x/....x/....x ...x/...x/...x/...x ..x/..x/..x'],
    ['diagonal', 'a diagonal', 'x..../.x.../..x../...x./....x x.../.x../..x./...x x../.x./..x', 'rotated'],
    ['top-and-bottom', 'the top and bottom rows', 'xxxxx/...../...../...../xxxxx xxxx/..../..../xxxx xxx/.../xxx'],
    ['both-sides', 'both sides', 'x...x/x...x/x...x/x...x/x...x x..x/x..x/x..x/x..x x.x/x.x/x.x'],
    ['railway', 'railway tracks', '.x.x./.x.x./.x.x./.x.x./.x.x.'],
    ['layer-cake', 'a layer cake', 'xxxxx/...../xxxxx/...../xxxxx'],
    ['fence', 'a picket fence', 'x.x.x/x.x.x/x.x.x/x.x.x/x.x.x'],
    ['hash', 'a hash sign', '.x.x./xxxxx/.x.x./xxxxx/.x.x.'],
  ],
  shapes: [
    ['block-of-four', 'a block of four', 'xx.../xx.../...../...../..... xx../xx../..../....', 'anywhere'],
    ['block-of-six', 'a block of six', 'xxx../xxx../...../...../..... xxx./xxx./..../.... xxx/xxx/...', 'anywhere'],
    ['block-of-eight', 'a block of eight', 'xxxx./xxxx./...../...../..... xxxx/xxxx/..../....', 'anywhere'],
    ['block-of-nine', 'a block of nine', 'xxx../xxx../xxx../...../..... xxx./xxx./xxx./....', 'anywhere'],
    ['two-stamps', 'two opposite stamps', 'xx.../xx.../...../...xx/...xx xx../xx../..xx/..xx', 'rotated'],
    ['four-stamps', 'four stamps', 'xx.xx/xx.xx/...../xx.xx/xx.xx'],
    ['inner-frame', 'the inner frame', '...../.xxx./.x.x./.xxx./.....'],
    ['centre', 'the centre block', '..../.xx./.xx./....'],
    ['inner-corners', 'the inner corners', '...../.x.x./...../.x.x./.....'],
    ['photo-corners', 'photo corners', 'xx.xx/x...x/...../x...x/xx.xx'],
    ['small-plus', 'a small plus', '...../..x../.xxx./..x../.....'],
    ['diamond', 'a diamond', '..x../.x.x./x...x/.x.x./..x.. .x./x.x/.x.'],
    ['solid-diamond', 'a solid diamond', '..x../.xxx./xxxxx/.xxx./..x..'],
    ['circle', 'a circle', '.xxx./x...x/x...x/x...x/.xxx. .xx./x..x/x..x/.xx.'],
    ['chessboard', 'a chessboard', 'x.x.x/.x.x./x.x.x/.x.x./x.x.x x.x./.x.x/x.x./.x.x'],
    ['pyramid', 'a pyramid', '...../...../..x../.xxx./xxxxx ..../..../.xx./xxxx .../.x./xxx'],
    ['stairs', 'a staircase', '....x/...xx/..xxx/.xxxx/xxxxx ...x/..xx/.xxx/xxxx ..x/.xx/xxx'],
    ['triangle', 'a corner triangle', 'xxx../xx.../x..../...../..... xxx./xx../x.../.... xx./x../...', 'rotated'],
    ['starburst', 'a starburst', 'x.x.x/.xxx./xxxxx/.xxx./x.x.x'],
  ],
  pictures: [
    ['kite', 'a kite', '...xx/...xx/..x../.x.../x.... ..xx/..xx/.x../x...'],
    ['arrow', 'an arrow', '..x../.xxx./x.x.x/..x../..x..'],
    ['slanted-arrow', 'a slanted arrow', '..xxx/...xx/..x.x/.x.../x.... .xxx/..xx/.x.x/x...'],
    ['heart', 'a heart', '.x.x./xxxxx/xxxxx/.xxx./..x..'],
    ['smile', 'a smile', '.x.x./.x.x./...../x...x/.xxx. x..x/..../x..x/.xx.'],
    ['tree', 'a tree', '..x../.xxx./xxxxx/..x../..x..'],
    ['house', 'a house', '..x../.xxx./xxxxx/.x.x./.x.x.'],
    ['castle', 'a castle', 'x.x.x/xxxxx/xxxxx/xx.xx/xx.xx'],
    ['crown', 'a crown', '...../x.x.x/x.x.x/xxxxx/xxxxx'],
    ['top-hat', 'a top hat', '.xxx./.xxx./.xxx./.xxx./xxxxx .xx./.xx./.xx./xxxx'],
    ['bow-tie', 'a bow tie', 'x...x/xx.xx/xxxxx/xx.xx/x...x x..x/xxxx/xxxx/x..x'],
    ['hourglass', 'an hourglass', 'xxxxx/.xxx./..x../.xxx./xxxxx xxxx/.xx./.xx./xxxx'],
    ['glass', 'a cocktail glass', 'xxxxx/.xxx./..x../..x../.xxx.'],
    ['mug', 'a mug', '...../xxxxx/xxx.x/xxxxx/xxx..'],
    ['umbrella', 'an umbrella', '.xxx./xxxxx/..x../..x../.xx..'],
    ['candlestick', 'a candlestick', 'x.x.x/xxxxx/..x../..x../.xxx.'],
    ['bell', 'a bell', '..x../.xxx./.xxx./xxxxx/..x..'],
    ['anchor', 'an anchor', '..x../.xxx./..x../x.x.x/.xxx.'],
    ['boat', 'a sailing boat', '..x../..xx./..x../xxxxx/.xxx.'],
    ['aeroplane', 'an aeroplane', '..x../xxxxx/..x../..x../.xxx.'],
    ['rocket', 'a rocket', '..x../.xxx./.xxx./.xxx./x.x.x'],
    ['flag', 'a flag', 'xxxxx/xxxxx/xxxxx/x..../x.... xxxx/xxxx/x.../x... xxx/xxx/x..'],
    ['ladder', 'a ladder', '.x.x./.xxx./.x.x./.xxx./.x.x.'],
    ['chair', 'a chair', '.x.../.x.../.xxx./.x.x./.x.x. x.../x.../xxx./x.x.'],
    ['dumbbell', 'a dumbbell', '...../x...x/xxxxx/x...x/.....'],
    ['dog', 'a dog', '...../xx..x/.xxxx/.xxxx/.x..x'],
    ['tick', 'a tick', '...../....x/...x./x.x../.x...'],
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
    ['seven', 'a lucky seven', 'xxxxx/...x./..x../.x.../x.... xxxx/..x./.x../x...'],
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
    patterns.map(([id, name, drawings, placement = 'fixed']) => {
      const all = drawings.split(' ');
      const fitting = all.find((drawing) => rows === columns && drawing.indexOf('/') === columns);
      const text = joinDrawing({ name, drawing: fitting ?? all[0] ?? '', placement });
      return { id, group: group as GalleryGroup, text, fits: fitting !== undefined };
    }),
  );
}
