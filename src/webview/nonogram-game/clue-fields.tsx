import type { JSX } from 'preact';
import { MAX_SIDE } from '../../core/nonogram/clue';
import { capitalised } from '../../core/text/wording';
import { Button } from '../shared/controls';
import { useHomeFocus } from '../shared/use-home-focus';
import { readingsOf, textsOf, withTexts, type Sheet, type Side } from './clue-sheet';

interface SheetProps {
  sheet: Sheet;
  onChange: (sheet: Sheet) => void;
}

const USUAL_SIZES = [5, 10, 15];

export function SizeChoice({ sheet, onChange }: SheetProps): JSX.Element {
  const field = (name: 'width' | 'height') => (
    <label>
      {capitalised(name)}
      <input
        type="number"
        required
        min={1}
        max={MAX_SIDE}
        title={`From 1 to ${MAX_SIDE}`}
        defaultValue={String(sheet[name])}
        onInput={({ currentTarget }) => {
          if (currentTarget.validity.valid) onChange({ ...sheet, [name]: currentTarget.valueAsNumber });
        }}
      />
    </label>
  );
  return (
    <div class="sizes buttons" role="group" aria-label="Size">
      {USUAL_SIZES.map((size) => (
        <Button
          label={`${size}×${size}`}
          pressed={!sheet.custom && sheet.width === size}
          onClick={() => onChange({ ...sheet, width: size, height: size, custom: false })}
        />
      ))}
      <Button
        label="Custom"
        tooltip={`Any size up to ${MAX_SIDE}×${MAX_SIDE}`}
        pressed={sheet.custom}
        onClick={() => onChange({ ...sheet, custom: true })}
      />
      {sheet.custom && <div class="buttons">{[field('width'), field('height')]}</div>}
    </div>
  );
}

/** A field for each clue of the rows, or of the columns. Pasted lines spread over the fields below. */
export function ClueFields({ sheet, side, onChange }: SheetProps & { side: Side }): JSX.Element {
  const readings = readingsOf(sheet, side);
  const home = useHomeFocus<HTMLInputElement>(side === 'rows');
  const paste = (event: ClipboardEvent, index: number) => {
    const lines =
      event.clipboardData
        ?.getData('text')
        .trimEnd()
        .split(/\r\n?|\n/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    onChange(withTexts(sheet, side, index, lines));
  };
  return (
    <fieldset>
      <legend>{side === 'rows' ? 'Rows, left to right' : 'Columns, top down'}</legend>
      {textsOf(sheet, side).map((text, index) => {
        const reading = readings[index];
        const id = `${side}-${index}`;
        return (
          <div class="clue-field">
            <span aria-hidden="true">{index + 1}</span>
            <input
              ref={index === 0 ? home : undefined}
              type="text"
              value={text}
              placeholder={index === 0 ? 'such as 2 1' : undefined}
              autocomplete="off"
              aria-label={`${side === 'rows' ? 'Row' : 'Column'} ${index + 1}`}
              aria-invalid={!reading.ok}
              aria-describedby={reading.ok ? undefined : id}
              onInput={({ currentTarget }) => onChange(withTexts(sheet, side, index, [currentTarget.value]))}
              onPaste={(event) => paste(event, index)}
              onKeyDown={stepBetweenFields}
            />
            {!reading.ok && <p id={id}>{reading.message}</p>}
          </div>
        );
      })}
    </fieldset>
  );
}

/** Enter and the arrows go from field to field. In the last one, Enter is left to submit the form. */
function stepBetweenFields(event: KeyboardEvent): void {
  const steps: Partial<Record<string, number>> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };
  const step = steps[event.key];
  const fields = [...document.querySelectorAll<HTMLInputElement>('.clue-field input')];
  const next = step && fields.find((_, index) => fields[index - step] === event.target);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}
