// The JavaScript that Chromium fetches before the first move can be made, gzipped: alone, and on a phone
// that joins a room. PARLOUR_BENCH_FILES=1 lists the files too, and LOCALES=en,ar measures only those languages.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { hostRoom } from '../src/client/index.ts';
import { GAME_IDS } from '../src/games/catalogue.ts';
import { LOCALES } from '../src/i18n/supported-locales.ts';
import { DAILY_GAMES } from '../src/play/daily/daily.ts';
import { findProgram } from '../test/support/programs.ts';
import { Cleanup, startParlour } from './rooms/processes.ts';
import type { Figure } from './run.ts';

const MAX_KB = 50;
const locales = process.env.LOCALES?.split(',') ?? LOCALES;
const PUZZLES = ['hangman', 'bulls', 'ghosts'] as const;
const ROOMS = [
  ...PUZZLES.flatMap((game) => [{ game, mode: 'race' } as const, { game, mode: 'turns' } as const]),
  { game: 'bingo', mode: 'hall' } as const,
];

const gzippedSize = (path: string) =>
  gzipSync(readFileSync(new URL(`../dist/web${path}`, import.meta.url)), { level: 9 }).length;

type ReachBoard = (page: Page) => Promise<void>;

async function kilobytesIn(locale: string, browser: Browser, reachBoard: ReachBoard): Promise<number> {
  // The copy for offline use is fetched afterwards, in the background.
  const page = await browser.newPage({ serviceWorkers: 'block', locale });
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await reachBoard(page);
  await page.locator('.board, .ghosts-start, .bingo-card').first().waitFor();
  const files = [...paths]
    .filter((path) => path.endsWith('.js'))
    .map((path) => [path, gzippedSize(path)] as const);
  if (process.env.PARLOUR_BENCH_FILES)
    console.log(page.url(), files.map(([path, size]) => `${basename(path)} ${size}`).join(', '));
  await page.close();
  return files.reduce((sum, [, size]) => sum + size, 0) / 1000;
}

async function measure(browser: Browser, name: string, reachBoard: ReachBoard): Promise<Figure> {
  const sizes: number[] = [];
  for (const locale of locales) sizes.push(await kilobytesIn(locale, browser, reachBoard));
  const measured = `${sizes.map((kB, index) => `${locales[index]} ${kB.toFixed(1)}`).join(', ')} kB`;
  return { name, measured, target: `at most ${MAX_KB} kB`, met: Math.max(...sizes) <= MAX_KB };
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
    const join = async (page: Page) => {
      const host = await hostRoom(server.url, setup);
      page.on('close', () => host.close());
      await page.goto(`${server.url}#/join/${host.code}`);
      await page.locator('input[autocomplete=nickname]').fill('Ann');
      await page.keyboard.press('Enter');
      await page.waitForURL(/seat=/);
      await host.start();
    };
    figures.push(await measure(browser, `joining ${setup.game} (${setup.mode})`, join));
  }
  return figures;
}

export default () => Cleanup.after(measureAll);
