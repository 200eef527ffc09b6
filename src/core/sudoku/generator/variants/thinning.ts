// Takes givens and dots away from a full grid, until what is left has the level that was asked for.
import type { Generated } from '../../../puzzle/generator';
import type { Sudoku } from '../../board';
import type { CandidateGrid } from '../../candidate-grid';
import { WITH_CLUES } from '../../techniques/needs';
import { countGivens, choicesOf, without, type Design, type Pieces, type Choices } from './pieces';
import { madeOf, survey, toughnessOf, tryUpTo, type Context } from './trial';

/** For a proof of uniqueness. A puzzle that needs more is nearly always extreme, and tedious even for that level. */
const MOST_GUESSES = 30;

/** Exchanges in a row that may bring nothing nearer before the design is given up. */
const MOST_IDLE_EXCHANGES = 20;

/** What promises an extreme puzzle without clues. A tougher one needs forcing chains from start to end. */
const EXTREME = { leastGuesses: 4, leastToughness: 0.55, mostToughness: 0.82 };

/** Starts from as few pieces as need no guess. Some go back in if that is too hard, and some are exchanged if it is too easy. */
export function thinOut(design: Design, context: Context): Generated<Sudoku> | undefined {
  const { level, shouldStop } = context;
  const choices = choicesOf(design, context);
  const { all, toRemove, toAdd, puzzleOf } = choices;
  if (guessesFor(choices, all, 0) !== 0) return undefined;
  let pieces = all;
  for (const piece of toRemove(all)) {
    if (guessesFor(choices, without(pieces, piece), 0) === 0) pieces = without(pieces, piece);
  }
  for (const piece of toAdd(pieces)) {
    if (!piece.clue && countGivens(pieces) < design.givens.least) pieces = [...pieces, piece];
  }
  if (level === 'expert' || level === 'extreme') return harden(choices, pieces, context);

  while (choices.hasFewGivens(pieces) && !shouldStop()) {
    const { open, rating } = tryUpTo(puzzleOf(pieces), level, shouldStop);
    if (rating) return rating.level === level ? madeOf(puzzleOf(pieces), rating) : harden(choices, pieces, context);
    const help = toAdd(pieces).find(({ cells }) => cells.some((cell) => open.includes(cell)));
    if (!help) break;
    pieces = [...pieces, help];
  }
  return undefined;
}

/** How many guesses prove that these pieces have one solution. Nothing if that is more than `most`, or they are too few. */
function guessesFor({ design, puzzleOf }: Choices, pieces: Pieces, most: number): number | undefined {
  if (design.areEnough?.(pieces.flatMap(({ clue }) => clue ?? [])) === false) return undefined;
  // What the rules imply, such as hidden regions, is worth deriving only where the rules stay the same.
  const stage = most > 0 && !design.optional ? 'derived' : 'stated';
  const { status, guesses } = survey(puzzleOf(pieces), stage, most);
  return status === 'unique' ? guesses : undefined;
}

/** Exchanges a few pieces for as many others as can go, again and again, from the puzzle that came nearest. */
function harden(choices: Choices, start: Pieces, context: Context): Generated<Sudoku> | undefined {
  const { toRemove, toAdd } = choices;
  const { random, shouldStop } = context;
  let best = { pieces: start, score: 0 };
  for (let idle = 0; idle < MOST_IDLE_EXCHANGES; idle++) {
    let pieces: Pieces = [...best.pieces, ...toAdd(best.pieces).slice(0, 1 + random(2))];
    for (const piece of toRemove(best.pieces)) {
      if (shouldStop()) return undefined;
      const fewer = without(pieces, piece);
      const score = evaluate(choices, fewer, best.score, context);
      if (score === undefined) continue;
      if (typeof score !== 'number') return score;
      pieces = fewer;
      if (score > best.score) idle = 0;
      if (score >= best.score) best = { pieces, score };
    }
  }
  return undefined;
}

/** The puzzle if it has the level. If it is too easy, a score that is higher the nearer it comes. */
function evaluate(
  choices: Choices,
  pieces: Pieces,
  record: number,
  context: Context,
): Generated<Sudoku> | number | undefined {
  const { level, shouldStop } = context;
  const guesses = guessesFor(choices, pieces, MOST_GUESSES);
  if (guesses === undefined) return undefined;
  // Rating takes most of the time, and a puzzle that needs no guess is seldom above medium.
  if (!choices.hasFewGivens(pieces) || (guesses === 0 && level !== 'medium')) return 0;

  const puzzle = choices.puzzleOf(pieces);
  let toughness: number | undefined;
  // Chains finish most puzzles that have no clues, and following them takes long. So only the toughest are rated.
  if (level === 'extreme' && !WITH_CLUES.isMetBy(puzzle)) {
    toughness = guesses < EXTREME.leastGuesses ? 0 : toughnessOf(puzzle);
    if (toughness > EXTREME.mostToughness) return undefined;
    if (toughness < EXTREME.leastToughness || toughness <= record) return toughness;
  }
  const { rating, rank } = tryUpTo(puzzle, level, shouldStop);
  if (!rating) return level === 'expert' ? easeToExpert(choices, pieces, context) : undefined;
  return rating.level === level ? madeOf(puzzle, rating) : (toughness ?? rank);
}

/**
 * Chains seldom get through where many candidates are left, so most puzzles jump from hard to extreme. This takes one that
 * is too hard, and adds each piece after which the hard techniques still get stuck, only later.
 */
function easeToExpert(choices: Choices, start: Pieces, { shouldStop }: Context): Generated<Sudoku> | undefined {
  const { design, toAdd, puzzleOf } = choices;
  let pieces = start;
  let stuck = tryUpTo(puzzleOf(pieces), 'hard', shouldStop).grid;
  for (const piece of toAdd(pieces)) {
    const more = [...pieces, piece];
    if (!choices.hasFewGivens(more) || (design.optional && !piece.clue)) continue;
    const board = withProgress(puzzleOf(more), stuck);
    if (survey(board, 'stated', 0).left === 0) continue;
    const { grid, rating } = tryUpTo(board, 'hard', shouldStop);
    if (!rating) [pieces, stuck] = [more, grid];
  }
  if (pieces === start) return undefined;
  const { rating } = tryUpTo(puzzleOf(pieces), 'expert', shouldStop);
  return rating?.level === 'expert' ? madeOf(puzzleOf(pieces), rating) : undefined;
}

/** The puzzle with the digits and candidates that were found for one with fewer pieces. */
const withProgress = (puzzle: Sudoku, { sudoku, candidates }: CandidateGrid): Sudoku => ({
  ...puzzle,
  cells: puzzle.cells.map((cell, at) => {
    if (cell.given) return cell;
    return sudoku.cells[at].digit === 0 ? { ...cell, candidates: candidates[at] } : sudoku.cells[at];
  }),
});
