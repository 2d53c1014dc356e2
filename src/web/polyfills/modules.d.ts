declare module 'container-query-polyfill';
declare module 'core-js/*';
