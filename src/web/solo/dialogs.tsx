import type { JSX } from 'preact';
import type { GameId } from '../../games/catalogue.ts';
import '../all-alphabets.ts';
import { RulesDialog } from '../play/rules-dialog.tsx';
import { ChallengeDialog } from './challenge-dialog.tsx';
import { ReviewDialog } from './coach/review-dialog.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import type { DialogName, SoloDialogProps } from './solo-props.ts';
import { SummaryDialog } from './summary-dialog.tsx';

type SoloDialog = <Id extends GameId>(props: SoloDialogProps<Id>) => JSX.Element | null;

export const DIALOGS: Readonly<Record<DialogName, SoloDialog>> = {
  rules: ({ ui, game, onClose }) => <RulesDialog ui={ui} view={game.session.view} onClose={onClose} />,
  challenge: ChallengeDialog,
  settings: SettingsDialog,
  summary: SummaryDialog,
  result: ResultDialog,
  review: ReviewDialog,
};
