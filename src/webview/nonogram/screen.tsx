import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Nonogram } from '../../core/nonogram/board';
import { isBlank } from '../../core/nonogram/drawing/canvas';
import { applyMove, type NonogramMove } from '../../core/nonogram/moves';
import type { Stroke } from '../../core/nonogram/strokes';
import { Frame } from '../editor/frame';
import { SOLVED, whyLocked, type Session } from '../editor/session';
import { usePersistedState } from '../shared/host';
import { anyOf } from '../shared/keys';
import { tentativeCells } from './cells';
import { DrawScreen } from './draw/screen';
import { Stage } from './stage';
import { useDrawSwitch } from './use-draw-switch';
import { useTools } from './use-tools';

export function NonogramScreen({ session }: { session: Session<Nonogram, NonogramMove> }): JSX.Element {
  const [hasDrawn, setHasDrawn] = usePersistedState('hasDrawn', false);
  const isEmpty = isBlank(session.puzzle);
  useEffect(() => {
    if (session.editMode) setHasDrawn(!isEmpty);
  }, [session.editMode, isEmpty]);
  return session.editMode ? <DrawScreen session={session} /> : <PlayScreen {...{ session, hasDrawn }} />;
}

/** One who `hasDrawn` on this board knows its picture already, and keeps the switch. Others find Draw in the menu. */
function PlayScreen({
  session,
  hasDrawn,
}: {
  session: Session<Nonogram, NonogramMove>;
  hasDrawn: boolean;
}): JSX.Element {
  const { puzzle, bookmark, problems, report, play, settings = {} } = session;
  const solved = session.solved && !isBlank(puzzle);
  const [draft, preview] = useState<Stroke>();
  const draw = useDrawSwitch(session, puzzle.goal !== undefined && !hasDrawn && !session.solved);
  const tools = useTools(
    { puzzle, preview, play, locked: whyLocked(session) ?? (solved ? SOLVED : undefined) },
    { autoCross: settings.autoCross === true, showProgress: settings.showProgress === true },
  );

  const shown = useMemo(() => (draft ? applyMove(puzzle, draft) : puzzle), [puzzle, draft]);
  const errors = problems.filter(({ severity }) => severity === 'error');
  const flagged = useMemo(
    () => ({ invalid: errors.flatMap(({ cells = [] }) => cells), tentative: tentativeCells(shown, bookmark) }),
    [problems, bookmark, bookmark && shown],
  );

  return (
    <Frame
      session={{ ...session, solved, report: draw.question ? undefined : report }}
      onKey={anyOf(draw.onKey, tools.onKey)}
      keyHelp={[...tools.keyHelp, [['D'], 'Draw']]}
      select={tools.stage.pen.setCursor}
      note={draw.question}
      editButton={{ label: 'Draw', onClick: draw.press }}
      switches={
        <>
          {tools.switches}
          {(hasDrawn || isBlank(puzzle)) && (
            <>
              <span class="divider" />
              {draw.button}
            </>
          )}
        </>
      }
    >
      <Stage
        {...{ ...tools.stage, flagged, report }}
        puzzle={shown}
        broken={errors.flatMap(({ units = [] }) => units)}
        view={solved ? 'revealed' : 'marks'}
      >
        {tools.palette}
      </Stage>
    </Frame>
  );
}
