// The player's hand on a Sudoku board: the selection, the mode, and what keys and clicks do with them.
import { useRef, useState } from 'preact/hooks';
import { hasUnknownRule, type Sudoku } from '../../core/sudoku/board';
import { symbolOf } from '../../core/sudoku/digits';
import type { SudokuMove } from '../../core/sudoku/moves';
import { CENTRE_MARK } from '../../core/sudoku/playable';
import { lockIn, withPartners } from '../../core/sudoku/symmetry';
import { capitalised } from '../../core/text/wording';
import { valuesOf, type ValueSet } from '../../core/value-set';
import { SOLVED, useBoardCommand, type Session } from '../editor/session';
import { useAnnouncedChange } from '../shared/announce';
import { cellElement, shake } from '../shared/cells';
import type { GridProps } from '../shared/grid';
import { usePersistedState } from '../shared/host';
import { anyOf, commandKeys, digitKey, withControl, type KeyHandler } from '../shared/keys';
import { refuse } from '../shared/refusal';
import { addsToSelection, useSelection, type Selection } from '../shared/selection';
import { cellsLike, erase, typedValue, write, type Mode, type Pen } from './input';
import type { PadInput } from './pad';

export interface Input extends PadInput<Mode>, Pick<GridProps, 'onPress' | 'onDoubleClick'> {
  readonly selection: Selection;
  readonly modeKeys: Record<Mode, string>;
  readonly onKey: KeyHandler;
}

const NO_MARKS = 'Edit Givens has no marks or colours. Press Enter to play.';

/** `shownIn` gives the small digits that the board shows in a cell. It is called only for an event. */
export function useInput(session: Session<Sudoku, SudokuMove>, shownIn: (cell: number) => ValueSet): Input {
  const { puzzle: sudoku, editMode } = session;
  const selection = useSelection(sudoku);
  const { cursor, cells } = selection;
  // Version 0.1.0 kept only whether Notes was on.
  const [wasNoting] = usePersistedState('notes', false);
  const [mode, keepMode] = usePersistedState<Mode>('mode', wasNoting ? 'corner' : 'digit');
  const [mark, setMark] = useState(0);
  const pen = editMode ? 'given' : mode;
  const chosenMark = pen === 'colour' ? mark : 0;
  const target = { cells, mark: chosenMark, shownIn };
  // The letters up to P can be values, and then do nothing else.
  const hasLetters = sudoku.width > 16;
  const modeKeys = { digit: 'z', corner: 'x', centre: hasLetters ? 'w' : 'm', colour: 't' };
  useAnnouncedChange(`${mode} ${chosenMark}`, () =>
    chosenMark ? `Colouring the small ${symbolOf(chosenMark)}.` : `${capitalised(mode)} mode.`,
  );

  function setMode(next: Mode): void {
    if (editMode) refuse(NO_MARKS);
    else keepMode(next);
    setMark(0);
  }

  function apply(value: number, using: Pen, on = target): void {
    // Under a rule that Gridwise does not know, the player may still have a mistake to correct.
    if (session.solved && !editMode && !hasUnknownRule(sudoku)) {
      refuse(SOLVED);
      return;
    }
    // Under a symmetry lock, a given is erased together with its partners.
    const erased = editMode ? withPartners(lockIn(session.editOptions), sudoku.width, on.cells) : on.cells;
    const moves = value === 0 ? erase(sudoku, { ...on, cells: erased }, using) : write(sudoku, on, using, value);
    if (typeof moves !== 'string') session.play(...moves);
    else {
      refuse(moves);
      for (const cell of on.cells) shake(cellElement(cell));
    }
  }

  const type = (value: number, held?: Mode) => apply(value, held && !editMode ? held : pen);
  const centreKey = useCentreKey(cells, (digit, on) =>
    editMode ? refuse(NO_MARKS) : apply(digit, 'centre', { ...target, cells: on }),
  );

  const valueKey: KeyHandler = (event) => {
    // On many keyboards `=` is Shift+0, and `/` is Shift+7. Only a board on which N is a value lets that hide the corner mark 7.
    const isSign = event.key === '=' || (event.key === '/' && hasLetters);
    const typed = isSign ? undefined : typedValue(event, sudoku.width);
    // A key that is held down would toggle back and forth.
    if (typed && !event.repeat) type(typed.value, typed.held);
    return typed !== undefined;
  };

  function selectLike(cell: number, adds = false): void {
    setMark(0);
    selection.select([...(adds ? cells : []), ...cellsLike(sudoku, cell, { ...target, mark: 0 }, pen)], cell);
  }

  /** Escape first dismisses what the side column shows. */
  const escapeKey: KeyHandler = ({ key }) => {
    if (key !== 'Escape' || session.busy || session.answer) return false;
    if (chosenMark) setMark(0);
    else if (pen === 'colour') setMode('digit');
    else if (cells.length !== 1 || cells[0] !== cursor) selection.select([cursor]);
    else return false;
    return true;
  };

  const toggleNotes = () => setMode(mode === 'corner' ? 'digit' : 'corner');
  const nextMark = () => setMark(valuesOf(shownIn(cursor)).find((digit) => digit > mark) ?? 0);
  const commands = commandKeys({
    [modeKeys.digit]: () => setMode('digit'),
    [modeKeys.corner]: () => setMode('corner'),
    [modeKeys.centre]: () => setMode('centre'),
    [modeKeys.colour]: pen === 'colour' ? nextMark : () => setMode('colour'),
    n: toggleNotes,
    '/': toggleNotes,
    '=': () => selectLike(cursor),
  });

  return {
    ...{ selection, pen, chosenMark, modeKeys, setMode, type },
    onKey: anyOf(centreKey, valueKey, selection.onKey, escapeKey, commands),
    onPress(place, event) {
      const digit = event.target instanceof HTMLElement ? Number(event.target.dataset.digit ?? 0) : 0;
      // A first click is for the cell, wherever in it. Once a small digit is chosen, a click chooses the next at once.
      if (chosenMark || (cells.length === 1 && cells[0] === place.cell)) setMark(pen === 'colour' ? digit : 0);
      const drag = selection.onPress(place, event);
      if (!drag || chosenMark) return drag;
      return {
        move(to) {
          // A drag is for cells, even if it starts on a small digit.
          if (to.cell !== place.cell) setMark(0);
          drag.move(to);
        },
      };
    },
    onDoubleClick: ({ cell }, event) => selectLike(cell, addsToSelection(event)),
  };
}

