// The JavaScript that Chromium fetches before each game can be played, gzipped.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { GAME_IDS } from '../src/games/catalogue.ts';
import { DAILY_GAMES } from '../src/play/daily/daily.ts';
import type { Figure } from './run.ts';

const MOST_KB = 50;
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export default async function firstLoad(): Promise<Figure[]> {
  let bytes = 0;
  const server = createServer(({ url = '/' }, response) => {
    const name = url === '/' ? '/index.html' : url;
    const file = new URL(`../dist/web${name}`, import.meta.url);
    if (!existsSync(file)) return response.writeHead(404).end();
    const content = readFileSync(file);
    if (extname(name) === '.js') bytes += gzipSync(content, { level: 9 }).length;
    return response.writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'image/svg+xml' }).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({
    executablePath: process.env.PARLOUR_CHROMIUM ?? '/usr/bin/chromium',
  });
  const figures: Figure[] = [];
  for (const address of [...GAME_IDS, ...DAILY_GAMES.map((id) => `${id}?daily`)]) {
    bytes = 0;
    // The copy for offline use is fetched afterwards, in the background.
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#/${address}`);
    await page.locator('.board, .haunt').waitFor();
    await page.close();
    const kB = bytes / 1000;
    figures.push({
      name: `#/${address}`,
      measured: `${kB.toFixed(1)} kB`,
      target: `at most ${MOST_KB} kB`,
      met: kB <= MOST_KB,
    });
  }
  await browser.close();
  server.close();
  return figures;
}
