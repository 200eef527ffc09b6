// The tools of Edit Givens: the title, the symmetry lock, and Fill This Pattern.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { DIFFICULTIES } from '../../core/puzzle/generator';
import { givenCells, type Sudoku } from '../../core/sudoku/board';
import type { SudokuMove } from '../../core/sudoku/moves';
import { canFillPattern, FILL_PATTERN, FILL_PATTERN_COMMAND } from '../../core/sudoku/playable';
import { LEVEL_NOTES } from '../../core/sudoku/rating/levels';
import { lockIn, missingPartners, SYMMETRIES, withPartners } from '../../core/sudoku/symmetry';
import { capitalised, counted } from '../../core/text/wording';
import { ask, useBoardCommand, type Session } from '../editor/session';
import { Button } from '../shared/controls';
import { Field } from '../shared/field';
import { focusHome } from '../shared/focus';
import { CONTROL } from '../shared/keys';
import { refuse } from '../shared/refusal';
import type { BoardView } from './cell-looks';
import * as css from './setter-tools.module.css';

const HOW_TO_SELECT = `Select the cells for the givens: drag, or ${CONTROL}click.`;

const LEVELS = [
  { id: '', name: 'Any level' },
  ...DIFFICULTIES.map((id) => ({ id, name: capitalised(id), tooltip: capitalised(LEVEL_NOTES[id]) })),
];

/** What the symmetry lock shows on the board. */
export function symmetryView(
  session: Session<Sudoku>,
  selected: readonly number[],
): Pick<BoardView, 'partners' | 'missing'> {
  const { puzzle, editMode, editOptions } = session;
  if (!editMode) return {};
  const lock = lockIn(editOptions);
  return {
    partners: withPartners(lock, puzzle.width, selected).filter((cell) => !selected.includes(cell)),
    missing: missingPartners(lock, puzzle),
  };
}

interface SetterToolsProps {
  session: Session<Sudoku, SudokuMove>;
  selected: readonly number[];
  /** A clue's tool has the room. */
  isHidden: boolean;
}

/** It shows nothing outside Edit Givens, where its command leads there. */
export function SetterTools({ session, selected, isHidden }: SetterToolsProps): JSX.Element | null {
  const { puzzle, editMode, editOptions, setEditOptions, readOnly, busy } = session;
  const lock = lockIn(editOptions);
  // One selected cell is only the cursor.
  const isSelection = selected.length > 1;
  const chosen = isSelection ? selected : givenCells(puzzle);
  const pattern = withPartners(lock, puzzle.width, chosen);

  function fill(): void {
    if (readOnly) refuse('This file is read-only.');
    else if (!editMode) session.setEditMode(true);
    else if (pattern.length === 0 && canFillPattern(puzzle)) refuse(HOW_TO_SELECT);
    else ask({ type: 'fix', id: FILL_PATTERN.id, atOnce: true, options: { pattern } });
  }
  useBoardCommand(FILL_PATTERN_COMMAND, fill);
  if (!editMode || isHidden) return null;

  const missing = missingPartners(lock, puzzle).length;
  const source = `the ${isSelection ? 'selected cells' : 'givens'}${pattern.length > chosen.length ? ' and their partners' : ''}`;
  const summary = `Pattern: ${source}, ${counted(pattern.length, 'cell')}.${isSelection ? '' : ' Select cells for another.'}`;
  return (
    <div class={css.tools} role="group" aria-label="Title and pattern">
      <Field label="Title" value={puzzle.title ?? ''} onCommit={(title) => session.play({ type: 'title', title })} />
      <label title="Keep the places of the givens symmetric. Erasing and the fixes act on symmetric cells together.">
        Symmetry
        <Choice
          label="Symmetry"
          choices={SYMMETRIES}
          value={lock.id}
          choose={(symmetry) => setEditOptions({ symmetry })}
        />
      </label>
      {missing > 0 && !session.report?.fix && (
        <p>{missing === 1 ? 'The cell with a dot needs' : `The ${missing} cells with a dot need`} a given.</p>
      )}
      {canFillPattern(puzzle) && (
        <>
          <div>
            <Button
              look="secondary"
              label={FILL_PATTERN.label}
              tooltip={FILL_PATTERN.tooltip}
              disabled={busy}
              onClick={fill}
            />
            <Choice
              label="Level to fill at"
              choices={LEVELS}
              value={editOptions.level}
              choose={(level) => setEditOptions({ level })}
            />
          </div>
          <p>{pattern.length === 0 ? HOW_TO_SELECT : summary}</p>
        </>
      )}
    </div>
  );
}

interface ChoiceProps {
  label: string;
  choices: readonly { readonly id: string; readonly name: string; readonly tooltip?: string }[];
  value?: string;
  choose: (id: string) => void;
}

/** A choice by mouse gives the keys back to the board. One by arrow keys does not, since each press is a choice. */
function Choice({ label, choices, value = '', choose }: ChoiceProps): JSX.Element {
  const isByMouse = useRef(false);
  return (
    <select
      aria-label={label}
      value={value}
      onPointerDown={() => (isByMouse.current = true)}
      onKeyDown={() => (isByMouse.current = false)}
      onChange={({ currentTarget }) => {
        choose(currentTarget.value);
        if (isByMouse.current) focusHome();
      }}
    >
      {choices.map(({ id, name, tooltip }) => (
        <option value={id} title={tooltip}>
          {name}
        </option>
      ))}
    </select>
  );
}
