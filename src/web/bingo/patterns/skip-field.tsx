import { describeSkipped } from '../../../games/bingo/card-wording.ts';
import type { Format } from '../../../games/bingo/format.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import { unusedLanes } from '../../../games/bingo/skip.ts';
import { t } from '../../../i18n/messages.ts';
import { Toggle } from '../../ui/fields.tsx';

interface SkipFieldProps {
  readonly format: Format;
  readonly prizes: readonly string[];
  readonly value: boolean | undefined;
  readonly onChange: (isOn: boolean) => void;
}

/** It appears only if the prizes leave something to skip. */
export function SkipField({ format, prizes, value, onChange }: SkipFieldProps) {
  const patterns = prizes
    .map((text) => readPattern(format, text))
    .flatMap((read) => (read.ok ? read.value : []));
  const unused = patterns.length === prizes.length ? unusedLanes(format, patterns) : [];
  if (unused.length === 0) return null;
  return (
    <Toggle
      label={format.kind === 25 ? t('Skip unused rows') : t('Skip unused columns')}
      note={value ? describeSkipped(format, unused) : t('Only balls that can help to win are drawn.')}
      value={!!value}
      onChange={onChange}
    />
  );
}
