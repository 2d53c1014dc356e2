export { showRefusal as report } from './actions.ts';
export { useScreenFocus as useFreshFocus } from './use-screen-focus.ts';
