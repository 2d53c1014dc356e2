import type { ComponentChildren } from 'preact';

/** A table that scrolls sideways, by keyboard too, while its first column stays in view. */
export function ScrollTable({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard.
    <section class="marks-table" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}

export function PupilHeader({ name, onOpen }: { name: string; onOpen: (name: string) => void }) {
  return (
    <th scope="row">
      <button type="button" onClick={() => onOpen(name)}>
        <bdi>{name}</bdi>
      </button>
    </th>
  );
}