/** A key press whose command has not come by then has no key binding. */
const COMMAND_DELAY_MS = 5000;

/**
 * Ctrl and a digit is ours only if VS Code sends it back as a command, and later keys may overtake that. So a digit's
 * first press waits here with its cells. That proves its key binding, and its later presses write at once.
 */
function useCentreKey(cells: readonly number[], mark: (digit: number, cells: readonly number[]) => void): KeyHandler {
  const waiting = useRef<{ digit: number; cells: readonly number[]; time: number }[]>([]);
  /** For each digit that is known to be bound, how many commands are still to come for marks that are written. */
  const echoes = useRef(new Map<number, number>()).current;
  useBoardCommand(CENTRE_MARK, (digit) => {
    if (typeof digit !== 'number' || !Number.isInteger(digit) || digit < 1) return;
    const recent = waiting.current.filter(({ time }) => performance.now() - time < COMMAND_DELAY_MS);
    const press = recent.find((each) => each.digit === digit);
    waiting.current = recent.filter((each) => each !== press);
    const expected = echoes.get(digit) ?? 0;
    if (press) echoes.set(digit, expected);
    if (press || expected === 0) mark(digit, press?.cells ?? cells);
    else echoes.set(digit, expected - 1);
  });
  return (event) => {
    const digit = withControl(event) && !event.shiftKey ? digitKey(event) : undefined;
    if (!digit) return false;
    // A key that is held down would toggle back and forth, so VS Code gets only its first press.
    if (event.repeat) return true;
    const expected = echoes.get(digit);
    if (expected === undefined) waiting.current.push({ digit, cells, time: performance.now() });
    else {
      echoes.set(digit, expected + 1);
      mark(digit, cells);
    }
    // A browser would switch its tab.
    event.preventDefault();
    return false;
  };
}
