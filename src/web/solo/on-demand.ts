// Each `import()` carries the list of its files. Gathered here, those lists are no part of a game's first load.

export const loadDialogs = () => import('./dialogs.tsx');
export const loadHint = () => import('./coach/hint.tsx');
export const loadGiveUp = () => import('./give-up.ts');
export const loadTeams = () => import('./teams.tsx');
export const loadPar = () => import('./coach/par.tsx');
export const loadVariantUi = () => import('./variant-ui.ts');
export const loadEnding = () => import('./ending.tsx');
export const loadRevisit = () => import('./revisit.tsx');
export const loadNextGame = () => import('./next-game.ts');
export const loadOpenList = () => import('./open-list.ts');
