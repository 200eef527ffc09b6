import { useState } from 'preact/hooks';
import type { Answer } from '../../core/learn/drill';
import { withMarks, type Round } from '../../core/learn/round';
import { usePersistedState } from '../shared/host';
import { refuse } from '../shared/refusal';
import type { Answering } from './board';
import { send } from './layout';

export const DONE = 'This drill is done. Press Enter for the next one.';

interface DrillInput extends Answering {
  /** Marks are on their way to the host. */
  readonly isPending: boolean;
  readonly canUndo: boolean;
  readonly undo: () => void;
  readonly redo: () => void;
}

/** It goes on from one screen to the next, as the host's count does. */
let lastSerial = 0;

/** Shows marks at once, until the host has judged them. */
export function useAnswering(round: Round | undefined, settled: number): DrillInput | undefined {
  const [sent, setSent] = useState<readonly { id: string; serial: number; marks: Answer }[]>([]);
  const pending = sent.filter(({ id, serial }) => id === round?.id && serial > settled);
  const notes = useNotes(round, (round?.past.length ?? 0) + pending.length);
  if (!round) return undefined;
  const { id, drill, isDone, help, past, turnedDown } = round;
  const marks = isDone ? round.marks : pending.reduce((all, each) => withMarks(all, each.marks), round.marks);
  return {
    ...{ id, drill, marks, isDone, help, turnedDown },
    notes: notes.shown,
    note: notes.add,
    isPending: pending.length > 0,
    canUndo: past.length > 0 || turnedDown !== undefined || notes.shown.length > 0,
    undo: (turnedDown ? undefined : notes.undo) ?? (() => send({ type: 'undo', round: id })),
    redo: notes.redo ?? (() => send({ type: 'redo', round: id })),
    give(added) {
      if (isDone) {
        refuse(DONE);
        return;
      }
      const serial = ++lastSerial;
      setSent((earlier) => [...earlier.filter((each) => each.serial > settled), { id, serial, marks: added }]);
      send({ type: 'give', round: id, serial, marks: added });
    },
    erase(test) {
      const gone = marks.filter(test);
      if (isDone) refuse(DONE);
      else if (gone.length > 0) send({ type: 'erase', round: id, marks: gone });
      else if (turnedDown?.some(test)) send({ type: 'dismiss', round: id });
      else refuse('There is nothing to take back here.');
    },
  };
}

interface Notes {
  readonly key: string;
  /** Each knows how many of the host's undo steps came before it, so that Undo takes both kinds in their order. */
  readonly steps: readonly { readonly note: unknown; readonly after: number }[];
  /** The steps past this many are undone. */
  readonly count: number;
}

/** Notes are view state. `undo` and `redo` are there when it is the turn of a note. */
function useNotes(round: Round | undefined, hostSteps: number) {
  const key = `${round?.id} ${round?.restarts}`;
  const [kept, keep] = usePersistedState<Notes | undefined>('drillNotes', undefined);
  const { steps, count } = kept?.key === key ? kept : { steps: [], count: 0 };
  const done = steps.slice(0, count);
  const moveTo = (next: number) => () => keep({ key, steps, count: next });
  return {
    shown: done.map(({ note }) => note),
    add: (note: unknown) => keep({ key, steps: [...done, { note, after: hostSteps }], count: count + 1 }),
    undo: (done.at(-1)?.after ?? -1) >= hostSteps ? moveTo(count - 1) : undefined,
    redo: steps.at(count)?.after === hostSteps ? moveTo(count + 1) : undefined,
  };
}
