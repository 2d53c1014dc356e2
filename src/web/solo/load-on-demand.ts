/** Loads the table of what a solo game needs only after its first screen. */
export const onDemand = () => import('./on-demand.ts');
