import { useLayoutEffect } from 'preact/hooks';
import { hashFor, type PageProps } from '../../address.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { askToReplaceEvening } from './clear-evening.ts';
import { EveningScreen } from './evening-screen.tsx';
import { currentEvening } from './evening-store.ts';
import { SetupScreen } from './setup.tsx';
import { chooseCards } from './setup-form.ts';

/** `?cards=ID` comes from the page that printed them. */
export default function CallerPage({ address }: PageProps) {
  const evening = useValue(currentEvening);
  useLayoutEffect(() => {
    const id = address.query.get('cards');
    if (!id) return;
    chooseCards(id);
    history.replaceState(null, '', hashFor('caller'));
    if (evening && evening.puzzle.series !== id) askToReplaceEvening();
  }, []);
  return evening ? <EveningScreen evening={evening} /> : <SetupScreen />;
}
