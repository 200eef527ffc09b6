import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Sudoku } from '../../core/sudoku/board';
import { nextRule, RULES } from '../../core/sudoku/rules';
import { ask } from '../editor/session';
import { classes, keepFocus } from '../shared/controls';
import './step-by-step.css';

interface StepByStepProps {
  sudoku: Sudoku;
  /** The id of the rule that was applied last. */
  last?: string;
}

export function StepByStep({ sudoku, last }: StepByStepProps): JSX.Element {
  const next = useMemo(() => nextRule(sudoku, last), [sudoku, last]);
  return (
    <ol class="rows sudoku-rules">
      {RULES.map((rule, index) => (
        <li>
          <button
            type="button"
            class={classes({ next: rule === next })}
            aria-current={rule === next ? 'step' : undefined}
            onMouseDown={keepFocus}
            onClick={() => ask({ type: 'tool', id: rule.id })}
          >
            <span class="number" data-sign={index + 1} />
            {rule.title}
            {rule === next && <span class="badge" data-sign="Next" />}
          </button>
        </li>
      ))}
    </ol>
  );
}
