// `npm start` in a fresh clone, under each supported version of Node and npm.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withServer } from './background.mjs';
import { CHECKOUT, cloneInto, NO_COMPILER, run } from './programs.mjs';
import { checkRoomSurvivesRestart, checkServesApp } from './server-checks.mjs';
import { toolchain } from './tools.mjs';

const [NPM_10, NPM_11, NPM_12] = ['10.9.11', '11.19.1', '12.2.3'];
const [NODE_20, NODE_22, NODE_24, NODE_26] = ['20.19.3', '22.13.0', '24.16.0', '26.10.0'];
const ADDON = 'node_modules/better-sqlite3/build';

function cloneForStart(scratch) {
  const cwd = cloneInto(join(scratch, 'clone'));
  const npmStart = (node, npm, settings = NO_COMPILER) => {
    const env = { ...toolchain(node, npm), ...settings, PARLOUR_DATA: join(scratch, 'data') };
    return ['npm', ['start', '--', '--port', '0'], { cwd, env }];
  };
  return { cwd, npmStart };
}

/** Installs under `first`, and runs again under it and under `other`. Each is a pair of Node and npm versions. */
const withBuiltInSqlite = (first, other) => async (scratch) => {
  const { cwd, npmStart } = cloneForStart(scratch);
  const [fresh, again] = await checkRoomSurvivesRestart(npmStart(...first));
  assert.match(fresh, /Installing/);
  assert.doesNotMatch(fresh, /ExperimentalWarning|EBADENGINE|npm error/);
  assert.doesNotMatch(again, /Installing|Building/);
  assert.ok(!existsSync(join(cwd, ADDON)), 'An install script ran.');
  await checkRoomSurvivesRestart(npmStart(...other), npmStart(...first));
  return `Node ${first.join(' with npm ')} needs no compiler, and the clone also runs under Node ${other.join(' with npm ')}`;
};

async function withAddon(scratch) {
  const { npmStart } = cloneForStart(scratch);
  await withServer(npmStart(NODE_20, NPM_10), async ({ url, output }) => {
    await checkServesApp(url);
    assert.match(output(), /22\.13/, 'The server does not say how to get rooms.');
  });
  // A room that node:sqlite stored is finished with better-sqlite3, and then the other way round.
  await checkRoomSurvivesRestart(npmStart(NODE_26, NPM_12), npmStart(NODE_20, NPM_11, {}));
  const [again] = await checkRoomSurvivesRestart(npmStart(NODE_20, NPM_10), npmStart(NODE_26, NPM_12));
  assert.doesNotMatch(again, /Installing|Building/);
  return `Node ${NODE_20} serves all but rooms without a compiler, and with one it shares rooms with Node ${NODE_26}`;
}

function install() {
  run('node', ['scripts/check-install.mjs'], { cwd: CHECKOUT, env: toolchain(NODE_26, NPM_12) });
  return `check:install passes under Node ${NODE_26} with npm ${NPM_12}`;
}

export const NPM_PARTS = {
  node20: withAddon,
  node22: withBuiltInSqlite([NODE_22, NPM_10], [NODE_26, NPM_10]),
  node24: withBuiltInSqlite([NODE_24, NPM_11], [NODE_24, NPM_12]),
  node26: withBuiltInSqlite([NODE_26, NPM_12], [NODE_22, NPM_11]),
  install,
};
