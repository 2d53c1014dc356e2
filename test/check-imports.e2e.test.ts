import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the import check refuses a cycle of types, a wrong direction and a clock in the rules', () => {
  const root = mkdtempSync(join(tmpdir(), 'parlour-imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'web/a.ts': "import type { B } from './b.ts';",
    'web/b.ts': "export const a = () => import('./a.ts');",
    'games/rules.ts': "import '../coach/solver.ts'; export const now = Date.now();",
    'coach/solver.ts': '',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const { status, stderr } = spawnSync(process.execPath, ['scripts/check-imports.mjs', root], {
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining('may not import ../coach/solver.ts'),
    expect.stringContaining('may use neither Date nor Math.random'),
    expect.stringMatching(/Import cycle: .*a\.ts → .*b\.ts → .*a\.ts/),
  ]);
});
