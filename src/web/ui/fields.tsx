import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { asciiDigits } from '../../core/digits.ts';

interface FieldProps<T> {
  readonly label: string;
  readonly note?: string | undefined;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

type Options<T> = readonly (readonly [value: T, label: string])[];

interface LabelledProps {
  readonly label: string;
  readonly note?: string | undefined;
  readonly children: (control: {
    id: string;
    class: string;
    'aria-describedby'?: string;
  }) => ComponentChildren;
}

/** Links a label and a note to the control that `children` renders. */
export function Labelled({ label, note, children }: LabelledProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, class: 'input', ...(note && { 'aria-describedby': `${id}-note` }) })}
      {note && (
        <p class="note" id={`${id}-note`}>
          {note}
        </p>
      )}
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  readonly placeholder?: string;
  readonly autofocus?: boolean;
  /** Draws dots. Unlike a password box, it takes any keyboard's letters and is never offered for saving. */
  readonly isMasked?: boolean | undefined;
}

export function TextField(props: TextFieldProps) {
  const { value, onChange, placeholder, autofocus, isMasked } = props;
  return (
    <Labelled {...props}>
      {(control) => (
        <input
          {...{ ...control, value, placeholder, autofocus }}
          type="text"
          data-masked={isMasked}
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

/** A number field drops Arabic digits. It also hides its caret from scripts, so only this command can type in it. */
function typeAsciiDigits(event: InputEvent): void {
  const typed = event.data ?? '';
  const digits = asciiDigits(typed);
  if (digits === typed) return;
  event.preventDefault();
  document.execCommand('insertText', false, digits);
}

/** Passes on whatever is typed, so that the rules refuse it with their own reason. Empty is undefined. */
export function NumberField(props: FieldProps<number | undefined> & { placeholder?: string | number }) {
  const { value, onChange, placeholder = '' } = props;
  return (
    <Labelled {...props}>
      {(control) => (
        <input
          {...control}
          type="number"
          inputMode="numeric"
          value={value ?? ''}
          placeholder={String(placeholder)}
          onBeforeInput={typeAsciiDigits}
          onInput={({ currentTarget }) =>
            onChange(currentTarget.value ? Number(currentTarget.value) : undefined)
          }
        />
      )}
    </Labelled>
  );
}

export function Select<T>(props: FieldProps<T> & { options: Options<T> }) {
  const { value, onChange, options } = props;
  return (
    <Labelled {...props}>
      {(control) => (
        <select
          {...control}
          onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] as T)}
        >
          {options.map(([option, label]) => (
            <option key={option} selected={option === value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** A few options, shown as a row of radio buttons. */
export function Choice<T>({
  label,
  note,
  value,
  onChange,
  options,
}: FieldProps<T> & { options: Options<T> }) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choices">
        {options.map(([option, text]) => (
          <label key={text} class={option === value ? 'button primary' : 'button'}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}

export function Toggle({ label, note, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label} {note && <span class="note">{note}</span>}
      </span>
    </label>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

export function Problem({ message }: { message: string | undefined }) {
  return message ? (
    <p class="problem" role="alert">
      {message}
    </p>
  ) : null;
}
