import type { Mode } from '../../rooms/protocol.ts';

export const WAYS: Readonly<Record<Mode, { readonly title: string; readonly detail: string }>> = {
  race: {
    title: 'Race',
    detail: 'Everyone gets the same puzzle. Care counts first, and speed breaks a tie.',
  },
  turns: {
    title: 'Take turns',
    detail: 'One board for everyone, and a move each. You win or lose together.',
  },
  hall: {
    title: 'Hall',
    detail: 'The host calls. Mark your cards, and press Bingo when you have the pattern.',
  },
};
