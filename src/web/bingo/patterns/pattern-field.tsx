import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { joinDrawing, splitDrawing } from '../../../games/bingo/drawn-pattern.ts';
import '../../../games/bingo/gallery-titles.ts';
import type { Format } from '../../../games/bingo/format.ts';
import { drawShape, patternNames, patternTitle, readPattern } from '../../../games/bingo/patterns.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { PatternPicture } from '../../boards/bingo/pattern-picture.tsx';
import { Button } from '../../ui/button.tsx';
import { Problem, Select, Toggle } from '../../ui/fields.tsx';
import { lazy } from '../../ui/loaded.tsx';
import { PatternPad } from './pattern-pad.tsx';
import './patterns.css';

const DRAWN = 'drawn';

const GalleryDialog = lazy(() => import('./gallery-dialog.tsx'));

interface PatternFieldProps {
  readonly format: Format;
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
  /** The label of a first choice, whose value is empty. */
  readonly emptyLabel?: string;
  /** Controls at the end of its row. */
  readonly children?: ComponentChildren;
}

/** One pattern: a common one, one from the gallery, or a drawing. */
export function PatternField({ format, label, value, onChange, emptyLabel, children }: PatternFieldProps) {
  const [isBrowsing, setBrowsing] = useState(false);
  const isSquare = format.kind !== 90;
  const drawn = value.includes('/') && !value.includes(',') ? splitDrawing(value) : undefined;
  const isOnPad = drawn?.name === '' && drawn.drawing.length === drawShape(format, []).length && isSquare;
  const texts = patternNames(format).flatMap((name) => (name === 'corners' ? [name, 'line,corners'] : name));
  if (value !== '' && !isOnPad && !texts.includes(value)) texts.push(value);
  const options = texts.map((text): [string, string] => [text, localize(patternTitle(text))]);
  if (emptyLabel) options.unshift(['', emptyLabel]);
  if (isSquare) options.push([DRAWN, t('a pattern that I draw')]);
  const read = value === '' || isOnPad ? undefined : readPattern(format, value);
  const rotated = drawn && readPattern(format, joinDrawing({ ...drawn, placement: 'rotated' }));
  const canRotate = drawn?.placement !== 'anywhere' && rotated?.ok && rotated.value.shapes.length > 1;

  function choose(text: string) {
    setBrowsing(false);
    onChange(text === DRAWN ? drawShape(format, []) : text);
  }

  return (
    <div class="pattern-field">
      <div class="pattern-row">
        <Select {...{ label, options }} value={isOnPad ? DRAWN : value} onChange={choose} />
        {value !== '' && <PatternPicture format={format} pattern={value} />}
        {isSquare && <Button onClick={() => setBrowsing(true)}>{t('Gallery')}</Button>}
        {children}
      </div>
      <Problem message={read?.ok === false ? localize(read) : undefined} />
      {isOnPad && <PatternPad {...{ format, onChange }} pattern={drawn} />}
      {drawn && canRotate && (
        <Toggle
          label={t('Any rotation')}
          note={t('It also wins sideways or upside down.')}
          value={drawn.placement === 'rotated'}
          onChange={(isOn) => onChange(joinDrawing({ ...drawn, placement: isOn ? 'rotated' : 'fixed' }))}
        />
      )}
      {isBrowsing && (
        <GalleryDialog
          format={format}
          onChoose={choose}
          onDraw={() => choose(DRAWN)}
          onClose={() => setBrowsing(false)}
        />
      )}
    </div>
  );
}
