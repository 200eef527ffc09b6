import type { PuzzleFile, PuzzleKind } from '../core/puzzle/kind';
import { stopAfter, type ShouldStop } from '../core/time-limit';
import { causeOf, readInput, type Input } from './input';
import { print, printFailure, raiseStatus, type ExitStatus, type OutputOptions } from './output';

export interface BatchOptions extends OutputOptions {
  /** In seconds, for each puzzle. */
  readonly timeout: number;
}

export const timeLimit = (seconds: number): ShouldStop => stopAfter(seconds * 1000, () => performance.now());

/** Reads the files in turn. One that cannot be read is reported and does not stop the rest. */
export async function* inputsOf(names: readonly string[], options: OutputOptions): AsyncIterable<Input> {
  for (const name of names) {
    try {
      yield await readInput(name);
    } catch (error) {
      printFailure(options, `${name}:1`, causeOf(error), { file: name });
    }
  }
}

export interface Item {
  readonly kind: PuzzleKind;
  readonly file: PuzzleFile;
  readonly input: Input;
  readonly index: number;
  /** Its input holds other puzzles too. */
  readonly inCollection: boolean;
}

/** Every puzzle of an input that can be read. The others are reported in their place. */
export function* itemsOf(input: Input, options: OutputOptions): Iterable<Item> {
  const { name, kind, text } = input;
  const readings = kind.read(text)[Symbol.iterator]();
  let next = readings.next();
  if (next.done) printFailure(options, `${name}:1`, 'The file holds no puzzle.', { file: name });
  for (let index = 0; !next.done; index++) {
    const reading = next.value;
    next = readings.next();
    if (reading.ok) {
      yield { kind, file: reading.file, input, index, inCollection: index > 0 || !next.done };
    } else {
      const [{ span, message }] = reading.problems;
      const { line } = input.positionOf(span.start);
      printFailure(options, `${name}:${line}`, message, { file: name, index, line });
    }
  }
}

/** "file:line" of a puzzle. */
export const placeOf = ({ input, file }: Item): string => `${input.name}:${input.positionOf(file.span.start).line}`;

export interface Answer {
  readonly fields: object;
  readonly lines: readonly string[];
  readonly status: ExitStatus;
}

/** Prints an answer for every puzzle of every file. For people, each of several is headed by its place. */
export async function answerEach(
  names: readonly string[],
  options: OutputOptions,
  answer: (item: Item) => Answer,
): Promise<void> {
  for await (const input of inputsOf(names, options)) {
    for (const item of itemsOf(input, options)) {
      const { fields, lines, status } = answer(item);
      const headed = !options.json && (names.length > 1 || item.inCollection);
      print(
        options,
        { file: input.name, index: item.index, ...fields },
        headed ? [placeOf(item), ...lines, ''] : lines,
      );
      raiseStatus(status);
    }
  }
}
