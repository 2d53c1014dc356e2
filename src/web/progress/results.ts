import * as v from 'valibot';
import { msg } from '../../i18n/messages.ts';
import {
  type GameResult,
  mergeResults,
  RESULTS_FORMAT,
  resultSchema,
} from '../../play/statistics/results.ts';
import { stored } from '../storage/stored.ts';

export const RESULTS = 'results';

export const results = stored<readonly GameResult[]>({
  name: RESULTS,
  title: msg('Statistics'),
  format: RESULTS_FORMAT,
  schema: v.array(resultSchema),
  fallback: [],
});

export function addResults(more: readonly GameResult[]): void {
  results.update((saved) => mergeResults(saved, more));
}
