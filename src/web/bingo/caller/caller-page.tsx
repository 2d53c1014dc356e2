import { useLayoutEffect } from 'preact/hooks';
import { hashFor } from '../../address.ts';
import type { PageProps } from '../../routes.ts';
import { notify } from '../../ui/notices.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { Calling } from './calling.tsx';
import { currentEvening, puzzleOf } from './evening.ts';
import { Setup } from './setup.tsx';
import { chooseCards } from './setup-form.ts';
import './caller.css';

/** `?cards=ID` comes from the page that printed them. */
export default function CallerPage({ address }: PageProps) {
  const evening = useValue(currentEvening);
  useLayoutEffect(() => {
    const id = address.query.get('cards');
    if (!id) return;
    chooseCards(id);
    history.replaceState(null, '', hashFor('caller'));
    if (evening && puzzleOf(evening).series !== id) {
      notify('An evening on other cards is still open. To call the new cards, end it under Evening.');
    }
  }, []);
  return evening ? <Calling evening={evening} /> : <Setup />;
}
