// The text editor's hover.
import { range } from '../../lists';
import { cellName } from '../../puzzle/grid';
import type { Description } from '../../puzzle/kind';
import type { Span } from '../../text/lines';
import { capitalised, counted } from '../../text/wording';
import { cellsOf, clueAt, CROSSED, lengthOf, undecided, unitsThrough, type Nonogram } from '../board';
import { blockSpans, roomFor, type Clue } from '../clue';
import { blockName, placesText, unitWithClue, valuesText } from '../wording';
import { cellSpan, type NonogramFile } from './read';

/** Says only what the clue or the cell shows by itself, so that hovering gives nothing away. */
export function describe(file: NonogramFile, offset: number): Description | undefined {
  const holds = ({ start, end }: Span) => start <= offset && offset < end;
  const { puzzle } = file;

  const unit = file.clueLines.findIndex(holds);
  if (unit >= 0) {
    const { start, end, text } = file.clueLines[unit];
    const block = blockSpans(text).findIndex((span) => holds({ start: start + span.start, end: start + span.end }));
    const details = [fitText(clueAt(puzzle, unit), lengthOf(puzzle, unit)), ...reachText(puzzle, unit, block)];
    return { span: { start, end }, heading: capitalised(unitWithClue(puzzle, unit)), details };
  }

  const row = file.boardLines.findIndex(holds);
  if (row < 0) return undefined;
  const cell = row * puzzle.width + cellsOf(puzzle, row).findIndex((each) => holds(cellSpan(file, each)));
  return {
    span: cellSpan(file, cell),
    heading: `${cellName(puzzle, cell)}: ${stateText(puzzle, cell)}`,
    details: unitsThrough(puzzle, cell).map((through) => capitalised(unitWithClue(puzzle, through))),
    cell,
  };
}

function fitText(clue: Clue, length: number): string {
  if (clue.length === 0) return 'No blocks: every cell stays empty.';
  const spare = length - roomFor(clue);
  const needs = clue.length === 1 ? 'The block needs' : `The ${clue.length} blocks need at least`;
  return `${needs} ${counted(roomFor(clue), 'cell')} of ${length}: ${spare < 0 ? `${-spare} too many` : `${spare || 'none'} to spare`}.`;
}

function reachText(puzzle: Nonogram, unit: number, block: number): string[] {
  const clue = clueAt(puzzle, unit);
  const spare = lengthOf(puzzle, unit) - roomFor(clue);
  if (block < 0 || clue.length < 2 || spare < 0) return [];
  const start = roomFor(clue.slice(0, block + 1)) - clue[block].length;
  const places = range(clue[block].length + spare).map((offset) => start + offset);
  return [`${capitalised(blockName(puzzle, clue, block))} lies within ${placesText(puzzle, unit, places)}.`];
}

function stateText(puzzle: Nonogram, cell: number): string {
  const values = puzzle.cells[cell];
  if (values === undecided(puzzle)) return 'undecided';
  if (values === CROSSED) return 'crossed out';
  return valuesText(puzzle, values);
}
