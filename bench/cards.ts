import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import type { Figure } from './run.ts';

const FEW = 1000;
const MANY = 10_000;
const MAX_MEMORY_RATIO = 1.5;
const RUNS = 5;
const COMMAND = fileURLToPath(new URL('../dist/cli/parlour.js', import.meta.url));

const MAX_PICTURE_RATIO = 2;
const LOGO_SIDE = 480;

const JOBS = [
  { name: '75-ball, 4 a page', cards: ['--balls', '75'], perPage: 4 },
  { name: '90-ball, 6 a page', cards: ['--balls', '90'], perPage: 6 },
  { name: '90-ball, 1 a page', cards: ['--balls', '90'], perPage: 1 },
  { name: '5×5 words, 4 a page', cards: ['--pack', 'animals'], perPage: 4 },
  { name: '75-ball in books of 5 with a logo, 4 a page', cards: ['--balls', '75'], perPage: 4, games: 5 },
];

const REPORTER = `import { peakMegabytes } from ${JSON.stringify(new URL('peak-memory.mjs', import.meta.url))};
process.on('exit', () => {
  const { userCPUTime, systemCPUTime } = process.resourceUsage();
  const megabytes = peakMegabytes();
  console.log(JSON.stringify({ seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes }));
});`;

// The peer has the easier task: its cards are ready-made, its font is not embedded, and it fits no text.
const BARE_LOOP = `
  const { createWriteStream, readFileSync } = require('node:fs');
  const PDFDocument = require(${JSON.stringify(createRequire(import.meta.url).resolve('pdfkit'))});
  const [cardsFile, perPage, out] = process.argv.slice(2);
  const document = new PDFDocument({ size: 'A4', margin: 0, autoFirstPage: false });
  document.pipe(createWriteStream(out));
  readFileSync(cardsFile, 'utf8').trim().split('\\n').forEach((line, index) => {
    if (index % perPage === 0) document.addPage();
    JSON.parse(line).cells.forEach((cells, row) => cells.forEach((cell, column) => {
      const [x, y] = [20 + column * 60, 20 + (index % perPage) * 130 + row * 24];
      document.rect(x, y, 60, 24).stroke();
      if (cell !== null) document.text(String(cell), x + 4, y + 6, { lineBreak: false });
    }));
  });
  document.end();
`;

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

function node(args: readonly string[]): string {
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  const run = spawnSync(process.execPath, args, { encoding: 'utf8', env, maxBuffer: 2 ** 28 });
  if (run.status !== 0) throw new Error(run.stderr);
  return run.stdout;
}

/** The least time, as other work on the machine only ever adds to it, and the most memory. */
function summary(runs: readonly Cost[]): Cost {
  return {
    seconds: Math.min(...runs.map(({ seconds }) => seconds)),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  };
}

function checkPages(file: string, expected: number): void {
  const pages = readFileSync(file, 'latin1').match(/\/Type \/Page\b/g)?.length;
  if (pages !== expected) throw new Error(`${file} has ${pages} pages, not ${expected}`);
}

/** A translucent gradient, so that it must be decoded and given a mask. */
function logo(): Buffer {
  const png = new PNG({ width: LOGO_SIDE, height: LOGO_SIDE });
  png.data.set(png.data.map((_, at) => at >> ((at % 4) * 3)));
  return PNG.sync.write(png);
}

/** A scratch folder, in which whole processes are measured, start-up included. */
function workspace(folder: string) {
  const written = (name: string, content: string | Buffer) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const reporter = pathToFileURL(written('reporter.mjs', REPORTER)).href;
  const out = join(folder, 'cards.pdf');
  function costOf(args: readonly string[], pages: number): Cost {
    rmSync(out, { force: true });
    const cost: Cost = JSON.parse(node(['--import', reporter, ...args]));
    checkPages(out, pages);
    return cost;
  }
  return { written, out, costOf };
}

type Workspace = ReturnType<typeof workspace>;

/** Runs the jobs in turns, so that a busy spell falls on all of them. */
function inTurns<Name extends string>(jobs: Record<Name, () => Cost>): Record<Name, Cost> {
  const names = Object.keys(jobs) as Name[];
  const rounds = Array.from({ length: RUNS }, () => names.map((name) => jobs[name]()));
  const summaries = names.map((name, index) => [name, summary(rounds.map((round) => round[index] as Cost))]);
  return Object.fromEntries(summaries);
}

function againstBareLoop(
  { written, out, costOf }: Workspace,
  { name, cards, perPage, games }: (typeof JOBS)[number],
): Figure[] {
  const books = games ? ['--games', `${games}`] : [];
  const looks = ['--per-page', `${perPage}`, ...(games ? ['--logo', written('logo.png', logo())] : [])];
  const command = (count: number) => [
    COMMAND,
    'cards',
    ...cards,
    ...books,
    '--seed',
    'bench',
    '--count',
    `${count / (games ?? 1)}`,
  ];
  const ours = (count: number) => () =>
    costOf([...command(count), ...looks, '--out', out], Math.ceil(count / perPage));
  const peer = [
    written('bare.cjs', BARE_LOOP),
    written('cards.jsonl', node([...command(MANY), '--json'])),
    `${perPage}`,
    out,
  ];
  const { bare, many, few } = inTurns({
    bare: () => costOf(peer, Math.ceil(MANY / perPage)),
    many: ours(MANY),
    few: ours(FEW),
  });
  const [time, memory] = [many.seconds / bare.seconds, many.megabytes / few.megabytes];
  return [
    {
      name: `10,000 cards against a bare pdfkit loop, CPU time (${name})`,
      measured: `${time.toFixed(2)}× (${many.seconds.toFixed(1)} s against ${bare.seconds.toFixed(1)} s)`,
      target: 'at most 1×',
      met: time <= 1,
    },
    {
      name: `10,000 cards against 1,000, peak memory (${name})`,
      measured: `${memory.toFixed(2)}× (${many.megabytes.toFixed(0)} MB against ${few.megabytes.toFixed(0)} MB)`,
      target: `at most ${MAX_MEMORY_RATIO}×`,
      met: memory <= MAX_MEMORY_RATIO,
    },
  ];
}

function picturesAgainstWords({ out, costOf }: Workspace): Figure {
  const command = [
    COMMAND,
    'cards',
    '--pack',
    'picture-animals',
    '--seed',
    'bench',
    '--count',
    `${FEW}`,
    '--out',
    out,
  ];
  const showing = (face: string) => () => costOf([...command, '--show', face], FEW / 4);
  const { words, both } = inTurns({ words: showing('words'), both: showing('both') });
  const ratio = both.seconds / words.seconds;
  return {
    name: '1,000 cards with pictures against 1,000 with words only, CPU time (5×5, 4 a page)',
    measured: `${ratio.toFixed(2)}× (${both.seconds.toFixed(2)} s against ${words.seconds.toFixed(2)} s)`,
    target: `at most ${MAX_PICTURE_RATIO}×`,
    met: ratio <= MAX_PICTURE_RATIO,
  };
}

export default function benchCards(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-cards-'));
  try {
    const space = workspace(folder);
    return [...JOBS.flatMap((job) => againstBareLoop(space, job)), picturesAgainstWords(space)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
