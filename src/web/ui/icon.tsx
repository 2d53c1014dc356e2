const PATHS = {
  home: 'M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10',
  close: 'M6 6l12 12M18 6L6 18',
  help: 'M12 3a9 9 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4.2 2.3c-1 .6-1.5 1-1.5 2M12 17v.01',
  settings: 'M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  tick: 'M5 13l5 5 9-11',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return <LineDrawing path={PATHS[name]} />;
}

/** An icon that one page alone needs, drawn as lines on a 24×24 grid. */
export function LineDrawing({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
