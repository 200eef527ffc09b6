import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  apply,
  clueAt,
  CROSSED,
  undecided,
  unitsThrough,
  type Nonogram,
  type PaintMove,
} from '../../core/nonogram/board';
import { FILLED } from '../../core/nonogram/clue';
import { swatchesOf } from '../../core/nonogram/swatches';
import type { NonogramMove } from '../../core/nonogram/moves';
import { clueText, unitName } from '../../core/nonogram/wording';
import { capitalised } from '../../core/text/wording';
import { only, type ValueSet } from '../../core/value-set';
import { Frame, type KeyHelp } from '../editor/frame';
import type { Session } from '../editor/session';
import { keepFocus } from '../shared/controls';
import { useKept } from '../shared/host';
import { digitKey, isPlain, type KeyHandler } from '../shared/keys';
import { Board } from './board';
import { swatchStyle } from './colours';
import { useModeSwitch } from './mode-switch';
import { usePen } from './use-pen';
import { useZoom } from './use-zoom';

const KEY_HELP: KeyHelp = [
  [['Space'], 'Fill'],
  [['X'], 'Cross out'],
  [['Backspace'], 'Clear'],
  [['Shift', 'Arrow'], 'Choose a run'],
  [['/'], 'Switch the click'],
  [['+', '-', '0'], 'Zoom, and fit'],
];

export function NonogramScreen({ session }: { session: Session<Nonogram, NonogramMove> }): JSX.Element {
  const { puzzle, problems, readOnly, solved, report } = session;
  const [draft, setDraft] = useState<PaintMove>();
  const [keptColour, setColour] = useKept('colour', FILLED);
  const colour = Math.min(keptColour, puzzle.colours.length);
  const mode = useModeSwitch(readOnly);
  const zoom = useZoom();

  const pen = usePen(puzzle, (first, brush, byPointer) => {
    if (readOnly) return undefined;
    const values = brush === 'erase' ? undecided(puzzle) : mode.crosses(brush, byPointer) ? CROSSED : only(colour);
    return {
      extend(cells) {
        setDraft(stroke(puzzle, first, cells, values));
        return true;
      },
      end(cells) {
        setDraft(undefined);
        if (cells) session.play(stroke(puzzle, first, cells, values));
      },
    };
  });

  const colourKey: KeyHandler = (event) => {
    const digit = isPlain(event) ? (digitKey(event) ?? 0) : 0;
    const isColour = puzzle.colours.length > 1 && digit >= FILLED && digit <= puzzle.colours.length;
    if (isColour) setColour(digit);
    return isColour;
  };

  const shown = useMemo(() => (draft ? apply(puzzle, draft) : puzzle), [puzzle, draft]);
  const errors = problems.filter(({ severity }) => severity === 'error');
  const flagged = useMemo(() => {
    const cellsOf = (wanted: string) =>
      problems.flatMap(({ severity, cells = [] }) => (severity === wanted ? cells : []));
    return { invalid: cellsOf('error'), doubtful: cellsOf('warning') };
  }, [problems]);

  return (
    <Frame
      session={session}
      onKey={(event) => [pen.onKey, mode.onKey, colourKey, zoom.onKey].some((handler) => handler(event))}
      keyHelp={
        puzzle.colours.length > 1
          ? [...KEY_HELP, [[`1–${Math.min(9, puzzle.colours.length)}`], 'Choose a colour']]
          : KEY_HELP
      }
      select={pen.setCursor}
      switches={mode.buttons}
    >
      <div class="nonogram-stage">
        <Board
          {...zoom.board}
          {...{ pen, flagged, report }}
          puzzle={shown}
          broken={errors.flatMap(({ units = [] }) => units)}
          revealed={solved && !draft}
        />
        <footer>
          {puzzle.colours.length > 1 && <Palette {...{ puzzle, colour, setColour }} />}
          <p class="readout">
            {zoom.layout?.scrolls &&
              unitsThrough(puzzle, pen.current).map((unit) => (
                <span>
                  <b>{capitalised(unitName(puzzle, unit))}:</b> {clueText(puzzle, clueAt(puzzle, unit))}
                </span>
              ))}
          </p>
          {zoom.buttons}
        </footer>
      </div>
    </Frame>
  );
}

/**
 * The first cell decides what a stroke does: where it already has the brush's value, the stroke takes that value back.
 * Further on it spares other marks, so that a drag across a line keeps its crosses.
 */
function stroke(puzzle: Nonogram, first: number, cells: readonly number[], brush: ValueSet): PaintMove {
  const blank = undecided(puzzle);
  const touches = (cell: number) => brush === blank || [blank, puzzle.cells[first]].includes(puzzle.cells[cell]);
  return { type: 'paint', cells: cells.filter(touches), values: puzzle.cells[first] === brush ? blank : brush };
}

interface PaletteProps {
  puzzle: Nonogram;
  colour: number;
  setColour: (colour: number) => void;
}

function Palette({ puzzle, colour, setColour }: PaletteProps): JSX.Element {
  return (
    <div class="palette" role="group" aria-label="Colours">
      {swatchesOf(puzzle).map((swatch, index) => {
        const { letter } = puzzle.colours[index];
        const value = index + FILLED;
        return (
          <button
            type="button"
            style={swatchStyle(swatch)}
            title={value <= 9 ? `Colour ${letter} (${value})` : `Colour ${letter}`}
            aria-label={`Colour ${letter}`}
            aria-pressed={value === colour}
            onMouseDown={keepFocus}
            onClick={() => setColour(value)}
          >
            {letter}
          </button>
        );
      })}
    </div>
  );
}
