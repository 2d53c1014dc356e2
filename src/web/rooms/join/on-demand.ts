import { lazy } from '../../ui/loaded.tsx';

// Parts that only some rooms show, or only later. A phone that joins does not wait for them.

export const PlayerDialog = lazy(() => import('./player-dialog.tsx'));
export const TeamBadge = lazy(() => import('../teams.tsx'));
export const Finish = lazy(() => import('./finish-view.tsx'));
export const HallBanner = lazy(() => import('./hall-banner.tsx'));
