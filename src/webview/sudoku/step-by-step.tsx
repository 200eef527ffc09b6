import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { emptyCells, type Sudoku } from '../../core/sudoku/board';
import { nextRule, RULES } from '../../core/sudoku/step-by-step';
import { ask } from '../editor/session';
import { Card } from '../shared/card';
import { Button, keepFocus } from '../shared/controls';
import { TOOLS } from '../shared/toolbar';
import * as css from './step-by-step.module.css';
import * as lists from '../shared/lists.module.css';

interface StepByStepProps {
  sudoku: Sudoku;
  /** The id of the rule that was applied last. */
  last?: string;
  /** What that rule did. */
  children: ComponentChildren;
}

export function StepByStep({ sudoku, last, children }: StepByStepProps): JSX.Element {
  const next = useMemo(() => nextRule(sudoku, last), [sudoku, last]);
  return (
    <>
      <ol class={`${lists.rows} ${css.rules}`}>
        {RULES.map((rule, index) => (
          <li>
            <button
              type="button"
              aria-current={rule === next ? 'step' : undefined}
              onMouseDown={keepFocus}
              onClick={() => ask({ type: 'tool', id: rule.id })}
            >
              <span class={lists.number} data-sign={index + 1} />
              {rule.title}
              {rule === next && <span class={css.badge} data-sign="Next" />}
            </button>
          </li>
        ))}
      </ol>
      <div role="status">
        {children}
        {!next && emptyCells(sudoku).length > 0 && (
          <Card tone="info" heading="No rule helps here">
            <p>This step needs a harder technique. Hint knows many more.</p>
            <div class="buttons">
              <Button
                look="secondary"
                label="Show a Hint"
                shortcut={TOOLS.hint.shortcut}
                onClick={() => ask({ type: 'hint' })}
              />
            </div>
          </Card>
        )}
      </div>
    </>
  );
}
