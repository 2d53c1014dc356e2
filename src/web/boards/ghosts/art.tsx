import './art.css';

export function Ghost({ isFaint }: { isFaint?: boolean }) {
  return (
    <svg class={isFaint ? 'ghost faint' : 'ghost'} viewBox="0 0 64 64" aria-hidden="true">
      <path d="M12 57V28a20 21 0 0 1 40 0v29l-6.7-6-6.6 6-6.7-6-6.7 6-6.6-6z" />
      <g class="features">
        <ellipse cx="25" cy="28" rx="3" ry="4.2" />
        <ellipse cx="39" cy="28" rx="3" ry="4.2" />
        <path d="M27.5 36h9a4.5 5 0 0 1-9 0" />
      </g>
      <path class="cheeks" d="M19 36h1.5m23 0H45" />
    </svg>
  );
}

export function Candy() {
  return (
    <svg class="candy" viewBox="0 0 64 64" aria-hidden="true">
      <g transform="rotate(-28 32 32)">
        <path class="wrapper" d="M20 32L4 22q3 10 0 20zm24 0l16-10q-3 10 0 20z" />
        <ellipse cx="32" cy="32" rx="15" ry="12.5" />
        <path class="stripes" d="M28 23q-5 9-2 17m11-17q-5 9-2 18" />
      </g>
    </svg>
  );
}
