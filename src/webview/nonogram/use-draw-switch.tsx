import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../editor/session';
import { Question } from '../shared/card';
import { Button } from '../shared/controls';
import { isPlain, keyName, type KeyHandler } from '../shared/keys';

interface DrawSwitch {
  readonly onKey: KeyHandler;
  readonly press: () => void;
  readonly button: JSX.Element;
  /** The question, while it is open. */
  readonly question?: JSX.Element;
}

/** The switch between drawing and playing. Where drawing `spoils` the puzzle, it asks first. */
export function useDrawSwitch({ editMode, setEditMode, readOnly }: Session, spoils = false): DrawSwitch {
  const [asking, setAsking] = useState(false);
  const flip = () => setEditMode(!editMode);
  const press = () => (spoils ? setAsking(!asking) : flip());

  const onKey: KeyHandler = (event) => {
    const key = isPlain(event) && !readOnly ? keyName(event) : '';
    if (key === 'd') {
      if (event.repeat) return true;
      // A second press confirms, as it does for Solve.
      if (asking) flip();
      else press();
      return true;
    }
    if (asking && key === 'Enter') flip();
    else if (event.key !== 'Tab' && event.key !== 'Shift') setAsking(false);
    return asking && (key === 'Enter' || key === 'Escape');
  };
  return {
    onKey,
    press,
    button: (
      <Button
        icon="symbol-color"
        label="Draw"
        tooltip={editMode ? 'Stop drawing, and play the puzzle' : 'Edit the picture. This shows the solution'}
        shortcut="D"
        pressed={editMode}
        disabled={readOnly}
        onClick={press}
      />
    ),
    question:
      asking && spoils ? (
        <Question icon="eye" heading="Show the picture?" yes="Show and Draw" onYes={flip} onNo={() => setAsking(false)}>
          Drawing shows the solution, and changing it clears your marks.
        </Question>
      ) : undefined,
  };
}
