// The coach, as a bot for bench/arena.ts.
import { createInterface } from 'node:readline';
import { loadSolver } from '../../dist/lib/index.js';

const { value: solver } = await loadSolver('bulls');
const moves = new Map();
for await (const line of createInterface(process.stdin)) {
  const { status, view } = JSON.parse(line);
  if (status !== 'playing') continue;
  if (!moves.has(line)) moves.set(line, (await solver.hint(view)).value.move);
  console.log(moves.get(line));
}
