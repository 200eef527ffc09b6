import { cellName, type CellValue } from '../../puzzle/grid';
import type { Beat } from '../../puzzle/step';
import { listed } from '../../text/wording';
import { isSingle, lowest, only } from '../../value-set';
import type { Nonogram } from '../board';
import { cellsText, narrowingText, unitWithClue, valueName } from '../wording';
import type { Link } from './argument';
import type { Narrowing } from './effect';

/** One line of a proof, in words and on the board. */
export interface ProofLine {
  readonly text: string;
  readonly beat: Beat;
}

export const decidedBy = ({ narrowings }: Link): CellValue[] =>
  narrowings.filter(({ values }) => isSingle(values)).map(({ cell, values }) => ({ cell, value: lowest(values) }));

export function linkLines(puzzle: Nonogram, link: Link): ProofLine[] {
  if (!link.trial) return [inference(puzzle, link)];
  const [{ cell }] = link.narrowings;
  const { value, links } = link.trial;
  const name = cellName(puzzle, cell);
  const outcome = narrowingText(puzzle, puzzle.cells[cell], puzzle.cells[cell] & ~only(value));
  return [
    { text: `Within that, try ${name} as ${valueName(puzzle, value)}.`, beat: { values: [{ cell, value }] } },
    ...links.map((inner) => inference(puzzle, inner)),
    {
      text: `That try leaves no way to meet ${unitWithClue(puzzle, link.unit)}, so take it back: ${name} is ${outcome}.`,
      beat: { unit: link.unit, values: decidedBy(link), takesBack: 1 + links.length },
    },
  ];
}

function inference(puzzle: Nonogram, link: Link): ProofLine {
  const { unit, narrowings } = link;
  const outcomeOf = ({ cell, values }: Narrowing) => narrowingText(puzzle, puzzle.cells[cell], values);
  const facts = [...new Set(narrowings.map(outcomeOf))].map((outcome) => {
    const cells = narrowings.filter((narrowing) => outcomeOf(narrowing) === outcome).map(({ cell }) => cell);
    return `${cellsText(puzzle, cells)} ${cells.length === 1 ? 'is' : 'are'} ${outcome}`;
  });
  return { text: `Then in ${unitWithClue(puzzle, unit)}, ${listed(facts)}.`, beat: { unit, values: decidedBy(link) } };
}
