import { t } from '../../../i18n/messages.ts';
import type { Programme } from '../../../play/bingo/programme/programme.ts';
import { hashFor } from '../../address.ts';

export function BackToProgramme({ programme }: { programme: Programme }) {
  return (
    <p>
      <a href={hashFor(`programmes/${programme.id}`)}>{t('Back to the programme')}</a>
    </p>
  );
}
