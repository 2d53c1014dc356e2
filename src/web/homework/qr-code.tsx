import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

const QUIET_ZONE = 4;
/** The largest QR code holds 2,953 bytes. */
const MAX_LENGTH = 2900;
/** Past this, less error correction is worth it for the larger squares. */
const LONG_TEXT = 200;

/** The code's width in squares and its SVG path. Undefined if `text`, which is ASCII, does not fit in one. */
export function drawQr(text: string): { size: number; path: string } | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const code = encode(text, { ecc: text.length > LONG_TEXT ? 'L' : 'M', border: QUIET_ZONE });
  const squares = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size: code.size, path: squares.join('') };
}

/** Black on white in either theme. It draws nothing if the text is too long. */
export function QrCode(props: { text: string; label: string; class: string }) {
  const code = useMemo(() => drawQr(props.text), [props.text]);
  if (!code) return null;
  return (
    <svg class={props.class} viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={props.label}>
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={code.path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
