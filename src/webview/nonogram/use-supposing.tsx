import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { apply, clueAt, lineOf, unitsOf, type Nonogram, type PaintMove } from '../../core/nonogram/board';
import { isFeasible } from '../../core/nonogram/lines/line-solver';
import { unitName } from '../../core/nonogram/wording';
import { listed } from '../../core/text/wording';
import type { KeyHelp } from '../shared/key-list';
import { useAnnouncedChange, useAnnouncedSwitch } from '../shared/announce';
import { Button } from '../shared/controls';
import { useLatest } from '../shared/hooks';
import { commandKeys, historyKey, type KeyHandler } from '../shared/keys';

export const SUPPOSE_KEY_HELP: KeyHelp = [[['Y'], 'Suppose, or take all suppositions back']];

interface Supposing {
  /** The board with what is supposed, while the switch is on. */
  readonly board?: Nonogram;
  /** The lines that the suppositions break. */
  readonly broken: readonly number[];
  readonly add: (move: PaintMove) => void;
  readonly onKey: KeyHandler;
  readonly button: JSX.Element;
}

/** Marks to think with. They are not an answer, and all go when the switch does. */
export function useSupposing(start: Nonogram, isOffered: boolean): Supposing {
  const [moves, setMoves] = useState<readonly PaintMove[]>();
  const board = isOffered ? moves?.reduce(apply, start) : undefined;
  const isOn = board !== undefined;
  const broken = board
    ? unitsOf(board).filter((unit) => !isFeasible(clueAt(board, unit), lineOf(board, unit, board.cells)))
    : [];
  const names = listed(broken.map((unit) => unitName(start, unit)));
  const toggle = () => setMoves(isOn ? undefined : []);
  useAnnouncedSwitch('Suppose', isOn);
  useAnnouncedChange(names, () => names && `That breaks ${names}.`);

  // Undo is the page's key otherwise, so it is taken before the page sees it.
  const undo = useLatest(() => setMoves(moves?.slice(0, -1)));
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (historyKey(event) !== 'undo') return;
      event.preventDefault();
      event.stopPropagation();
      undo.current();
    };
    if (isOn) document.addEventListener('keydown', listener, true);
    return () => document.removeEventListener('keydown', listener, true);
  }, [isOn]);

  const tooltip = isOn ? 'Take all suppositions back, to give your answer' : 'Try marks out, without giving an answer';
  return {
    board,
    broken,
    add: (move) => setMoves([...(moves ?? []), move]),
    onKey: commandKeys(isOffered ? { y: toggle } : {}),
    button: (
      <Button
        icon="git-branch"
        label="Suppose"
        {...{ tooltip }}
        shortcut="Y"
        pressed={isOn}
        disabled={!isOffered}
        onClick={toggle}
      />
    ),
  };
}
