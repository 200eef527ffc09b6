import type { Finding, Found } from '../core/formats/reader';
import { kindWithId } from '../core/kinds';
import type { Grid } from '../core/puzzle/grid';
import type { PuzzleKind } from '../core/puzzle/kind';
import type { Span } from '../core/text/lines';
import { readInput, Source, type Input } from './input';
import type { JobOptions, Turns } from './jobs/queue';
import { causeOf, hideProgress, isWatched, printFailure, showProgress, type OutputOptions } from './output';
import { hasWildcard } from './wildcards';

export interface BatchOptions extends OutputOptions, JobOptions {
  /** In seconds, for each puzzle. */
  readonly timeout: number;
}

/** For a command that deals with each puzzle before it reads the next. */
const AT_ONCE: Turns = { inTurn: (action) => action(), finish: () => undefined };

const NO_MATCH = 'No file matches this pattern. The wildcards are * and ?.';

/** Opens the files in turn. One that cannot be read is reported and does not stop the rest. */
export function* inputsOf(names: readonly string[], options: OutputOptions, turns = AT_ONCE): Iterable<Input> {
  for (const name of names) {
    let source: Source | undefined;
    try {
      source = new Source(name, () => turns.finish());
      const input = readInput(name, source);
      yield { ...input, findings: withProgress(input, options, turns) };
    } catch (error) {
      const isUnmatched = hasWildcard(name) && (error as NodeJS.ErrnoException).code === 'ENOENT';
      turns.inTurn(() => printFailure(options, `${name}:1`, isUnmatched ? NO_MATCH : causeOf(error), { file: name }));
    } finally {
      source?.close();
    }
    if (isWatched) turns.inTurn(hideProgress);
  }
}

/** Shows how far an input has come, and reports it if it breaks off. */
function* withProgress(input: Input, options: OutputOptions, turns: Turns): Iterable<Finding> {
  const { length } = input;
  let count = 0;
  try {
    for (const finding of input.findings) {
      if (isWatched && finding.ok && count > 0) {
        turns.inTurn(progressAt(input.name, count, length && finding.span.start / length));
      }
      count++;
      yield finding;
    }
  } catch (error) {
    const line = input.lineReached();
    turns.inTurn(() => printFailure(options, `${input.name}:${line}`, causeOf(error), { file: input.name, line }));
  }
}

const progressAt = (name: string, count: number, share?: number) => () => showProgress(name, count, share);

export interface Item {
  readonly kind: PuzzleKind;
  readonly puzzle: Grid;
  readonly found: Found;
  readonly input: Input;
  readonly index: number;
  /** Its input holds other puzzles too. */
  readonly inCollection: boolean;
}

/** Every puzzle of an input that can be read. The others are reported in their place. */
export function* itemsOf(input: Input, options: OutputOptions, turns = AT_ONCE): Iterable<Item> {
  let index = 0;
  for (const found of input.findings) {
    if (found.ok) {
      const inCollection = index > 0 || input.holdsMany;
      yield { kind: kindWithId(found.kind), puzzle: found.puzzle, found, input, index, inCollection };
    } else turns.inTurn(failureAt(input, found.problems[0].span, index, found.problems[0].message, options));
    index++;
  }
}

/** Finds the line now, while a stream still knows it, for a failure that is printed in its turn. */
export function failureAt(
  { name, positionOf }: Input,
  { start }: Span,
  index: number,
  cause: string,
  options: OutputOptions,
): () => void {
  const { line } = positionOf(start);
  return () => printFailure(options, `${name}:${line}`, cause, { file: name, index, line });
}

/** "file:line" of a puzzle. In a stream it is known only until the next puzzles have been read. */
export const placeOf = ({ input, found }: Item): string => `${input.name}:${input.positionOf(found.span.start).line}`;
