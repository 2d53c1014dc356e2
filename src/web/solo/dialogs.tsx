import type { GameId } from '../../games/catalogue.ts';
import type { Forms } from '../boards/game-ui.ts';
import { ReviewDialog } from '../coach/review-dialog.tsx';
import { RulesDialog } from '../play/rules-dialog.tsx';
import { ChallengeDialog } from './challenge-dialog.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import type { SoloProps } from './solo.tsx';
import { SummaryDialog } from './summary-dialog.tsx';

const DIALOGS = {
  rules: RulesDialog,
  challenge: ChallengeDialog,
  settings: SettingsDialog,
  summary: SummaryDialog,
  result: ResultDialog,
  review: ReviewDialog,
};

export type DialogName = keyof typeof DIALOGS;

export interface SoloDialogProps<Id extends GameId> extends SoloProps<Id> {
  readonly name: DialogName;
  readonly forms: Forms<Id>;
  readonly onClose: () => void;
}

export function SoloDialog<Id extends GameId>(props: SoloDialogProps<Id>) {
  const Chosen: <Of extends GameId>(props: SoloDialogProps<Of>) => preact.JSX.Element | null =
    DIALOGS[props.name];
  return <Chosen {...props} />;
}
