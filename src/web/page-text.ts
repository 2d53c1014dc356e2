import { msg } from '../i18n/messages.ts';

/** Text that the build writes into index.html and the manifest, to be shown without any script. */
export const PAGE_TEXT = {
  description: msg('Hangman, Bulls and Cows, Ghost Hunt and Bingo. Free, private and offline.'),
  noScript: msg('Parlour needs JavaScript to play.'),
  tooOld: msg(
    'This browser is too old for Parlour. Update it, or use another device. Parlour needs iOS 15.4, Safari 15.4, Chrome 100, Edge 100, Firefox 115 or newer.',
  ),
};
