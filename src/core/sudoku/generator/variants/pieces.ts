// The parts that a puzzle may have or lack, and the puzzles that they make.
import type { Solution } from '../../../puzzle/verdict';
import { shuffled } from '../../../random';
import { given, sudokuOf, type Sudoku } from '../../board';
import { cellsOfClue, type Constraint } from '../../constraints';
import { groupsOf } from '../../symmetry';
import type { Cells } from './cells';
import type { Context } from './trial';

/** A solution, and all that a puzzle may tell of it. */
export interface Design {
  readonly solution: Solution;
  /** The puzzle has all of these. */
  readonly constraints: readonly Constraint[];
  /** It has as many of these as its level needs. */
  readonly optional?: readonly Constraint[];
  /** Whether so few of the optional clues still make a good puzzle. */
  readonly areEnough?: (clues: readonly Constraint[]) => boolean;
  /** Cells that a line runs through, where a given would be hard to read. */
  readonly covered?: Cells;
  /** How many cells it gives. */
  readonly givens: { readonly least: number; readonly most: number };
}

/** A symmetric group of givens, or one optional clue. */
export interface Piece {
  readonly cells: Cells;
  readonly clue?: Constraint;
}

export type Pieces = readonly Piece[];

export const without = (pieces: Pieces, piece: Piece): Pieces => pieces.filter((each) => each !== piece);

export const countGivens = (pieces: Pieces): number =>
  pieces.reduce((count, { cells, clue }) => count + (clue ? 0 : cells.length), 0);

/** All the pieces of one design, and the order in which to try them. */
export interface Choices {
  readonly design: Design;
  readonly all: Pieces;
  readonly hasFewGivens: (pieces: Pieces) => boolean;
  /** In random order, but the givens first, so that the clues are left to do the work. */
  readonly toRemove: (pieces: Pieces) => Pieces;
  /** The others, in random order, but the givens last. */
  readonly toAdd: (pieces: Pieces) => Pieces;
  readonly puzzleOf: (pieces: Pieces) => Sudoku;
}

export function choicesOf(design: Design, { box, size, symmetry, random }: Context): Choices {
  const { solution, constraints, optional, covered = [] } = design;
  const groups = groupsOf(symmetry, size);
  const clear = groups.filter((cells) => !cells.some((cell) => covered.includes(cell)));
  // A given stands on a line only where a symmetry that the lines lack leaves too few other cells.
  const usable = 3 * clear.flat().length >= size * size ? clear : groups;
  const all: Pieces = [
    ...usable.map((cells) => ({ cells })),
    ...(optional ?? []).map((clue) => ({ cells: cellsOfClue(clue, size), clue })),
  ];
  const toRemove = (pieces: Pieces) => shuffled(pieces, random).sort((a, b) => Number(!!a.clue) - Number(!!b.clue));
  // Givens that come four or eight at a time cannot be as few.
  const slack = Math.max(0, ...groups.map(({ length }) => length - 2)) * (size / 6);
  return {
    design,
    hasFewGivens: (pieces) => countGivens(pieces) <= design.givens.most + slack,
    all,
    toRemove,
    toAdd: (pieces) => toRemove(all.filter((piece) => !pieces.includes(piece))).reverse(),
    puzzleOf(pieces) {
      const cells = solution.map(() => given(0));
      for (const piece of pieces) if (!piece.clue) for (const cell of piece.cells) cells[cell] = given(solution[cell]);
      const kept = optional?.filter((clue) => pieces.some((piece) => piece.clue === clue));
      // The same list is compiled only once.
      return { ...sudokuOf(box, cells), constraints: kept ? [...constraints, ...kept] : constraints };
    },
  };
}
