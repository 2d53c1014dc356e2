import type { Wording } from '../../core/game.ts';
import { allOf, t } from '../../i18n/messages.ts';
import { readTile } from './board.ts';
import type { GhostsView } from './rules.ts';

export const ghostsWording: Wording<GhostsView> = {
  rules: () => [
    t('Flip tiles until you have found every ghost, in as few flips as you can.'),
    t('Candy means a ghost is near: on one of the eight tiles around it.'),
    t('An empty tile has no ghost next to it.'),
    t('No two ghosts share a row or a column.'),
  ],

  opening: ({ ghosts }) =>
    t(
      'Find the {ghosts, plural, one {# hidden ghost} other {# hidden ghosts}}. Candy means a ghost is near.',
      { ghosts },
    ),

  move({ flipped, tiles, found, ghosts }) {
    const tile = flipped.at(-1) ?? '';
    const place = readTile(tile, tiles.length);
    if (!place.ok) return '';
    const kind = tiles[place.value.row]?.[place.value.column];
    if (kind === 'ghost') return t('{tile}: a ghost! {found} of {ghosts} found.', { tile, found, ghosts });
    return kind === 'treat' ? t('{tile}: candy. A ghost is near.', { tile }) : t('{tile}: empty.', { tile });
  },

  ending({ ghosts, flips, found, limit }, status, answer) {
    if (status === 'won') {
      return t(
        'You found {ghosts, plural, one {# ghost} other {# ghosts}} in {flips, plural, one {# flip} other {# flips}}!',
        { ghosts, flips },
      );
    }
    const sentences = [
      flips === limit ? t('Out of flips.') : t('Not this time.'),
      t('You found {found} of {ghosts, plural, one {# ghost} other {# ghosts}}.', { found, ghosts }),
    ];
    if (answer) {
      const tiles = allOf(answer.split(','));
      sentences.push(
        t('{ghosts, plural, one {It hid at {tiles}.} other {They hid at {tiles}.}}', { ghosts, tiles }),
      );
    }
    return sentences.join(' ');
  },
};
