// The side column of Edit Givens: the card with the verdict, and what belongs to the chosen tool.
import type { JSX } from 'preact';
import { hasUnknownRule, type Sudoku } from '../../../core/sudoku/board';
import { printConstraint } from '../../../core/sudoku/constraints';
import { rulesOf } from '../../../core/sudoku/constraints/compile';
import type { ClueTool } from '../../../core/sudoku/setting/tools';
import { CheckButtons, useSlowCheck } from '../../editor/check-buttons';
import { EditModeCard } from '../../editor/message';
import type { Session } from '../../editor/session';
import { Button } from '../../shared/controls';
import { CONTROL } from '../../shared/keys';
import { Sample } from '../clues';
import { ClueList, ruleOf } from './clue-list';
import { LineField } from './clue-rows';
import { describeRegions, helpFor, KEYBOARD_HELP } from './tool-help';
import type { Drawing } from './use-drawing';
import * as css from './setting.module.css';

export function GivensCard({ session, drawing }: { session: Session<Sudoku>; drawing: Drawing }): JSX.Element {
  const { puzzle, verdict, rating, trueCandidates, checking } = session;
  const givens = puzzle.cells.filter(({ given }) => given).length;
  const lacksLevel = verdict === 'unique' && !rating;
  const lacksCandidates = trueCandidates?.undecided.some(Boolean) === true;
  const isSlow = useSlowCheck(session);
  const remarks = [
    lacksLevel &&
      (checking ? isSlow && 'Finding its level…' : 'It has no level yet, because hints have not finished it.'),
    verdict === 'none' && checking && isSlow && 'Looking for a few clues that clash…',
    lacksCandidates && 'A candidate in italics is not decided yet.',
    trueCandidates && hasUnknownRule(puzzle) && 'The true candidates follow only the rules that Gridwise knows.',
  ].filter(Boolean);
  return (
    <EditModeCard
      session={session}
      heading={givens === 0 ? 'Edit Givens' : `Edit Givens (${givens})`}
      intro={`Type the digits that the puzzle starts with, ${drawing.isOffered ? 'add clues for a variant, ' : ''}or paste a whole puzzle.`}
    >
      {remarks.length > 0 && <p class={css.remarks}>{remarks.join(' ')}</p>}
      <CheckButtons
        session={session}
        isUnfinished={(verdict === 'unknown' && !hasUnknownRule(puzzle)) || lacksLevel || lacksCandidates}
      />
      <Button
        look="secondary"
        label="Done"
        tooltip="Start playing"
        shortcut={drawing.tool ? undefined : 'Enter'}
        onClick={() => session.setEditMode(false)}
      />
    </EditModeCard>
  );
}

/** The list of clues, a clue's line, or how to use the chosen tool. */
export function DrawingPanel({ sudoku, drawing }: { sudoku: Sudoku; drawing: Drawing }): JSX.Element | null {
  const { panel, tool } = drawing;
  if (panel?.type === 'list') return <ClueList {...{ sudoku, drawing }} />;
  if (panel) {
    const { clue, isNew } = panel;
    return <LineField key={printConstraint(clue, sudoku.width)} {...{ sudoku, clue, isNew, drawing }} />;
  }
  return tool ? <ToolHelp {...{ sudoku, tool, drawing }} /> : null;
}

function ToolHelp({ sudoku, tool, drawing }: { sudoku: Sudoku; tool: ClueTool; drawing: Drawing }): JSX.Element {
  const sample = ruleOf(tool, sudoku)?.sample;
  const isPainting = tool.gesture === 'regions';
  const boxes = rulesOf(sudoku).layout.regions;
  return (
    <div class={css.help} role="group" aria-label="The chosen clue">
      {sample && (
        <span class={css.picture}>
          <Sample {...sample} />
        </span>
      )}
      <h2>{tool.name}</h2>
      <p>{drawing.earlier ? 'Now drag over the second area.' : helpFor(tool)}</p>
      <p>
        {KEYBOARD_HELP[tool.gesture] ?? (
          <>
            Or select with <kbd>Shift</kbd> and the arrows, and{' '}
            {tool.needsTyping ? (
              'type'
            ) : (
              <>
                press <kbd>Enter</kbd>
              </>
            )}
            .
          </>
        )}{' '}
        {(tool.gesture === 'line' || tool.gesture === 'diagonal') && (
          <>
            For a diagonal step, move with <kbd>{CONTROL}Arrows</kbd> and press <kbd>{CONTROL}Space</kbd>.{' '}
          </>
        )}
        A right click or <kbd>Delete</kbd> removes.
      </p>
      {isPainting && drawing.painting.length > 0 && (
        <div class={css.progress}>{describeRegions(drawing.painting, sudoku.width)}</div>
      )}
      {isPainting && drawing.painting.length === 0 && boxes.length > 0 && (
        <div class="buttons">
          <Button
            look="secondary"
            label="Start from the Boxes"
            tooltip="Make each box a region, and then move their borders"
            onClick={() => drawing.repaint(boxes)}
          />
        </div>
      )}
    </div>
  );
}
