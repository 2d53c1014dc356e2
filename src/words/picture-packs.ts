import { msg } from '../i18n/messages.ts';
import { type Pack, type PackSource, packOf } from './pack-file.ts';

/** The last four are written for adults. */
export const PICTURE_SOURCES: readonly PackSource[] = [
  ['picture-animals', msg('Animals in pictures'), 'en', () => import('./pictures/packs/animals.json')],
  ['picture-food', msg('Food in pictures'), 'en', () => import('./pictures/packs/food.json')],
  ['picture-transport', msg('Transport in pictures'), 'en', () => import('./pictures/packs/transport.json')],
  ['picture-clothes', msg('Clothes in pictures'), 'en', () => import('./pictures/packs/clothes.json')],
  [
    'picture-nature',
    msg('Weather and nature in pictures'),
    'en',
    () => import('./pictures/packs/nature.json'),
  ],
  ['picture-school', msg('School in pictures'), 'en', () => import('./pictures/packs/school.json')],
  ['picture-home', msg('Around the house in pictures'), 'en', () => import('./pictures/packs/home.json')],
  ['picture-garden', msg('The garden in pictures'), 'en', () => import('./pictures/packs/garden.json')],
  ['picture-pastimes', msg('Pastimes in pictures'), 'en', () => import('./pictures/packs/pastimes.json')],
  ['picture-holidays', msg('Holidays in pictures'), 'en', () => import('./pictures/packs/holidays.json')],
];

export const PICTURE_PACKS: readonly Pack[] = PICTURE_SOURCES.map(packOf);
