// Proves the 26,274-guess tree afresh, and checks that it is the book that ships. It takes minutes.
import { isDeepStrictEqual } from 'node:util';
import shipped from '../src/coach/bulls/4-of-10.generated.json';
import { deriveBook } from '../src/coach/bulls/problem.ts';
import type { Figure } from './run.ts';

export default function benchProof(): Figure[] {
  const before = process.cpuUsage();
  const book = deriveBook({ length: 4, symbols: 10, repeats: false });
  const { user, system } = process.cpuUsage(before);
  return [
    {
      name: 'Deriving the optimal tree for 4 of 10',
      measured: `${((user + system) / 1e6).toFixed(0)} s of CPU`,
      target: 'the same tree as ships',
      met: isDeepStrictEqual(book, shipped),
    },
  ];
}
