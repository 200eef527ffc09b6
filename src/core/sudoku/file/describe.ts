import { cellName } from '../../puzzle/grid';
import type { Description } from '../../puzzle/kind';
import { candidatesOf } from '../board';
import { symbolOf, symbolsOf } from '../digits';
import { geometryOf } from '../geometry';
import type { SudokuFile } from './read';

export function describeCell({ tokens, puzzle }: SudokuFile, offset: number): Description | undefined {
  const cell = tokens.findIndex(({ start, end }) => start <= offset && offset < end);
  if (cell < 0) return undefined;
  const { digit, given, notes } = puzzle.cells[cell];
  const units = geometryOf(puzzle).unitsOf[cell].map(({ name }) => name);
  const details =
    digit === 0
      ? [`Candidates: ${symbolsOf(candidatesOf(puzzle)[cell]).join(', ') || 'none'}`]
      : [`${given ? 'Given' : 'Your entry'}: ${symbolOf(digit)}`];
  if (notes !== 0) details.push(`Your notes: ${symbolsOf(notes).join(', ')}`);
  return { span: tokens[cell], cell, heading: `${cellName(puzzle, cell)} (${units.join(', ')})`, details };
}
