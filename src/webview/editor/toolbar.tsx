import type { ComponentChildren, JSX } from 'preact';
import { DIFFICULTIES, type Rating } from '../../core/puzzle/generator';
import type { Playable } from '../../core/puzzle/kind';
import { capitalised, listed, spaced } from '../../core/text/wording';
import { Button } from '../shared/controls';
import { Timer, Toolbar, TOOLS } from '../shared/toolbar';
import { PauseButton } from './pause';
import { ask, send, type Session } from './session';

interface EditorToolbarProps {
  session: Session;
  /** The letter keys that the board takes as values. */
  takenKeys: string;
  onSolve: () => void;
  /** The switches of this kind of puzzle. */
  children: ComponentChildren;
}

export function EditorToolbar({ session, takenKeys, onSolve, children }: EditorToolbarProps): JSX.Element {
  const { puzzle, fileName, readOnly, showTimer, editMode, clock, rating } = session;
  const status = readOnly ? 'Read-only' : session.foreignFormat;
  const title = puzzle.title ?? fileName;
  const facts = (
    <>
      <span title={rating && ratingTooltip(rating, session.playable)}>
        {(rating && ratingText(rating, title)) ?? `${puzzle.width}×${puzzle.height}`}
      </span>
      {status ? <span>{status}</span> : showTimer && !editMode && <Timer clock={clock} />}
      {!status && !editMode && !session.solved && <PauseButton session={session} takenKeys={takenKeys} />}
    </>
  );
  return (
    <Toolbar title={title} facts={facts}>
      <Button {...TOOLS.undo} look="icon" disabled={readOnly} onClick={() => send({ type: 'undo' })} />
      <Button {...TOOLS.redo} look="icon" disabled={readOnly} onClick={() => send({ type: 'redo' })} />
      <span class="divider" />
      {children}
      {!editMode && (
        <>
          <span class="divider" />
          <Button {...TOOLS.hint} onClick={() => ask({ type: 'hint' })} />
          <Button
            {...TOOLS.check}
            look="icon"
            shortcut={takenKeys.includes('c') ? undefined : TOOLS.check.shortcut}
            onClick={() => ask({ type: 'check' })}
          />
          <Button {...TOOLS.solve} look="icon" disabled={readOnly || session.solved} onClick={onSolve} />
        </>
      )}
      <Button look="icon" icon="ellipsis" label="More Actions" onClick={showMenu} />
    </Toolbar>
  );
}

/** The title of a generated puzzle starts with its level, which is not said twice. */
function ratingText({ level, rating }: Rating, title: string): string | undefined {
  const [name, figure] = [capitalised(level), rating?.toFixed(1)];
  return title.startsWith(`${name} `) ? figure && `Rated ${figure}` : spaced(name, figure);
}

function ratingTooltip({ hardest, hardestName = hardest, rating }: Rating, { ratingScale }: Playable): string {
  const scale = rating === undefined ? undefined : ratingScale;
  return `The hardest step that it needs: ${hardestName}\n\n${scale ?? `The levels are ${listed(DIFFICULTIES)}.`}`;
}

/** VS Code draws the menu itself, from the `webview/context` entries of package.json. */
function showMenu({ currentTarget }: MouseEvent): void {
  if (!(currentTarget instanceof Element)) return;
  const { left, bottom } = currentTarget.getBoundingClientRect();
  currentTarget.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, clientX: left, clientY: bottom }));
}
