import './pictures.css';

export interface PictureProps {
  readonly lives: number;
  readonly maxLives: number;
  readonly hasWon?: boolean;
}

const FRAME = ['M22 186h112', 'M52 186V16', 'M52 16h84M52 50l34-34', 'M136 16v26'];
const BODY = [
  'M136 42a19 19 0 1 0 .01 0',
  'M136 80v48',
  'M136 92l-23 22',
  'M136 92l23 22',
  'M136 128l-19 34',
  'M136 128l19 34',
];
const CHEERING = [
  'M136 68a19 19 0 1 0 .01 0',
  'M136 106v46',
  'M136 122l-27-20m27 20l27-20',
  'M136 152l-17 34m17-34l17 34',
];

export function Gallows({ lives, maxLives, hasWon }: PictureProps) {
  // With many lives the frame is drawn by misses too, and a stroke may take more than one.
  const given = maxLives > BODY.length ? Math.max(FRAME.length + BODY.length - maxLives, 0) : FRAME.length;
  const strokes = [...FRAME, ...BODY];
  const drawn = given + ((maxLives - lives) / maxLives) * (strokes.length - given);
  return (
    <svg class="picture gallows" viewBox="0 0 190 200" aria-hidden="true">
      <ellipse class="ground" cx="95" cy="188" rx="88" ry="9" />
      {!hasWon && <path class="plan" d={FRAME.join('')} />}
      {strokes.slice(0, hasWon ? FRAME.length - 1 : undefined).map((path, index) => {
        const share = Math.min(Math.max(drawn - index, 0), 1);
        return (
          <path
            key={path}
            class={index < FRAME.length ? 'wood' : ''}
            d={path}
            pathLength={1}
            style={{ strokeDashoffset: 1 - share, opacity: Math.ceil(share) }}
          />
        );
      })}
      {hasWon && (
        <g class="cheering">
          <path d={CHEERING.join('')} />
          <path class="face" d="M129 83v1m14-1v1m-15 8q8 8 16 0" />
        </g>
      )}
      {lives === 0 && <path class="face" d="M126 57h6m8 0h6m-16 13q6-5 12 0" />}
    </svg>
  );
}
