import { useState } from 'preact/hooks';
import { dealSession } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { OptionsOf, SessionOf } from '../../games/games.ts';
import { localize, t } from '../../i18n/messages.ts';
import { shareableCode } from '../../play/challenge.ts';
import { hashFor, linkFor } from '../address.ts';
import type { Forms } from '../boards/game-ui.ts';
import { takeFocus } from '../play/take-focus.ts';
import { Button } from '../ui/button.tsx';
import { CopyField, LinkField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Form, Problem } from '../ui/fields.tsx';
import { openChallenge } from './open-challenge.ts';
import { playAfresh } from './play-afresh.ts';
import type { SoloDialogProps } from './solo-props.ts';

export function ChallengeDialog<Id extends GameId>(props: SoloDialogProps<Id>) {
  const { forms, game, onClose } = props;
  const [isOwn, setOwn] = useState(false);
  return (
    <Dialog title={t('Challenge a friend')} onClose={onClose}>
      {forms.secret && (
        <Choice
          label={t('Send them')}
          value={isOwn}
          options={[
            [false, t('This puzzle')],
            [true, t('My own secret')],
          ]}
          onChange={setOwn}
        />
      )}
      {isOwn && forms.secret ? (
        <OwnSecret {...props} secret={forms.secret} />
      ) : (
        <Invitation {...props} session={game.session} />
      )}
    </Dialog>
  );
}

function OwnSecret<Id extends GameId>(
  props: SoloDialogProps<Id> & { secret: NonNullable<Forms<Id>['secret']> },
) {
  const { ui, game, secret } = props;
  const [options, setOptions] = useState<OptionsOf<Id>>(() => secret.blank(game.session.view));
  const [made, setMade] = useState<{ session?: SessionOf<Id>; problem?: string }>({});
  function make() {
    const problem = secret.check(options);
    if (problem) return setMade({ problem: localize(problem) });
    const dealt = dealSession(ui.game, options);
    setMade(dealt.ok ? { session: dealt.value } : { problem: localize(dealt) });
  }
  // The secret leaves the screen, so that the device can be handed over.
  if (made.session) return <Invitation {...props} session={made.session} offersPlay />;
  return (
    <Form onSubmit={make}>
      <secret.Fields options={options} onChange={setOptions} />
      <Problem message={made.problem} />
      <Button look="primary">{t('Make the challenge')}</Button>
    </Form>
  );
}

function Invitation<Id extends GameId>(
  props: SoloDialogProps<Id> & { session: SessionOf<Id>; offersPlay?: true },
) {
  const { ui, session, onClose } = props;
  const code = shareableCode(ui.game, session);
  if (!code.ok) return <Problem message={localize(code)} />;
  const hash = hashFor(ui.id, { code: code.value });
  // The same secret may have been played here before, and may even be the puzzle on screen.
  const playHere = async () => {
    if (location.hash === hash) playAfresh(props);
    else await openChallenge(ui.id, code.value, true);
    onClose();
    location.hash = hash;
  };
  return (
    <>
      {props.offersPlay && (
        <button type="button" class="button primary" ref={takeFocus} onClick={playHere}>
          {t('Play it on this device')}
        </button>
      )}
      <LinkField link={linkFor(hash)} instead={t('Send the code instead.')} />
      <CopyField
        label={t('Code')}
        copyLabel={t('Copy code')}
        text={code.value}
        note={t(
          "Your friend pastes it into the box on Parlour's home page, or after “parlour play” in a terminal.",
        )}
      />
    </>
  );
}
