import { useMemo, useState } from 'preact/hooks';
import { type DrawnPattern, joinDrawing } from '../../../games/bingo/drawn-pattern.ts';
import type { Format } from '../../../games/bingo/format.ts';
import { type GalleryGroup, galleryFor } from '../../../games/bingo/gallery.ts';
import { patternNames, patternTitle, readPattern } from '../../../games/bingo/patterns.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { PatternPicture } from '../../boards/bingo/pattern-picture.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { deletePattern, ownPatterns, savePattern } from './own-patterns.ts';

interface GalleryDialogProps {
  readonly format: Format;
  readonly onChoose: (text: string) => void;
  readonly onDraw: () => void;
  readonly onClose: () => void;
}

interface Section {
  readonly heading: string;
  readonly items: readonly { readonly text: string; readonly own?: DrawnPattern }[];
}

const titleOf = (text: string) => localize(patternTitle(text));
const folded = (text: string) => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

function sectionsFor(format: Format, own: readonly DrawnPattern[]): Section[] {
  const gallery = galleryFor(format).filter(({ fits }) => fits);
  const inGroup = (wanted: GalleryGroup) => gallery.filter(({ group }) => group === wanted);
  const ownItems = own.map((pattern) => ({ text: joinDrawing(pattern), own: pattern }));
  return [
    { heading: t('Your patterns'), items: ownItems.filter(({ text }) => readPattern(format, text).ok) },
    { heading: t('Classic'), items: patternNames(format).map((text) => ({ text })) },
    { heading: t('Lines'), items: inGroup('lines') },
    { heading: t('Shapes'), items: inGroup('shapes') },
    { heading: t('Pictures'), items: inGroup('pictures') },
    { heading: t('Letters and numbers'), items: inGroup('letters') },
  ];
}

/** Every pattern that fits the cards. */
export default function GalleryDialog({ format, onChoose, onDraw, onClose }: GalleryDialogProps) {
  const [query, setQuery] = useState('');
  const [deleted, setDeleted] = useState<DrawnPattern>();
  const own = useValue(ownPatterns);
  const sections = useMemo(() => sectionsFor(format, own), [format, own]);
  const wanted = folded(query.trim());
  const found = sections
    .map(({ heading, items }) => ({
      heading,
      items: items.filter(({ text }) => folded(`${titleOf(text)}\n${heading}`).includes(wanted)),
    }))
    .filter(({ items }) => items.length > 0);
  const count = found.reduce((sum, { items }) => sum + items.length, 0);

  function remove(pattern: DrawnPattern) {
    deletePattern(pattern);
    setDeleted(pattern);
  }

  function undo(pattern: DrawnPattern) {
    savePattern(format, pattern);
    setDeleted(undefined);
  }

  return (
    <Dialog title={t('Patterns')} class="pattern-gallery" onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter in the search must not submit the form around the dialog. */}
      <div
        class="pattern-row"
        onKeyDown={(event) =>
          event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
        }
      >
        <TextField label={t('Search')} value={query} onChange={setQuery} />
        <Button onClick={onDraw}>{t('Draw your own')}</Button>
      </div>
      <p class="note" role="status">
        {t(
          '{count, plural, =0 {No pattern for these cards matches.} one {# pattern for these cards.} other {# patterns for these cards.}}',
          { count },
        )}{' '}
        {deleted && t('“{name}” was deleted.', { name: deleted.name })}{' '}
        {deleted && <Button onClick={() => undo(deleted)}>{t('Undo')}</Button>}
      </p>
      {found.map(({ heading, items }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul>
            {items.map(({ text, own: pattern }) => (
              <li key={text}>
                <Button onClick={() => onChoose(text)}>
                  <PatternPicture format={format} pattern={text} />
                  <span dir="auto">{titleOf(text)}</span>
                </Button>
                {pattern && (
                  <IconButton
                    icon="close"
                    label={t('Delete “{name}”', { name: pattern.name })}
                    onClick={() => remove(pattern)}
                  />
                )}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
