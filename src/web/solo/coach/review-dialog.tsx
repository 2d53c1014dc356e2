import { Fragment } from 'preact';
import { shortAmount } from '../../../coach/figures.ts';
import type { Review } from '../../../coach/review.ts';
import type { CoachedId } from '../../../coach/solvers.ts';
import { barLength, describeCounts, describeLine, describePar } from '../../../coach/wording.ts';
import { symbolsOf } from '../../../games/bulls/peg-names.ts';
import { pegsOf } from '../../../games/bulls/presets.ts';
import type { GameId } from '../../../games/catalogue.ts';
import { localize, t, tParts } from '../../../i18n/messages.ts';
import { askCoach } from '../../coach/ask-coach.ts';
import { MoveText } from '../../coach/move-text.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { LOAD_FAILED, useLoaded } from '../../ui/loaded.tsx';
import type { SoloDialogProps } from '../solo-props.ts';
import { subjectOf } from './subject.ts';
import './review.css';

export function ReviewDialog<Id extends GameId>({ ui, game, onClose }: SoloDialogProps<Id>) {
  const { session } = game;
  const id = ui.id as CoachedId;
  const { value: review, failed } = useLoaded(async () =>
    askCoach(await subjectOf(game), 'review', session.record()),
  );
  const waiting = failed ? '' : t('The coach is going through your game…');
  // A logic puzzle has a solution, but no par and no choice of moves.
  const isLogic = ui.variant?.id === 'logic';
  const played = isLogic ? undefined : review;
  return (
    <Dialog title={t('Review')} onClose={onClose}>
      <p role="status">
        {played && <b>{describePar(id, played.par, played.score, session.status)} </b>}
        {played && <CoachLine par={played.par} view={session.view} />}
        {!review && waiting}
        {review && isLogic && t('The solution, step by step:')}
      </p>
      <Problem message={failed && localize(LOAD_FAILED)} />
      {!!review?.explanation?.length && (
        <>
          {!isLogic && <h3>{t('How it dodged')}</h3>}
          <ol class="explanation">
            {review.explanation.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
          </ol>
        </>
      )}
      {!isLogic && !!review?.moves.length && (
        <>
          <Moves review={review} view={session.view} />
          <p class="note">
            {describeCounts(id, review)} {t('Each halving takes the same length off a bar.')}
          </p>
        </>
      )}
    </Dialog>
  );
}

function CoachLine({ par, view }: { par: Review['par']; view: object }) {
  if (!pegsOf(symbolsOf(view))) return describeLine(par, view);
  const moves = par.moves.flatMap((move, index) => [
    index > 0 && ' · ',
    <MoveText key={move} {...{ move, view }} />,
  ]);
  return tParts('The coach plays {moves}.', { moves });
}

function Moves({ review, view }: { review: Review; view: object }) {
  return (
    <table class="review">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t('Move')}</span>
          </th>
          <th scope="col">{t('You')}</th>
          <th scope="col">{t('Coach')}</th>
          <th scope="col">{t('Before → after')}</th>
        </tr>
      </thead>
      <tbody>
        {review.moves.map(({ move, choice, before, after, oversight }, index) => (
          <Fragment key={move}>
            <tr>
              <th scope="row">{index + 1}</th>
              <td>
                <b>
                  <MoveText {...{ move, view }} />
                </b>
              </td>
              <td>
                {move === choice ? (
                  <span class="same">
                    <Icon name="tick" /> {t('agrees')}
                  </span>
                ) : (
                  <MoveText move={choice} view={view} />
                )}
              </td>
              <td>
                {shortAmount(before)} <span class="forward">→</span> <b>{shortAmount(after)}</b>
                <div
                  class="narrowing"
                  style={{ '--before': barLength(before, review), '--after': barLength(after, review) }}
                />
              </td>
            </tr>
            {oversight && (
              <tr class="oversight">
                <td />
                <td colSpan={3}>{oversight}</td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
