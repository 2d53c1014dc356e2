/** Starts every key in localStorage, which other pages of the same origin share. */
export const PREFIX = 'parlour.';
