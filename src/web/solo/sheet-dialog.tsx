import { useMemo, useState } from 'preact/hooks';
import { freshSeed } from '../../core/random.ts';
import { formatNumber } from '../../i18n/format.ts';
import { localize, t } from '../../i18n/messages.ts';
import { needsArabic } from '../../print/face.ts';
import { type LogicSheet, logicSheetPages } from '../../print/logic-sheet.ts';
import type { Paper } from '../../print/paper.ts';
import { loadFace } from '../bingo/cards/browser-face.ts';
import { Preview } from '../bingo/cards/preview.tsx';
import { PrintButtons } from '../bingo/cards/print-buttons.tsx';
import { changeForm, printForm } from '../bingo/cards/print-form.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Problem } from '../ui/fields.tsx';
import { LOAD_FAILED, useLoaded } from '../ui/loaded.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { dealSheetInWorker } from './deal-in-worker.ts';

/** Whole pages of six. */
const COUNTS = [6, 12, 30, 60];

interface SheetProps {
  readonly game: LogicSheet['game'];
  readonly options: object;
  readonly onClose: () => void;
}

export default function SheetDialog({ game, options, onClose }: SheetProps) {
  const [seed] = useState(freshSeed);
  const [count, setCount] = useState(6);
  const { paper } = useValue(printForm);
  const font = useLoaded(() => loadFace(needsArabic([JSON.stringify(options)])));
  const dealt = useLoaded(
    async () => ({ count, sheet: await dealSheetInWorker(game, options, { seed, count }) }),
    [count],
  );
  const face = font.value;
  const sheet = dealt.value?.count === count ? dealt.value.sheet : undefined;
  const pages = useMemo(
    () => (face && sheet?.ok ? logicSheetPages({ ...sheet.value, paper }, face.measure) : undefined),
    [face, sheet, paper],
  );
  const refusal = sheet?.ok === false ? sheet : undefined;
  const problem = font.failed || dealt.failed ? LOAD_FAILED : refusal;
  return (
    <Dialog title={t('Print a sheet of puzzles')} onClose={onClose}>
      <Choice
        label={t('Puzzles')}
        note={t('The last page is the answer key.')}
        value={count}
        options={COUNTS.map((option) => [option, formatNumber(option)] as const)}
        onChange={setCount}
      />
      <Choice<Paper>
        label={t('Paper')}
        value={paper}
        options={[
          ['a4', t('A4')],
          ['letter', t('Letter', {}, 'paper size')],
        ]}
        onChange={(chosen) => changeForm({ paper: chosen })}
      />
      <Problem message={problem && localize(problem)} />
      {pages && face ? (
        <>
          <PrintButtons fileName={`${game}-logic.pdf`} pages={pages} face={face} />
          <Preview pages={pages} face={face} />
        </>
      ) : (
        !problem && <p role="status">{t('Making the puzzles…')}</p>
      )}
    </Dialog>
  );
}
