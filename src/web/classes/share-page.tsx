import { useMemo } from 'preact/hooks';
import { localize, t } from '../../i18n/messages.ts';
import type { Assignment } from '../../play/homework/assignment.ts';
import { encodeAssignment } from '../../play/homework/assignment-code.ts';
import { isOwnMedia, ownMediaIds } from '../../words/media.ts';
import { IS_SINGLE_FILE } from '../address.ts';
import { makeHomeworkFile } from '../homework/homework-file.ts';
import { homeworkHash, publicLink } from '../homework/links.ts';
import { describeAssignment } from '../homework/name-form.tsx';
import { drawQr, QrCode } from '../homework/qr-code.tsx';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { download } from '../ui/download.ts';
import { LOAD_FAILED } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { Page, ProblemPage } from '../ui/page.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { EditTaskButton, type TaskProps } from './edit-task.tsx';
import { sheetHash } from './hashes.ts';

/** How to give homework out. It shows no word and no mark, so it can be projected. */
export function SharePage({ assignment, ...taskProps }: TaskProps & { assignment: Assignment }) {
  const { id, title, entries, settings } = assignment;
  const code = useMemo(() => encodeAssignment(assignment), [assignment]);
  const needsFile =
    settings.game === 'bingo' &&
    settings.callBy === 'picture' &&
    !settings.listen &&
    entries.some(({ picture = '' }) => isOwnMedia(picture));
  const hasOwnMedia = ownMediaIds(entries).length > 0;
  const link = code.ok && !needsFile ? publicLink(homeworkHash(code.value)) : undefined;
  const qrSize = useMemo(() => link && drawQr(link)?.size, [link]);
  const saveFile = useSingleFlight(async () => {
    const file = code.ok && (await makeHomeworkFile(assignment, code.value).catch(console.error));
    if (file) download(file.name, file);
    else notify(localize(LOAD_FAILED));
  });
  if (!code.ok) return <ProblemPage message={localize(code)} />;

  return (
    <Page title={title} accent={settings.game} class="share-page">
      <div class="share-panels">
        {link && <QrCode text={link} label={t('QR code of the homework')} class="share-qr" />}
        <div class="stack">
          <h2>{t('Give this to your class')}</h2>
          <p class="soft">
            <bdi>{taskProps.schoolClass.name}</bdi> · {describeAssignment(assignment)}
          </p>
          {link && <CopyField label={t('Link')} copyLabel={t('Copy link')} text={link} />}
          {link && !qrSize && (
            <p>{t('This homework is too long for a QR code. Send the link or the file.')}</p>
          )}
          {!link && !needsFile && (
            <p>
              {t(
                'A link from this copy of Parlour would not work on other devices, so send your class the file.',
              )}
            </p>
          )}
          {hasOwnMedia && (link || needsFile) && (
            <p>{t('Your own pictures and recordings travel only in the file.')}</p>
          )}
          <p class="row">
            {qrSize && (
              <Button look="large" onClick={() => print()}>
                {t('Print slips')}
              </Button>
            )}
            <Button look={link && !hasOwnMedia ? 'large' : 'primary large'} onClick={saveFile}>
              {t('Save as a file')}
            </Button>
          </p>
          <p class="note">
            {IS_SINGLE_FILE
              ? t(
                  'The file has the game in it. Pupils open it in a browser on a computer, or choose it under “My homework” in Parlour.',
                )
              : t('To play the file, pupils open any copy of Parlour and choose it under “My homework”.')}
          </p>
          <p class="row">
            <a class="button" href={sheetHash(id)}>
              {t('Collect results')}
            </a>
            <a class="button" href={homeworkHash(code.value)}>
              {t('Try it as a pupil')}
            </a>
            <EditTaskButton {...taskProps} />
          </p>
        </div>
      </div>
      {link && qrSize && <Slips {...{ assignment, link, qrSize }} />}
    </Page>
  );
}

/** One printed page. A denser code gets a larger slip, so that its squares stay over half a millimetre. */
function Slips({ assignment, link, qrSize }: { assignment: Assignment; link: string; qrSize: number }) {
  const count = qrSize <= 95 ? 8 : qrSize <= 150 ? 4 : 2;
  return (
    <div class="slips" data-count={count}>
      {Array.from({ length: count }, (_, index) => (
        <section key={index}>
          <QrCode text={link} label={t('QR code of the homework')} class="slip-qr" />
          <div>
            <h2 dir="auto">{assignment.title}</h2>
            <p>{describeAssignment(assignment)}</p>
            <p>{t('Scan the code, type your name and play. At the end, hand in your result.')}</p>
          </div>
        </section>
      ))}
    </div>
  );
}
