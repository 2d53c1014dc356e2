import type { JSX } from 'preact';
import { createStore } from './subscriptions.ts';

/** What the app draws above every page. It holds the element itself, so the first load needs no dialog. */
export const overlay = createStore<JSX.Element | null>(null);
