// What a learner writes in a drill besides the answer: maybe marks, ticks, and suppositions.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { apply, clueAt, lineOf, unitsOf, type Nonogram, type PaintMove } from '../../core/nonogram/board';
import { isFeasible } from '../../core/nonogram/lines/line-solver';
import { applyNote } from '../../core/nonogram/notes';
import type { PlayMove } from '../../core/nonogram/strokes';
import { unitName } from '../../core/nonogram/wording';
import { listed } from '../../core/text/wording';
import type { Answering } from '../learn/board';
import { useAnnouncedChange, useAnnouncedSwitch } from '../shared/announce';
import { Button } from '../shared/controls';
import type { HintView } from '../shared/hint-view';
import { commandKeys, type KeyHandler } from '../shared/keys';

/** A painted cell among the notes is a supposition. */
type Note = PlayMove | { readonly type: 'suppose'; readonly on: boolean };

interface DrillNotes {
  readonly puzzle: Nonogram;
  /** The board without the suppositions, while Suppose is on. */
  readonly before?: Nonogram;
  /** The lines that the suppositions break. */
  readonly broken: readonly number[];
  readonly view: HintView;
  readonly add: (move: PlayMove) => void;
  readonly onKey: KeyHandler;
  readonly button: JSX.Element;
}

/** `suppositions` is missing while Suppose is off. */
function withAllNotes(start: Nonogram, notes: readonly Note[]): { noted: Nonogram; suppositions?: PaintMove[] } {
  let noted = start;
  let suppositions: PaintMove[] | undefined;
  for (const note of notes) {
    if (note.type === 'suppose') suppositions = note.on ? [] : undefined;
    else if (note.type === 'paint') suppositions?.push(note);
    else noted = applyNote(noted, note);
  }
  return { noted, suppositions };
}

export function useDrillNotes(
  answered: Nonogram,
  view: HintView,
  { notes, note }: Pick<Answering, 'notes' | 'note'>,
  canSuppose: boolean,
): DrillNotes {
  const { noted, suppositions } = withAllNotes(answered, notes as readonly Note[]);
  const isOn = canSuppose && suppositions !== undefined;
  const puzzle = isOn ? suppositions.reduce(apply, noted) : noted;
  const broken = isOn
    ? unitsOf(puzzle).filter((unit) => !isFeasible(clueAt(puzzle, unit), lineOf(puzzle, unit, puzzle.cells)))
    : [];
  const names = listed(broken.map((unit) => unitName(puzzle, unit)));
  useAnnouncedSwitch('Suppose', isOn);
  useAnnouncedChange(names, () => names && `That breaks ${names}.`);

  // The values that a hint or a judgement draws would cover the learner's own, so they go at the next note.
  const [outdated, setOutdated] = useState<HintView>();
  const shapes = view.shapes.filter(({ type, role }) => type !== 'candidate' && role !== 'fault');
  function add(next: Note): void {
    setOutdated(view);
    note(next);
  }

  const toggle = () => add({ type: 'suppose', on: !isOn });
  return {
    ...{ puzzle, broken, add },
    before: isOn ? noted : undefined,
    view: view === outdated ? { ...view, shapes } : view,
    onKey: commandKeys(canSuppose ? { y: toggle } : {}),
    button: (
      <Button
        icon="git-branch"
        label="Suppose"
        tooltip={isOn ? 'Take all suppositions back, to give your answer' : 'Try marks out, without giving an answer'}
        shortcut="Y"
        pressed={isOn}
        disabled={!canSuppose}
        onClick={toggle}
      />
    ),
  };
}
