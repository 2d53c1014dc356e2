import { useState } from 'preact/hooks';
import { puzzleCode } from '../../core/puzzle-code.ts';
import { dealSession } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { OptionsOf, SessionOf } from '../../games/games.ts';
import { hashFor, linkFor } from '../address.ts';
import type { Forms, GameUi } from '../boards/game-ui.ts';
import { Button } from '../ui/button.tsx';
import { CopyField, LinkField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Form, Problem } from '../ui/fields.tsx';
import type { SoloDialogProps } from './dialogs.tsx';

export function ChallengeDialog<Id extends GameId>({ kit, forms, game, onClose }: SoloDialogProps<Id>) {
  const [isOwn, setOwn] = useState(false);
  return (
    <Dialog title="Challenge a friend" onClose={onClose}>
      {forms.secret && (
        <Choice
          label="Send them"
          value={isOwn}
          options={[
            [false, 'This puzzle'],
            [true, 'My own secret'],
          ]}
          onChange={setOwn}
        />
      )}
      {isOwn && forms.secret ? (
        <OwnSecret kit={kit} secret={forms.secret} like={game.session} />
      ) : (
        <Invitation kit={kit} session={game.session} />
      )}
    </Dialog>
  );
}

interface OwnSecretProps<Id extends GameId> {
  readonly kit: GameUi<Id>;
  readonly secret: NonNullable<Forms<Id>['secret']>;
  readonly like: SessionOf<Id>;
}

function OwnSecret<Id extends GameId>({ kit, secret, like }: OwnSecretProps<Id>) {
  const [options, setOptions] = useState<OptionsOf<Id>>(() => secret.blank(like.view));
  const [made, setMade] = useState<{ session?: SessionOf<Id>; problem?: string }>({});
  function make() {
    const dealt = dealSession(kit.game, options);
    setMade(dealt.ok ? { session: dealt.value } : { problem: dealt.message });
  }
  // The secret leaves the screen, so that the device can be handed over.
  if (made.session) return <Invitation kit={kit} session={made.session} offersPlay />;
  return (
    <Form onSubmit={make}>
      <secret.Fields options={options} onChange={setOptions} />
      <Problem message={made.problem} />
      <Button look="primary">Make the challenge</Button>
    </Form>
  );
}

function Invitation<Id extends GameId>(props: {
  kit: GameUi<Id>;
  session: SessionOf<Id>;
  offersPlay?: true;
}) {
  const code = puzzleCode(props.kit.game, props.session.record().puzzle);
  const hash = hashFor(props.kit.id, { code });
  return (
    <>
      {props.offersPlay && (
        <a class="button primary" href={hash} ref={(link) => link?.focus()}>
          Play it on this device
        </a>
      )}
      <LinkField link={linkFor(hash)} instead="Send the code instead." />
      <CopyField
        label="Code"
        text={code}
        note="Your friend pastes it into the box on Parlour's home page, or after “parlour play” in a terminal."
      />
    </>
  );
}
