// Rewrites each style sheet as it loads, for Safari before 16 and Chrome before 105.
import 'container-query-polyfill';
