import { playableNonogram } from '../nonogram/playable';
import type { Playable } from '../puzzle/kind';
import { playableSudoku } from '../sudoku/playable';
import { LIMITS, tooLarge } from './limits';
import type { Finding, Reader } from './reader';

function* findingsOf(kind: Playable, text: string): Iterable<Finding> {
  for (const reading of kind.read(text)) {
    if (!reading.ok) yield reading;
    else yield { ok: true, kind: kind.id, puzzle: reading.file.puzzle, span: reading.file.span, file: reading.file };
  }
}

/** Where the first puzzle of a pack starts that is past the limit. */
function oversizedPart(text: string): number | undefined {
  let start = 0;
  for (const { index } of text.matchAll(/={4,}|$/g)) {
    if (index - start > LIMITS.puzzle) return start;
    start = index;
  }
  return undefined;
}

export const ownNonogram: Reader = {
  name: 'Nonogram (.non)',
  extensions: playableNonogram.extensions,
  recognise: (text) => (playableNonogram.recognises(text) ? 'perhaps' : 'no'),
  read(text) {
    const start = oversizedPart(text);
    if (start === undefined) return findingsOf(playableNonogram, text);
    return [{ ok: false, problems: [tooLarge('puzzle', { start })] }];
  },
};

export const ownSudoku: Reader = {
  name: 'Gridwise Sudoku',
  extensions: playableSudoku.extensions,
  recognise: () => 'perhaps',
  read: (text) => findingsOf(playableSudoku, text),
};
