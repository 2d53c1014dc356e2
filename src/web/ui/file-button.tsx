import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';

/** In place of a bare file input, whose words are in the browser's language and not the page's. */
export function FileButton(props: { label: string; accept?: string; onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{props.label}</Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={props.label}
        accept={props.accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Choosing the same file again must count as a change.
          currentTarget.value = '';
          if (file) props.onFile(file);
        }}
      />
    </>
  );
}
