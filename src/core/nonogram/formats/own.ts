import type { Finding, Reader } from '../../formats/reader';
import { firstOf } from '../../lists';
import { failure, LIMITS, syntaxError, tooLarge, type Problem } from '../../puzzle/problem';
import { linesOf } from '../../text/lines';
import { excerpt } from '../../text/wording';
import { recognises, type NonogramFile } from '../file/read';
import { trimmed } from '../file/sections';
import { playableNonogram } from '../playable';
import { foundAt, MOST_LINES, tooManyLines } from './blocks';

/** A key with a colon, a quoted text or one word after it. Any other line of words is a remark. */
const HEADER = /^\s*([a-z][\w-]+)(?:(:)\s*[^\s/]|\s+(?:"|\S+\s*$))/;

/** As `Found.extras`. */
function unknownHeaders({ lines, sections }: NonogramFile): string[] {
  const known = new Set(sections.flatMap(({ head, body }) => [head, ...body]).map(({ start }) => start));
  const keys = lines.flatMap((line) => {
    const match = known.has(trimmed(line).start) ? null : HEADER.exec(line.text);
    return match ? match[1] + (match.at(2) ?? '') : [];
  });
  return [...new Set(keys)].map((key) => `the header ${excerpt(key)}`);
}

const foundIn = (file: NonogramFile): Finding => ({
  ...foundAt(file.span, file.puzzle),
  file,
  extras: unknownHeaders(file),
});

function* nonogramsOf(text: string): Iterable<Finding> {
  for (const reading of playableNonogram.read(text)) yield reading.ok ? foundIn(reading.file) : reading;
}

/** The first puzzle of a pack that is past a limit. */
function oversizedPart(text: string): Problem | undefined {
  let start = 0;
  for (const { index } of text.matchAll(/={4,}|$/g)) {
    if (index - start > LIMITS.puzzle) return tooLarge('puzzle', { start });
    if (index - start > MOST_LINES && firstOf(linesOf(text.slice(start, index)), MOST_LINES + 1).length > MOST_LINES) {
      return syntaxError({ start, end: start }, tooManyLines, 'too-large');
    }
    start = index;
  }
  return undefined;
}

export const ownNonogram: Reader = {
  name: 'Nonogram (.non)',
  extensions: [...playableNonogram.extensions, '.nonpack'],
  recognise: (text) => (recognises(text) ? 'perhaps' : 'no'),
  read(text) {
    const problem = oversizedPart(text);
    return problem ? [failure(problem)] : nonogramsOf(text);
  },
};
