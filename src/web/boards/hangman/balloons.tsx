import type { PictureProps } from './gallows.tsx';
import './pictures.css';

const COLOURS = ['#e8654a', '#f3bf42', '#5aa9e6', '#6cc08b', '#a58be8', '#f08fb5'];
const GOLDEN_ANGLE = 2.39996;
const PAW = { x: 116, y: 146 };

/** The gentle picture: a bear with a balloon for each life. A miss lets one float away. */
export function Balloons({ lives, maxLives, hasWon }: PictureProps) {
  const radius = Math.min(20, 49 / Math.sqrt(maxLives));
  const balloons = Array.from({ length: maxLives }, (_, index) => {
    // A golden-angle spiral spaces any number of balloons evenly.
    const reach = maxLives === 1 ? 0 : Math.sqrt((index + 0.5) / maxLives);
    const [x, y] = [
      100 + 60 * reach * Math.cos(index * GOLDEN_ANGLE),
      58 + 36 * reach * Math.sin(index * GOLDEN_ANGLE),
    ];
    // i18n-ignore: class names
    return { x, y, index, look: index < lives ? 'balloon' : 'balloon gone' };
  });
  return (
    <svg class="picture balloons" viewBox="0 0 190 200" aria-hidden="true">
      <ellipse class="ground" cx="95" cy="190" rx="70" ry="8" />
      {balloons.map(({ x, y, index, look }) => (
        <path key={index} class={`string ${look}`} d={`M${x} ${y + radius}Q${x} 120 ${PAW.x} ${PAW.y}`} />
      ))}
      {balloons.map(({ x, y, index, look }) => (
        <g key={index} class={look} fill={COLOURS[index % COLOURS.length]}>
          <path d={`M${x} ${y + radius}l-3 6h6z`} />
          <ellipse cx={x} cy={y} rx={radius * 0.88} ry={radius * 1.05} />
          <ellipse
            cx={x - radius * 0.3}
            cy={y - radius * 0.4}
            rx={radius * 0.14}
            ry={radius * 0.24}
            class="shine"
          />
        </g>
      ))}
      <g class={hasWon ? 'bear cheering' : 'bear'}>
        <path
          class="limbs"
          d={`M96 163L${PAW.x} ${PAW.y}M76 163l${hasWon ? '-17-14' : '-11 10'}M79 178l-4 9m18-9l4 9`}
        />
        <ellipse cx="86" cy="170" rx="15" ry="16" />
        <circle cx="73" cy="129" r="7" />
        <circle cx="99" cy="129" r="7" />
        <circle cx="86" cy="142" r="17" />
        <ellipse class="muzzle" cx="86" cy="148" rx="8.5" ry="7" />
        <ellipse class="muzzle" cx="86" cy="173" rx="8" ry="9" />
        <path class="face" d={`M79 138v1m14-1v1m-8 6h2m-5 5q4 ${lives > 0 ? 4 : 0} 8 0`} />
      </g>
    </svg>
  );
}
