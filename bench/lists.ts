import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { EXTREME_FILES, PADDED_FILES } from './lists/files.ts';

const SHORT = 10_000;
const LONG = 100_000;
const MAX_RATIO = 12;
const MAX_MEGABYTES = 250;
const MAX_EXTREME_MEGABYTES = 500;
const RUNS = 3;

const KINDS: Record<string, { head: string; line: (word: string, number: number) => string }> = {
  'one word a line': { head: '', line: (word) => word },
  'numbered, with clues': {
    head: 'Week 3 words:\n',
    line: (word, n) => `${n}. ${word} - a clue, for café ${n}`,
  },
  CSV: { head: 'ID,Word,Clue\n', line: (word, n) => `${n},${word},"A clue, for café ${n}"` },
  Anki: { head: '#separator:tab\n#html:true\n', line: (word, n) => `<b>${word}</b>\tA clue&nbsp;for ${n}` },
};

// A first, short reading loads the libraries, whose fixed cost would otherwise flatter the ratio.
const MEASURER = `
  import { readFileSync } from 'node:fs';
  import { peakMegabytes } from '../../../bench/peak-memory.mjs';
  import { readList } from './read-list.ts';
  const bytes = readFileSync(process.argv[2]);
  const read = async () => {
    await readList(process.argv[3] ? readFileSync(process.argv[3]) : bytes.subarray(0, 5000));
    const before = process.cpuUsage();
    const { value } = await readList(bytes);
    const { user, system } = process.cpuUsage(before);
    console.log(value?.entries.length ?? 0, (user + system) / 1000, peakMegabytes());
  };
  read();
`;

function wordNumbered(number: number): string {
  return `pa${[...String(number)].map((digit) => 'abcdefghij'[Number(digit)]).join('')}`;
}

/** `files` are the input and perhaps a small one of its format, to read first. A `count` of 0 is a refusal. */
function measure(
  script: string,
  files: string[],
  count: number,
  runCount = RUNS,
): { milliseconds: number; megabytes: number } {
  const runs = Array.from({ length: runCount }, () => {
    const output = execFileSync(process.execPath, [script, ...files], {
      encoding: 'utf8',
      env: { ...process.env, FORCE_COLOR: '0' },
    });
    const [entries, milliseconds = Number.NaN, megabytes = Number.NaN] = output.split(' ').map(Number);
    if (entries !== count) throw new Error(`Read ${entries} entries of ${count}`);
    return { milliseconds, megabytes };
  });
  return {
    milliseconds: Math.min(...runs.map((run) => run.milliseconds)),
    megabytes: Math.max(...runs.map((run) => run.megabytes)),
  };
}

export default async function benchLists() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-lists-'));
  try {
    const script = join(folder, 'measure.cjs');
    const resolveDir = fileURLToPath(new URL('../src/words/import', import.meta.url));
    await build({
      stdin: { contents: MEASURER, resolveDir },
      bundle: true,
      platform: 'node',
      outfile: script,
    });
    const write = (name: string, content: string | Uint8Array) => {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    };
    const padding = Object.entries(PADDED_FILES).map(([kind, make]) => {
      const costOf = (rows: number) =>
        measure(script, [write('padded', make(rows)), write('small', make(0))], 30, 1);
      const [short, long] = [costOf(100_000), costOf(1_000_000)];
      const ratio = long.milliseconds / short.milliseconds;
      return {
        name: `Reading 30 words and 1,000,000 empty rows against 100,000, CPU time (${kind})`,
        measured: `${ratio.toFixed(1)}× (${long.milliseconds.toFixed(0)} ms), ${long.megabytes.toFixed(0)} MB`,
        target: `at most ${MAX_RATIO}×`,
        met: ratio <= MAX_RATIO,
      };
    });
    const extremes = Object.entries(EXTREME_FILES).map(([kind, { make, count }]) => {
      const { megabytes, milliseconds } = measure(script, [write('extreme', make())], count, 1);
      return {
        name: `Reading or refusing ${kind}, peak memory`,
        measured: `${megabytes.toFixed(0)} MB (${milliseconds.toFixed(0)} ms)`,
        target: `under ${MAX_EXTREME_MEGABYTES} MB`,
        met: megabytes < MAX_EXTREME_MEGABYTES,
      };
    });
    const growth = Object.entries(KINDS).flatMap(([kind, { head, line }]) => {
      const costOf = (count: number) => {
        const lines = Array.from({ length: count }, (_, index) => line(wordNumbered(index), index + 1));
        const file = write('list.txt', head + lines.join('\n'));
        return measure(script, [file], count);
      };
      const short = costOf(SHORT);
      const long = costOf(LONG);
      const ratio = long.milliseconds / short.milliseconds;
      return [
        {
          name: `Reading 100,000 lines against 10,000, CPU time (${kind})`,
          measured: `${ratio.toFixed(1)}× (${long.milliseconds.toFixed(0)} ms against ${short.milliseconds.toFixed(0)} ms)`,
          target: `at most ${MAX_RATIO}×`,
          met: ratio <= MAX_RATIO,
        },
        {
          name: `Reading 100,000 lines, peak memory (${kind})`,
          measured: `${long.megabytes.toFixed(0)} MB`,
          target: `under ${MAX_MEGABYTES} MB`,
          met: long.megabytes < MAX_MEGABYTES,
        },
      ];
    });
    return [...growth, ...padding, ...extremes];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
