import { lazy } from '../ui/loaded.tsx';

/** An entry's picture. Its code and its data load only when one is shown. */
export const Picture = lazy(() => import('./picture-view.tsx'));
