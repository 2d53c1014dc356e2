// `npm run bench` runs every benchmark, and `npm run bench -- start lists` those named.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

export interface Figure {
  readonly name: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && file !== 'run.ts')
  .map((file) => file.slice(0, -'.ts'.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". The benchmarks are ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`);
  const figures: Figure[] = await (await import(`./${name}.ts`)).default();
  for (const { name: what, measured, target, met } of figures) {
    const verdict = target === undefined ? '' : `  [${met ? 'met' : 'MISSED'}: ${target}]`;
    console.log(`  ${what}: ${measured}${verdict}`);
  }
}
