import { apply, claimsOf, type Nonogram } from '../../nonogram/board';
import { print } from '../../nonogram/file/write';
import type { Writer } from '../writer';

export const pictureLosses = ({ picture }: Nonogram): string[] => (picture ? ['the colours of the reveal'] : []);

/** Without the sections that only Gridwise knows, whose lines other programs could take for keywords. */
export const non: Writer<Nonogram> = {
  id: 'non',
  name: 'Simpson nonogram',
  extension: '.non',
  kind: 'nonogram',
  holdsMany: false,
  lossesOf: (puzzle) => [...(claimsOf(puzzle).length > 0 ? ['your marks'] : []), ...pictureLosses(puzzle)],
  *write(puzzles) {
    for (const puzzle of puzzles) yield print({ ...apply(puzzle, { type: 'restart' }), picture: undefined });
  },
};

export const nono: Writer<Nonogram> = {
  id: 'nono',
  name: 'Gridwise nonogram',
  extension: '.nono',
  kind: 'nonogram',
  holdsMany: true,
  lossesOf: () => [],
  *write(puzzles) {
    let separator = '';
    for (const puzzle of puzzles) {
      yield separator + print(puzzle);
      separator = '====\n';
    }
  },
};
