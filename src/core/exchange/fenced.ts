// The puzzle in a fenced code block of Markdown.
import { problemsOfFound } from '../formats/diagnosis';
import type { Finding, Found } from '../formats/reader';
import { firstOf } from '../lists';
import { PLAYABLES, playableWithId } from '../playables';
import type { Playable } from '../puzzle/kind';
import { failure, LIMITS, syntaxError, tooLarge } from '../puzzle/problem';
import { findPuzzles } from './find';

/** A fence is named by its kind's extension or language. */
const namesOf = ({ id, extensions }: Playable) => [extensions[0].slice(1), id];

/** `info` follows the backticks. As in VS Code's own grammar, attributes may follow the name. */
export function kindOfFence(info: string): Playable | undefined {
  const name = /^[^\s:,{?]*/.exec(info.trimStart())?.[0].toLowerCase() ?? '';
  return PLAYABLES.find((kind) => namesOf(kind).includes(name));
}

/** A quick look, which spares a document without puzzles all other work. */
export const mayHavePuzzles = (markdown: string): boolean =>
  new RegExp(`(?:\`\`\`|~~~)[ \\t]*(?:${PLAYABLES.flatMap(namesOf).join('|')})`, 'i').test(markdown);

/** The one puzzle of a fence's text, in any format that a file of this kind may have. */
export function readFence(kind: Playable, text: string): Finding {
  if (text.length > LIMITS.puzzle) return failure(tooLarge('puzzle'));
  const findings = firstOf(findPuzzles(text, `fence${kind.extensions[0]}`).findings, 2);
  const [first, second] = [findings[0], findings.at(1)];
  if (!first.ok) return first;
  if (!second) return withVisibleFaults(first);
  if (!second.ok) return second;
  return failure(syntaxError(second.span, 'A second puzzle starts here. Give each puzzle a fence of its own.'));
}

/** Adds what is wrong with the puzzle itself and needs no search. A wrong entry may be there for the reader to find. */
function withVisibleFaults(found: Found): Found {
  const kind = playableWithId(found.kind);
  const faults = (kind ? problemsOfFound(kind, { ...found, warnings: [] }, {}) : []).filter(
    ({ severity, isMistake }) => severity !== 'info' && !isMistake,
  );
  return { ...found, warnings: [...faults, ...(found.warnings ?? [])] };
}
