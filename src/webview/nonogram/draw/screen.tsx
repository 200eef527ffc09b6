import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CROSSED, undecided, type Nonogram } from '../../../core/nonogram/board';
import { canvasOf, inksOf, isBlank, plainReveal, type Canvas } from '../../../core/nonogram/drawing/canvas';
import { applyDrawing } from '../../../core/nonogram/drawing/moves';
import type { NonogramMove } from '../../../core/nonogram/moves';
import { only } from '../../../core/value-set';
import { CheckButtons } from '../../editor/check-buttons';
import { Frame } from '../../editor/frame';
import type { KeyHelp } from '../../shared/key-list';
import { EditModeCard } from '../../editor/message';
import { whyLocked, type Session } from '../../editor/session';
import { useAnnouncedSwitch } from '../../shared/announce';
import { Button, Section } from '../../shared/controls';
import { usePersistedState } from '../../shared/host';
import { anyOf, commandKeys } from '../../shared/keys';
import { refuse } from '../../shared/refusal';
import { overBox } from '../overlay';
import { paletteKey, paletteKeyHelp } from '../palette';
import { Stage, useZoom } from '../stage';
import { useDrawSwitch } from '../use-draw-switch';
import { Details } from './details';
import { useGoalLayer, useRevealLayer } from './layers';
import { useToolbox } from './toolbox';
import * as css from './toolbox.module.css';
import { useBrushes } from './use-brushes';

const INTRO = 'Drag to draw. The clues change as you draw. The right button erases.';

const KEY_HELP: KeyHelp = [
  [['Space'], 'Draw, or use the tool'],
  [['Backspace'], 'Erase'],
  [['Shift', 'Arrows'], 'Select more cells'],
  [['P', 'E', 'B'], 'Pencil, eraser, bucket'],
  [['L', 'O', 'S'], 'Line, rectangle, select'],
  [['F'], 'Fill the area'],
  [['M'], 'Change the mirror'],
  [['Alt', 'Arrows'], 'Move the selection or picture'],
  [['R'], 'Paint reveal colours'],
  [['+', '-', '0'], 'Zoom in, out, or to fit'],
  [['D'], 'Play the puzzle'],
];

export function DrawScreen({ session }: { session: Session<Nonogram, NonogramMove> }): JSX.Element {
  const { puzzle, problems, ambiguity, report, play } = session;
  const canvas = useMemo(() => canvasOf(puzzle), [puzzle]);
  const [tinting, setTinting] = usePersistedState('tinting', false);
  const detailsOpen = usePersistedState('detailsOpen', true);
  const zoom = useZoom();
  const draw = useDrawSwitch(session);

  const surface: Canvas = canvas ?? { width: puzzle.width, inks: inksOf(puzzle), values: [] };
  const layers = { goal: useGoalLayer(surface, play), tints: useRevealLayer(puzzle, surface) };
  const view = tinting && canvas && !report?.fix ? 'tints' : 'goal';
  const layer = layers[view];
  // The solution path shows how far a player has got at each step, in place of the drawing.
  const onPath = session.list?.type === 'path';
  const blockedReason = whyLocked(session) ?? (canvas ? undefined : 'The file has clues, but no picture to draw on.');

  const toolbox = useToolbox();
  const { pen, draft, selection, onKey } = useBrushes({ ...toolbox, puzzle, layer, play, blocked: blockedReason });
  const revealKey = commandKeys({ r: () => (blockedReason ? refuse(blockedReason) : setTinting(!tinting)) });
  const handlers = [
    ...(pen.isDragging ? [] : [draw.onKey, toolbox.onKey, onKey]),
    pen.onKey,
    revealKey,
    zoom.onKey,
    paletteKey(layer.choice),
  ];

  const drafted = useMemo(() => (draft ? applyDrawing(puzzle, draft) : puzzle), [puzzle, draft]);
  const shown = useMemo(() => showingGoal(drafted, view === 'tints'), [drafted, view]);
  const broken = problems.find(({ code }) => code === 'goal-mismatch')?.units;
  const doubtful = broken ? undefined : ambiguity?.cells;
  const flagged = useMemo(() => ({ doubtful }), [doubtful]);
  useAnnouncedSwitch('Reveal Colours', view === 'tints');

  return (
    <Frame
      session={session}
      onKey={anyOf(...handlers)}
      keyHelp={[...KEY_HELP, ...paletteKeyHelp(layer.choice)]}
      select={pen.setCursor}
      note={
        <EditModeCard session={session} heading="Drawing" intro={INTRO}>
          <CheckButtons session={session} />
        </EditModeCard>
      }
      section={
        <Section title="Picture" openness={detailsOpen}>
          <Details puzzle={drafted} {...{ canvas, play }} tinting={view === 'tints'} />
        </Section>
      }
      switches={
        <>
          <Button
            icon="sparkle"
            label="Reveal Colours"
            tooltip="Paint the colours that the solved puzzle fades into"
            shortcut="R"
            pressed={view === 'tints'}
            disabled={!canvas}
            onClick={() => setTinting(!tinting)}
          />
          <span class="divider" />
          {draw.button}
        </>
      }
    >
      <Stage
        {...{ pen, zoom, report }}
        {...(onPath ? { puzzle } : { puzzle: shown, view, flagged, broken })}
        header={canvas && toolbox.strip}
        ink={
          view === 'goal' && !onPath && !selection && shown.cells[pen.current] !== CROSSED
            ? shown.cells[pen.current]
            : undefined
        }
        guides={
          !onPath && (
            <>
              {toolbox.guides}
              {selection && <div class={css.selection} data-selection style={overBox(selection)} />}
            </>
          )
        }
      >
        {canvas && layer.palette}
      </Stage>
    </Frame>
  );
}

/** The puzzle with its goal in place of the player's marks. */
function showingGoal(puzzle: Nonogram, withReveal: boolean): Nonogram {
  const cells = puzzle.goal?.map(only) ?? puzzle.cells.slice().fill(isBlank(puzzle) ? CROSSED : undecided(puzzle));
  const canvas = withReveal && !puzzle.picture ? canvasOf(puzzle) : undefined;
  return { ...puzzle, cells, picture: canvas ? plainReveal(canvas) : puzzle.picture };
}
