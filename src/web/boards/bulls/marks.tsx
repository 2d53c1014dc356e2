import type { ComponentChildren } from 'preact';
import './marks.css';

/** A bull is solid and horned, and a cow hollow and eared, so that they differ without colour. */
export function Mark({ kind }: { kind: 'bull' | 'cow' }) {
  return (
    <svg class={`mark ${kind}`} viewBox="0 0 32 32" aria-hidden="true">
      {kind === 'bull' ? (
        <path d="M9 13C3 12 1 8 3 3c1 4 4 5 9 5h8c5 0 8-1 9-5 2 5 0 9-6 10" />
      ) : (
        <path d="M9 10C5 7 2 9 1.5 12c3 3 5 3 7 2M23 10c4-3 7-1 7.5 2-3 3-5 3-7 2" />
      )}
      <path d="M8 14a8 7 0 0 1 16 0v5c3 4 1 10-8 10s-11-6-8-10z" />
      <path class="features" d="M12.5 15v.5m7-.5v.5M13 24h.01M19 24h.01" />
    </svg>
  );
}

export function Code({ symbols }: { symbols: readonly ComponentChildren[] }) {
  return symbols.map((symbol, place) => (
    <span key={place} class="symbol">
      {symbol}
    </span>
  ));
}
