import { test } from 'vitest';
import * as library from '../../src/index.ts';
import { expectAsReleased } from './release.ts';
import { useLibrary } from './scenarios/library.mjs';

test("the library has the release's exports, members, views and refusals", () =>
  expectAsReleased('library', (record) => useLibrary(library, record)));
