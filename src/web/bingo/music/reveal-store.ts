import * as v from 'valibot';
import { msg } from '../../../i18n/messages.ts';
import { stored } from '../../storage/stored.ts';

/** The `callKey` of the song whose title is shown. Every window shows the same. */
export const revealedCall = stored({
  name: 'music-reveal',
  title: msg('Revealed song'),
  format: 1,
  schema: v.string(),
  fallback: '',
});
