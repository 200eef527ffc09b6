import type { JSX } from 'preact';
import type { BoardProblem } from '../../protocol/editor';
import { Icon, keepFocus, Section } from '../shared/controls';
import { usePersistedState } from '../shared/host';
import { send } from './session';
import * as lists from '../shared/lists.module.css';

interface ProblemListProps {
  problems: readonly BoardProblem[];
  select: (cell: number) => void;
}

/** A click in VS Code's own Problems view cannot reach a cell of the board. A click here does. */
export function ProblemList({ problems, select }: ProblemListProps): JSX.Element | null {
  const openness = usePersistedState('problemsOpen', false);
  if (problems.length === 0) return null;
  const show = ({ cells, line, column }: BoardProblem) => {
    const cell = cells?.at(0);
    if (cell === undefined) send({ type: 'openAsText', line, column });
    else select(cell);
  };
  return (
    <Section openness={openness} title={`Problems (${problems.length})`}>
      <ul class={lists.rows}>
        {problems.map((problem) => (
          <li>
            <button
              type="button"
              class={problem.severity}
              title={problem.cells?.length ? 'Go to the cell' : 'Show in the text'}
              onMouseDown={keepFocus}
              onClick={() => show(problem)}
            >
              <Icon name={problem.severity} />
              {problem.message}
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
