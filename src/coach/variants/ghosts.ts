import { ghosts } from '../../games/ghosts/rules.ts';
import { combine } from './combine.ts';
import { ghostsLogic } from './ghosts-logic.ts';

export const ghostsWithVariants = combine(ghosts, { logic: ghostsLogic });
