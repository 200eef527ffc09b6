// The techniques that read one clue at a time.
import type { Technique } from '../technique';
import { betweenBounds, skyscraperBounds, thermometerBounds } from './bounds';
import { cageCombinations, renbanRuns, sandwichEnds, xSumLengths } from './combinations';
import { fillings, matchingAreas, quadrupleDigits } from './fillings';
import { dotPartners, otherPartners, whisperPartners } from './pairs';
import { readingViews, viewsOf, type Reader } from './reading';
import { lastCell, leastAndMost } from './sums';

/** `clues` are those that it reads, after "a puzzle with". */
function ofClue(id: string, name: string, reader: Reader, clues: string, summary: string) {
  const needs: Technique['needs'] = {
    what: `a puzzle with ${clues}`,
    isMetBy: (sudoku) => viewsOf(sudoku, reader).length > 0,
  };
  return {
    id,
    name,
    summary,
    needs,
    lookAt: 'clue',
    ...readingViews(({ sudoku }) => viewsOf(sudoku, reader)),
  } as const;
}

export const ONE_CLUE = [
  ofClue(
    'last-cell',
    'Last cell of a sum',
    lastCell,
    'a cage, an arrow or another sum',
    'When a sum has only one empty cell, that cell takes what is missing from the total.',
  ),
  ofClue(
    'cage-combinations',
    'Cage combinations',
    cageCombinations,
    'a cage that has a total',
    'Only a few sets of different digits add up to the total of a cage. A digit that is in none of those sets cannot be in the cage.',
  ),
  ofClue(
    'thermometer-bounds',
    'Thermometer bounds',
    thermometerBounds,
    'a thermometer',
    'Each cell of a thermometer must leave room for the smaller digits before it and the larger digits after it.',
  ),
  ofClue(
    'least-and-most',
    'Least and most',
    leastAndMost,
    'an arrow, a little killer or another sum that is not a cage',
    'Work out the least and the most that the other cells of a sum can make. That tells you how large and how small the last cell can be.',
  ),
  ofClue(
    'dot-partners',
    'Dot partners',
    dotPartners,
    'a dot, an X or a V',
    'A digit beside a dot, an X or a V needs a partner in the other cell. Without one, it cannot go there.',
  ),
  ofClue(
    'whisper-neighbours',
    'Whisper neighbours',
    whisperPartners,
    'a whisper line',
    'Neighbours on a whisper line must be far apart. A digit cannot go there if a neighbour has no candidate that is far enough from it.',
  ),
  ofClue(
    'renban-runs',
    'Renban runs',
    renbanRuns,
    'a renban line',
    'A renban line holds a run of digits without a gap, in any order. A digit that is in no possible run cannot be on the line.',
  ),
  ofClue(
    'quadruple-digits',
    'Quadruple digits',
    quadrupleDigits,
    'a quadruple',
    'Each digit in the circle of a quadruple must be in one of the four cells around it.',
  ),
  ofClue(
    'related-cells',
    'Related cells',
    otherPartners,
    'another rule between two cells, such as a palindrome',
    'When a rule links two cells, a digit in one needs a candidate in the other that goes with it.',
  ),
  ofClue(
    'between-bounds',
    'Between line bounds',
    betweenBounds,
    'a between line',
    'The digits on a between line must lie between the digits in its two circles, and the circles must leave room for them.',
  ),
  ofClue(
    'sandwich-ends',
    'Sandwich ends',
    sandwichEnds,
    'a sandwich sum',
    'A sandwich sum is the total of the digits between the 1 and the 9. It tells you how far apart those two are, and what can go between them.',
  ),
  ofClue(
    'x-sum-length',
    'X-sum length',
    xSumLengths,
    'an X-sum',
    'The first digit of an X-sum says how many cells make its total. Only some lengths can make that total.',
  ),
  ofClue(
    'skyscraper-heights',
    'Heights in view',
    skyscraperBounds,
    'a skyscraper clue',
    'A skyscraper clue counts the digits in view from its side. A tall digit near the clue would hide too many of the others.',
  ),
  ofClue(
    'matching-areas',
    'Matching areas',
    matchingAreas,
    'matching areas',
    'Matching areas hold the same digits. A digit that one of them cannot hold is in none of them.',
  ),
];

export const FILLINGS = ofClue(
  'clue-fillings',
  'Ways to fill a clue',
  fillings,
  'a clue such as an arrow or a line',
  'List every way to fill the cells of a clue. A candidate that none of them uses is false.',
);
