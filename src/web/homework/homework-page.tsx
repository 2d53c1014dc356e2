import { useState } from 'preact/hooks';
import { type Outcome, ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { localize, msg, t } from '../../i18n/messages.ts';
import type { Assignment } from '../../play/homework/assignment.ts';
import { decodeAssignment } from '../../play/homework/assignment-code.ts';
import { startHomework } from '../../play/homework/progress.ts';
import type { Progress } from '../../play/homework/progress-schema.ts';
import { nameKey } from '../../play/names.ts';
import { hashFor, type PageProps } from '../address.ts';
import { Button } from '../ui/button.tsx';
import { LOAD_FAILED, useLoaded } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { Page, ProblemPage } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { today } from './dates.ts';
import { HandIn } from './hand-in.tsx';
import { readEmbeddedHomework } from './homework-file.ts';
import { NameForm } from './name-form.tsx';
import { OpenHomework } from './open-homework.tsx';
import { type HomeworkStore, homeworkStore, saveOpened } from './saved-homework.ts';
import { WordScreen } from './word-screen.tsx';
import './homework.css';

const NOT_HERE = refuse(
  'no-homework',
  msg('This homework is not on this device. Open your teacher’s link or file again.'),
);

/** `#/homework/CODE` is a teacher's link, `#/homework/ID` is homework on this device, and `#/homework` lists it. */
export default function HomeworkPage({ address: { rest } }: PageProps) {
  const { value: store, failed } = useLoaded(async () => (rest ? open(rest) : undefined));
  if (!rest) return <OpenHomework />;
  if (failed) return <ProblemPage message={localize(LOAD_FAILED)} />;
  if (!store) return null;
  return store.ok ? <Homework store={store.value} /> : <CannotOpen refusal={store} />;
}

function CannotOpen({ refusal }: { refusal: Refusal }) {
  return (
    <ProblemPage message={localize(refusal)}>
      <a class="button primary" href={hashFor('homework')}>
        {t('My homework')}
      </a>
    </ProblemPage>
  );
}

function savedAssignment(id: string): Result<Assignment> {
  const saved = homeworkStore(id).get();
  return saved ? ok(saved.assignment) : NOT_HERE;
}

async function open(codeOrId: string): Promise<Result<HomeworkStore>> {
  const embedded = await readEmbeddedHomework();
  if (embedded?.ok === false) notify(localize(embedded));
  const assignment = codeOrId.includes('.') ? decodeAssignment(codeOrId) : savedAssignment(codeOrId);
  if (!assignment.ok) return assignment;
  saveOpened(assignment.value, today());
  return ok(homeworkStore(assignment.value.id));
}

interface Player {
  /** A position among the pupils who have started on this device. */
  readonly seat?: number;
  /** False for whoever chooses a name that has finished already. */
  readonly showsScore?: boolean;
}

function Homework({ store }: { store: HomeworkStore }) {
  const saved = useValue(store);
  // A reload is the same pupil, and keeps `history.state`. Whoever opens the link afresh is asked who they are.
  const [{ seat, showsScore = false }, setPlayer] = useState<Player>(history.state ?? {});
  if (!saved) return <CannotOpen refusal={NOT_HERE} />;
  const { assignment, pupils } = saved;
  const progress = seat === undefined ? undefined : pupils[seat];

  function choose(player: Player) {
    history.replaceState(player, '');
    setPlayer(player);
  }

  function start(name: string) {
    const latest = store.get();
    if (!latest) return;
    const known = latest.pupils.findIndex((pupil) => nameKey(pupil.name) === nameKey(name));
    if (known < 0) store.set({ ...latest, pupils: [...latest.pupils, startHomework(assignment, name)] });
    choose({ seat: known < 0 ? latest.pupils.length : known, showsScore: !latest.pupils[known]?.finishedOn });
  }

  /** Changes what is stored now, so that a move in another window is not lost. */
  function change(step: (latest: Progress) => Result<Progress>): Outcome {
    const latest = store.get();
    const before = seat === undefined ? undefined : latest?.pupils[seat];
    if (!latest || !before) return NOT_HERE;
    const after = step(before);
    if (!after.ok) return after;
    store.set({ ...latest, pupils: latest.pupils.with(latest.pupils.indexOf(before), after.value) });
    return { ok: true };
  }

  const frame = { title: assignment.title, accent: assignment.settings.game };
  if (!progress) {
    return (
      <Page key="name" {...frame} class="homework-page">
        <NameForm {...{ assignment, pupils }} onStart={start} />
      </Page>
    );
  }
  const actions = (
    <Button look="quiet" onClick={() => choose({})}>
      <u class="homework-pupil">{t('Not {name}?', { name: progress.name })}</u>
    </Button>
  );
  return progress.run.current ? (
    <Page key="play" {...frame} actions={actions} layout="stage" class="homework-page play-page">
      <WordScreen {...{ assignment, progress, change }} />
    </Page>
  ) : (
    <Page key="hand-in" {...frame} actions={actions} class="homework-page">
      <HandIn {...{ assignment, progress, showsScore }} />
    </Page>
  );
}
