import * as v from 'valibot';
import { ok, type Result } from '../../core/result.ts';
import { booleanField, oneOf } from '../../core/validate.ts';
import { PRESET_IDS, PRESETS } from '../../games/bulls/presets.ts';
import type { BullsOptions } from '../../games/bulls/puzzle.ts';
import { bulls } from '../../games/bulls/rules.ts';
import { msg } from '../../i18n/messages.ts';
import { splitFields } from './fields.ts';

const fields = {
  preset: v.optional(oneOf(msg('The preset'), PRESET_IDS)),
  hard: v.optional(booleanField('hard')),
};

/** The plain game's options, with `hard` and `preset`. Options that are given override the preset's. */
export function parseWithPreset(input: unknown): Result<BullsOptions> {
  const split = splitFields(fields, input, 'bad-option');
  if (!split.ok) return split;
  const { preset, hard } = split.value.own;
  const given = Object.entries(split.value.rest).filter(([, value]) => value !== undefined);
  const plain = bulls.parseOptions({ ...(preset && PRESETS[preset].options), ...Object.fromEntries(given) });
  return plain.ok && hard ? ok({ ...plain.value, hard }) : plain;
}
