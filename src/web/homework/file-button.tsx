import { useRef } from 'preact/hooks';
import { Button } from '../ui/button.tsx';

export function FileButton(props: { label: string; accept?: string; onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{props.label}</Button>
      <input
        ref={input}
        type="file"
        hidden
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
