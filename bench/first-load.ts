// The JavaScript that Chromium fetches before the first move can be made, gzipped: alone, and on a phone
// that joins a room. PARLOUR_BENCH_FILES=1 lists the files too.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { hostRoom } from '../src/client/index.ts';
import { GAME_IDS } from '../src/games/catalogue.ts';
import { DAILY_GAMES } from '../src/play/daily/daily.ts';
import { findProgram } from '../test/support/programs.ts';
import { Cleanup, startParlour } from './rooms/processes.ts';
import type { Figure } from './run.ts';

const MAX_KB = 50;
const PUZZLES = ['hangman', 'bulls', 'ghosts'] as const;
const ROOMS = [
  ...PUZZLES.flatMap((game) => [{ game, mode: 'race' } as const, { game, mode: 'turns' } as const]),
  { game: 'bingo', mode: 'hall' } as const,
];

const gzippedSize = (path: string) =>
  gzipSync(readFileSync(new URL(`../dist/web${path}`, import.meta.url)), { level: 9 }).length;

async function measure(
  browser: Browser,
  name: string,
  reachBoard: (page: Page) => Promise<void>,
): Promise<Figure> {
  // The copy for offline use is fetched afterwards, in the background.
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await reachBoard(page);
  await page.locator('.board, .ghosts-start, .bingo-card').first().waitFor();
  const files = [...paths]
    .filter((path) => path.endsWith('.js'))
    .map((path) => [path, gzippedSize(path)] as const);
  await page.close();
  if (process.env.PARLOUR_BENCH_FILES) console.log(name, files.map((file) => file.join(' ')).join(', '));
  const kB = files.reduce((sum, [, size]) => sum + size, 0) / 1000;
  return { name, measured: `${kB.toFixed(1)} kB`, target: `at most ${MAX_KB} kB`, met: kB <= MAX_KB };
}

async function measureAll(cleanup: Cleanup): Promise<Figure[]> {
  const server = cleanup.stops(await startParlour(cleanup.sqlite()));
  const browser = await chromium.launch({
    executablePath: findProgram('PARLOUR_CHROMIUM'),
  });
  cleanup.closes(browser);
  const figures: Figure[] = [];
  for (const address of [...GAME_IDS, ...DAILY_GAMES.map((id) => `${id}?daily`)]) {
    figures.push(
      await measure(
        browser,
        `#/${address}`,
        async (page) => void (await page.goto(`${server.url}#/${address}`)),
      ),
    );
  }
  for (const setup of ROOMS) {
    const host = await hostRoom(server.url, setup);
    const join = async (page: Page) => {
      await page.goto(`${server.url}#/join/${host.code}`);
      await page.getByLabel('Your name').fill('Ann');
      await page.keyboard.press('Enter');
      await page.waitForURL(/seat=/);
      await host.start();
    };
    figures.push(
      await measure(browser, `joining ${setup.game} (${setup.mode})`, join).finally(() => host.close()),
    );
  }
  return figures;
}

export default () => Cleanup.after(measureAll);
