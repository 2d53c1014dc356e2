import { type Message, msg } from '../../i18n/messages.ts';

/** Ids are stored in programmes. Neighbours differ clearly, because games take them in this order. */
export const COLOURS = [
  'blue',
  'orange',
  'green',
  'pink',
  'yellow',
  'purple',
  'red',
  'teal',
  'brown',
  'grey',
] as const;
export type Colour = (typeof COLOURS)[number];

/** `strong` carries white text, and `tint` black text. */
export const COLOUR_TABLE: Readonly<Record<Colour, { name: Message; strong: string; tint: string }>> = {
  blue: { name: msg('Blue'), strong: '#1558b8', tint: '#a9cdfb' },
  orange: { name: msg('Orange', {}, 'colour'), strong: '#b84c00', tint: '#ffbd7a' },
  green: { name: msg('Green'), strong: '#1a7431', tint: '#a8e2a0' },
  pink: { name: msg('Pink'), strong: '#bd2a7b', tint: '#ffbfdf' },
  yellow: { name: msg('Yellow'), strong: '#806a00', tint: '#ffea5e' },
  purple: { name: msg('Purple'), strong: '#6b35b0', tint: '#d2b6f5' },
  red: { name: msg('Red'), strong: '#c01c1c', tint: '#ff9a94' },
  teal: { name: msg('Teal'), strong: '#00727a', tint: '#8fe0de' },
  brown: { name: msg('Brown'), strong: '#70431d', tint: '#d6b594' },
  grey: { name: msg('Grey'), strong: '#555b63', tint: '#d0d3d8' },
};

/** The usual colour of a game, counted from 1. */
export function colourOfGame(game: number): Colour {
  return COLOURS[(game - 1) % COLOURS.length] as Colour;
}
