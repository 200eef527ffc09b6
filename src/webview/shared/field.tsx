import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusHome } from './focus';
import { useLatest } from './hooks';
import { historyKey, keyName, withControl } from './keys';
import * as css from './field.module.css';

interface FieldProps {
  label: string;
  value: string;
  /** Makes it a field for a whole number from 1 to this. */
  most?: number;
  disabled?: boolean;
  onCommit: (value: string) => void;
}

/** What is typed becomes one move, on Enter or on leaving the field. Escape takes it back. */
export function Field({ label, value, most, disabled, onCommit }: FieldProps): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const typed = useRef<string | undefined>(undefined);
  const type = (text?: string) => setDraft((typed.current = text));
  const isValid = (text: string) => most === undefined || (/^\d+$/.test(text) && +text >= 1 && +text <= most);

  function commit(): void {
    const text = typed.current;
    if (text === undefined || !isValid(text)) return;
    type(undefined);
    if (text !== value) onCommit(text);
  }
  // The toolbar's buttons take no focus, so one can close this field without its being left.
  const latest = useLatest(commit);
  useLayoutEffect(() => () => latest.current(), []);

  const invalid = draft !== undefined && !isValid(draft);
  return (
    <label class={css.field}>
      {label}
      <input
        {...(most === undefined ? { type: 'text' } : { type: 'number', min: 1, max: most })}
        value={draft ?? value}
        disabled={disabled}
        aria-invalid={invalid}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onChange={commit}
        onBlur={() => {
          commit();
          type(undefined);
        }}
        onKeyDown={(event) => {
          // VS Code would undo the file's last edit instead of the typing.
          if (historyKey(event) && draft !== undefined) event.stopPropagation();
          if (withControl(event) && keyName(event) === 's') commit();
          if (event.key === 'Escape') type(undefined);
          if (event.key !== 'Escape' && (event.key !== 'Enter' || invalid || event.isComposing)) return;
          event.stopPropagation();
          focusHome();
        }}
      />
      {invalid && <span role="alert">From 1 to {most}.</span>}
    </label>
  );
}
