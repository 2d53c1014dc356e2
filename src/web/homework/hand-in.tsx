import { useMemo } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import type { Assignment } from '../../play/homework/assignment.ts';
import type { Progress } from '../../play/homework/progress-schema.ts';
import { encodeResult, markResult } from '../../play/homework/result.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { publicLink, resultHash } from './links.ts';
import { QrCode } from './qr-code.tsx';

interface HandInProps {
  readonly assignment: Assignment;
  readonly progress: Progress;
  /** Only for the pupil who has just played. Another child on the same tablet can tap any name. */
  readonly showsScore: boolean;
}

export function HandIn({ assignment, progress, showsScore }: HandInProps) {
  const { name, firstTries } = progress;
  const code = useMemo(() => encodeResult(assignment.id, progress) ?? '', [progress]);
  const marks = useMemo(
    () => markResult(assignment, { tries: firstTries.flatMap((first) => first ?? []) }),
    [progress],
  );
  const link = publicLink(resultHash(code));
  const heading = `${name} · ${assignment.title}`;
  const send = () => navigator.share({ text: `${heading}\n${link ?? code}` }).catch(() => {});
  return (
    <div class="homework-card panel stack">
      <h2>{t('Well done, {name}!', { name })}</h2>
      {showsScore && marks.ok && (
        <p class="homework-score">
          {t('You found {found, number} of {total, plural, one {# word} other {# words}} on the first try.', {
            found: marks.value.filter(({ isFound }) => isFound).length,
            total: firstTries.length,
          })}
        </p>
      )}
      <p>
        <b>{t('Now hand it in.')}</b>{' '}
        {t('Show your teacher this QR code, or send your result to them alone.')}
      </p>
      <QrCode text={link ?? code} label={t('QR code of your result')} class="homework-qr" />
      {'share' in navigator && (
        <Button look="primary large" onClick={send}>
          {t('Send to my teacher')}
        </Button>
      )}
      {link && <CopyField label={t('Your result as a link')} copyLabel={t('Copy link')} text={link} />}
      <CopyField label={t('Your result as text')} copyLabel={t('Copy text')} text={`${heading}\n${code}`} />
    </div>
  );
}
