// Proves optimal play and writes the coach's books: `npx tsx scripts/books.ts [NAME…]`. It takes minutes.
import { writeFileSync } from 'node:fs';
import type { Book } from '../src/coach/book.ts';
import { deriveBook as deriveCodes } from '../src/coach/bulls/problem.ts';
import { deriveBook as deriveHunt } from '../src/coach/ghosts/problem.ts';

const BOOKS: Record<string, { game: string; derive(): Book }> = {
  '5x5-with-3': { game: 'ghosts', derive: () => deriveHunt(5, 3) },
  '4-of-6-repeats': { game: 'bulls', derive: () => deriveCodes({ length: 4, symbols: 6, repeats: true }) },
  '4-of-9': { game: 'bulls', derive: () => deriveCodes({ length: 4, symbols: 9, repeats: false }) },
  '4-of-10': { game: 'bulls', derive: () => deriveCodes({ length: 4, symbols: 10, repeats: false }) },
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(BOOKS)) {
  const book = BOOKS[name];
  if (!book) throw new Error(`No book "${name}". The books are ${Object.keys(BOOKS).join(', ')}.`);
  const before = process.cpuUsage();
  const file = new URL(`../src/coach/${book.game}/${name}.generated.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(book.derive())}\n`);
  console.error(`${name}: ${(process.cpuUsage(before).user / 1e6).toFixed(1)} s of CPU`);
}
