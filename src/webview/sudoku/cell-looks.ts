import type { CellValue } from '../../core/puzzle/grid';
import type { Report } from '../../core/puzzle/report';
import { candidatesOf, conflictsAt, type Sudoku } from '../../core/sudoku/board';
import { symbolOf, symbolsOf } from '../../core/sudoku/digits';
import { geometryOf } from '../../core/sudoku/geometry';
import { only, valuesOf, type ValueSet } from '../../core/value-set';
import type { BoardProblem } from '../../protocol/editor';
import { classes } from '../shared/controls';
import { struckFrom } from './input';

/** A small digit, and the part that it plays. */
export interface Mark {
  readonly digit: number;
  readonly role: 'plain' | 'equal' | 'struck' | 'pattern' | 'accent' | 'eliminated' | 'placed';
}

/** How one cell is drawn and read out. */
export interface CellLook {
  readonly className: string;
  readonly label: string;
  readonly digit: number;
  readonly marks: readonly Mark[];
  /** A digit that is only proposed or supposed, and its number in a trail. */
  readonly ghost?: { readonly digit: number; readonly order?: number };
  readonly invalid: boolean;
  readonly tooltip?: string;
}

export interface BoardView {
  readonly sudoku: Sudoku;
  readonly cursor: number;
  readonly showCandidates: boolean;
  readonly problems: readonly BoardProblem[];
  readonly report?: Report;
}

export function cellLooks(view: BoardView): CellLook[] {
  const { sudoku, cursor, problems, report } = view;
  const { drawing = {}, offer } = report ?? {};
  const { units, peers } = geometryOf(sudoku);
  // The cursor's highlights would compete with a drawn reason.
  const isDrawn = Object.values(drawing).some((part: readonly unknown[] | undefined) => part?.length);
  const equalDigit = isDrawn ? 0 : sudoku.cells[cursor].digit;
  const inUnits = new Set(drawing.units?.flatMap((unit) => units[unit].cells));
  const candidates = candidatesOf(sudoku);
  const marksOf = markFinder(view, candidates, equalDigit);

  return sudoku.cells.map((cell, index) => {
    const own = problems.filter(({ cells }) => cells?.includes(index));
    // Conflicts are seen here at once, before the host's list arrives.
    const conflict = conflictsAt(sudoku, index).length > 0;
    const invalid = conflict || own.some(({ severity, code }) => severity === 'error' && code !== 'conflict');
    const ghost = cell.digit === 0 ? ghostAt(index, report) : undefined;
    const marks = cell.digit === 0 && !ghost ? marksOf(index) : [];
    const className = classes({
      cell: true,
      given: cell.given,
      selected: index === cursor,
      peer: !isDrawn && peers[cursor].includes(index),
      equal: !isDrawn && (index === cursor || (equalDigit !== 0 && cell.digit === equalDigit)),
      'in-unit': inUnits.has(index),
      pattern: drawing.cells?.includes(index),
      target: ghost?.order === undefined && offer?.place.some((placed) => placed.cell === index),
      supposed: ghost?.order !== undefined,
      fault: drawing.faults?.includes(index),
      invalid,
      doubtful: own.some(({ severity }) => severity === 'warning'),
    });
    const label = labelOf(view, index, candidates[index]) + (conflict ? ', conflict' : invalid ? ', wrong' : '');
    const tooltip = own.map(({ message }) => message).join('\n') || undefined;
    return { className, label, digit: cell.digit, marks, ghost, invalid, tooltip };
  });
}

function ghostAt(cell: number, report?: Report): CellLook['ghost'] {
  const trail = report?.drawing?.trail ?? [];
  const order = trail.findIndex((supposed) => supposed.cell === cell);
  if (order >= 0) return { digit: trail[order].value, order: order + 1 };
  const placed = report?.offer?.place.find((placement) => placement.cell === cell);
  return placed && !needsCandidates(report) ? { digit: placed.value } : undefined;
}

/** A reason that speaks of candidates shows them, whatever the switch says. */
function needsCandidates(report?: Report): boolean {
  const { candidates = [], links = [] } = report?.drawing ?? {};
  return candidates.length + links.length + (report?.offer?.eliminate.length ?? 0) > 0;
}

function markFinder(view: BoardView, candidates: readonly ValueSet[], equalDigit: number): (cell: number) => Mark[] {
  const { sudoku, cursor, showCandidates, report } = view;
  const roles = new Map<string, Mark['role']>();
  const cast = (role: Mark['role'], marks: readonly CellValue[] = []) => {
    for (const { cell, value } of marks) roles.set(`${cell} ${value}`, role);
  };
  cast('pattern', report?.drawing?.candidates);
  cast('accent', report?.drawing?.accents);
  cast('eliminated', report?.offer?.eliminate);
  cast('placed', report?.offer?.place);

  return (cell) => {
    const shown = showCandidates || needsCandidates(report) ? candidates[cell] : sudoku.cells[cell].notes;
    const struck = showCandidates && cell === cursor && !report?.drawing ? struckFrom(sudoku, cell) : 0;
    return valuesOf(shown | struck).map((digit) => {
      const usual = struck & only(digit) ? 'struck' : digit === equalDigit ? 'equal' : 'plain';
      return { digit, role: roles.get(`${cell} ${digit}`) ?? usual };
    });
  };
}

function labelOf({ sudoku, showCandidates }: BoardView, index: number, candidates: ValueSet): string {
  const { digit, given, notes } = sudoku.cells[index];
  const place = `Row ${Math.floor(index / sudoku.width) + 1}, column ${(index % sudoku.width) + 1}`;
  if (digit !== 0) return `${place}, ${symbolOf(digit)}${given ? ', given' : ''}`;
  const list = (name: string, digits: ValueSet) => (digits === 0 ? '' : `, ${name} ${symbolsOf(digits).join(' ')}`);
  return `${place}, empty${showCandidates ? list('candidates', candidates) : list('notes', notes)}`;
}
