import type { ComponentChildren, JSX } from 'preact';
import { capitalised } from '../../core/text/wording';
import { Button } from '../shared/controls';
import { CONTROL } from '../shared/keys';
import { Timer } from '../shared/timer';
import '../shared/toolbar.css';
import { ask, send, type Session } from './session';

interface ToolbarProps {
  session: Session;
  /** The letter keys that the board takes as values. */
  takenKeys: string;
  /** The switches of this kind of puzzle. */
  children: ComponentChildren;
}

export function Toolbar({ session, takenKeys, children }: ToolbarProps): JSX.Element {
  const { puzzle, fileName, readOnly, showTimer, setting, clock, rating } = session;
  const status = readOnly ? 'Read-only' : session.foreignFormat;
  return (
    <header class="toolbar">
      <div class="facts">
        <h1>{puzzle.title ?? fileName}</h1>
        {rating ? (
          <span title={`The hardest step that it needs: ${rating.hardest.replaceAll('-', ' ')}`}>
            {capitalised(rating.level)} {rating.rating?.toFixed(1)}
          </span>
        ) : (
          <span>
            {puzzle.width}×{puzzle.height}
          </span>
        )}
        {status ? <span>{status}</span> : showTimer && !setting && <Timer clock={clock} />}
      </div>
      <div class="tools">
        <Button
          look="icon"
          icon="discard"
          label="Undo"
          shortcut={`${CONTROL}Z`}
          disabled={readOnly}
          onClick={() => send({ type: 'undo' })}
        />
        <Button
          look="icon"
          icon="redo"
          label="Redo"
          shortcut={`${CONTROL}Shift+Z`}
          disabled={readOnly}
          onClick={() => send({ type: 'redo' })}
        />
        <span class="divider" />
        {children}
        {!setting && <PlayButtons {...{ takenKeys, readOnly }} />}
        <Button look="icon" icon="ellipsis" label="More Actions" onClick={showMenu} />
      </div>
    </header>
  );
}

function PlayButtons({ takenKeys, readOnly }: { takenKeys: string; readOnly: boolean }): JSX.Element {
  return (
    <>
      <span class="divider" />
      <Button
        icon="lightbulb"
        label="Hint"
        tooltip="Show the easiest next step"
        shortcut={`${CONTROL}.`}
        onClick={() => ask({ type: 'hint' })}
      />
      <Button
        icon="check"
        label="Check"
        tooltip="Check the board so far"
        shortcut={takenKeys.includes('c') ? undefined : 'C'}
        onClick={() => ask({ type: 'check' })}
      />
      <Button
        icon="wand"
        label="Solve"
        tooltip="Fill in the solution"
        shortcut="S, twice"
        disabled={readOnly}
        onClick={() => ask({ type: 'solve' })}
      />
    </>
  );
}

/** VS Code draws the menu itself, from the `webview/context` entries of package.json. */
function showMenu({ currentTarget }: MouseEvent): void {
  if (!(currentTarget instanceof Element)) return;
  const { left, bottom } = currentTarget.getBoundingClientRect();
  currentTarget.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, clientX: left, clientY: bottom }));
}
