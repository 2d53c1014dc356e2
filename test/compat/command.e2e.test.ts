import { test } from 'vitest';
import { COMMAND, scratchFolder } from '../support/command.ts';
import { expectAsReleased } from './release.ts';
import { readFlags, runWithJson } from './scenarios/command.mjs';

test("every command has the release's flags", () =>
  expectAsReleased('flags', (record) => readFlags(COMMAND, scratchFolder(), record)));

test("--json prints the release's fields, refusals and exit statuses", () =>
  expectAsReleased('json', (record) => runWithJson(COMMAND, scratchFolder(), record)));
