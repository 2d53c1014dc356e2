// Writes the built-in pictures and their names to src/words/pictures: `npx tsx scripts/picture-set.ts`.
// The drawings come from @iconify-json/fluent-emoji-flat, and the names from Unicode CLDR: through
// emojibase-data, and for Arabic, which that lacks, through cldr-annotations-full and cldr-annotations-derived-full.
// Those two are 155 MB, so they are no dependencies. First run
// `npm install --no-save cldr-annotations-full@48.2.0 cldr-annotations-derived-full@48.2.0`.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { deflateRawSync } from 'node:zlib';

interface Emoji {
  hexcode: string;
  label: string;
  tags?: string[];
  subgroup?: number;
}

const require = createRequire(import.meta.url);
const set = require('@iconify-json/fluent-emoji-flat/icons.json');
const { subgroups } = require('emojibase-data/meta/groups.json');
const dataFolder = dirname(require.resolve('emojibase-data/package.json'));
const output = (name: string) => new URL(`../src/words/pictures/${name}`, import.meta.url);

/** Unfit for a primary class, by English name: rude, sexual, drink, tobacco, gambling, weapons and death. */
const UNFIT =
  `middle finger|face with symbols on mouth|pile of poo|biting lip|kiss mark|sweat droplets|love hotel|bikini
no one under eighteen|people with bunny ears|men with bunny ears|women with bunny ears|person in steamy room
man in steamy room|woman in steamy room|woozy face|sake|bottle with popping cork|wine glass|cocktail glass
tropical drink|beer mug|clinking beer mugs|clinking glasses|tumbler glass|cigarette|no smoking|slot machine
water pistol|dagger|crossed swords|bomb|firecracker|drop of blood|skull and crossbones|coffin|headstone
funeral urn`.split(/[|\n]/);

/** These spell out their own name, or are signs that would be the wrong picture for a word such as "cancer". */
const MISLEADING = 'ZZZ|dvd|BACK arrow|END arrow|ON! arrow|SOON arrow|TOP arrow|ATM sign'.split('|');
const MISLEADING_SUBGROUPS = ['alphanum', 'av-symbol', 'zodiac'];

const CLDR_LOCALES = ['ar'];

/** A regional file holds only what differs from its language's. */
const PARENTS: Record<string, string> = { 'en-gb': 'en', 'es-mx': 'es' };

function codePointsOf(hexcode: string): string {
  const points = hexcode.split('-').map((point) => Number.parseInt(point, 16));
  return points.filter((point) => point !== 0xfe0f).join('-');
}

/** Lists, links and codes store this, so it must never change. It is all digits, so it spells no word. */
function idOf({ hexcode }: Emoji): string {
  return String(1e7 + (createHash('sha256').update(codePointsOf(hexcode)).digest().readUInt32BE() % 9e7));
}

const iconNames = new Map(
  Object.entries<string>(require('@iconify-json/fluent-emoji-flat/chars.json')).map(([hexcode, name]) => [
    codePointsOf(hexcode),
    name,
  ]),
);

/** A gradient becomes its first colour and filters go, so that a PDF can draw every picture. */
function flatten(body: string): string {
  const colourOf = (id: string) => new RegExp(`id="${id}".*?stop-color="([^"]+)"`).exec(body)?.[1] ?? 'none';
  return body
    .replace(/(fill|stroke)="url\(#([^)]+)\)"/g, (_, name, id) => `${name}="${colourOf(id)}"`)
    .replace(/<(linearGradient|radialGradient|filter)\b.*?<\/\1>| filter="[^"]*"/g, '')
    .replace('<defs></defs>', '');
}

function svgOf({ hexcode }: Emoji): string {
  const name = iconNames.get(codePointsOf(hexcode)) ?? '';
  const {
    body,
    width = set.width,
    height = set.height,
  } = set.icons[name] ?? set.icons[set.aliases[name].parent];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${flatten(body)}</svg>`;
}

const english: Emoji[] = require('emojibase-data/en/data.json');
const excluded = [...UNFIT, ...MISLEADING];
const unknown = excluded.filter((name) => !english.some(({ label }) => label === name));
if (unknown.length > 0) throw new Error(`No picture has the name ${unknown.join(', ')}.`);

const pictures = english.filter(
  ({ hexcode, label, subgroup }) =>
    subgroup !== undefined &&
    iconNames.has(codePointsOf(hexcode)) &&
    !excluded.includes(label) &&
    !MISLEADING_SUBGROUPS.includes(subgroups[subgroup]),
);
const ids = pictures.map(idOf);
if (new Set(ids).size < ids.length) throw new Error('Two pictures have the same id.');

// Each picture is deflated alone, so that a browser can fetch just its range of the file.
const packed = pictures.map((picture) => deflateRawSync(svgOf(picture), { level: 9 }));
writeFileSync(output('set.generated.bin'), Buffer.concat(packed));
const index = { ids: ids.map(Number), sizes: packed.map(({ length }) => length) };
writeFileSync(output('index.generated.json'), `${JSON.stringify(index)}\n`);

/** The derived file names the pictures that are sequences, such as people with jobs. */
function fromCldr(locale: string): Emoji[] {
  const annotations: Record<string, { tts?: string[]; default?: string[] }> = {
    ...require(`cldr-annotations-derived-full/annotationsDerived/${locale}/annotations.json`)
      .annotationsDerived.annotations,
    ...require(`cldr-annotations-full/annotations/${locale}/annotations.json`).annotations.annotations,
  };
  return pictures.map(({ hexcode }) => {
    const emoji = String.fromCodePoint(...codePointsOf(hexcode).split('-').map(Number));
    const { tts: [label = ''] = [], default: tags = [] } = annotations[emoji] ?? {};
    return { hexcode, label, tags };
  });
}

/** One line for each picture, in the order of the index: `name|keyword|keyword…`. */
function namesIn(locale: string): string[] {
  const data: Emoji[] = CLDR_LOCALES.includes(locale)
    ? fromCldr(locale)
    : require(`emojibase-data/${locale}/data.json`);
  const byHexcode = new Map(data.map((emoji) => [emoji.hexcode, emoji]));
  return pictures.map(({ hexcode }) => {
    const { label = '', tags = [] } = byHexcode.get(hexcode) ?? {};
    // The search reads the name's own words anyway.
    const words = [label.toLowerCase(), ...label.toLowerCase().split(' ')];
    return [label, ...tags.filter((tag) => !words.includes(tag.toLowerCase()))].join('|').normalize('NFC');
  });
}

const emojibaseLocales = readdirSync(dataFolder).filter((name) =>
  existsSync(join(dataFolder, name, 'data.json')),
);
for (const locale of [...emojibaseLocales, ...CLDR_LOCALES]) {
  const parent = PARENTS[locale] ? namesIn(PARENTS[locale]) : [];
  const nameOf = (line = '') => line.split('|')[0];
  const lines = namesIn(locale).map((line, place) => (nameOf(line) === nameOf(parent[place]) ? '' : line));
  writeFileSync(output(`names/${locale}.generated.json`), `${JSON.stringify(lines)}\n`);
}
