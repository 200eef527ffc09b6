import { kindWithId } from '../core/kinds';
import type { Grid } from '../core/puzzle/grid';
import type { PuzzleKind } from '../core/puzzle/kind';
import { failureAt, inputsOf, itemsOf, placeOf, type BatchOptions, type Item } from './batch';
import type { Job, Result } from './jobs/job';
import { packPuzzles, unpackPuzzles, type PackedPuzzles } from './jobs/packing';
import { runJob } from './jobs/queue';
import { printed, raiseStatus, tell, writeSoon, type ExitStatus } from './output';

export interface Answer {
  readonly fields: object;
  readonly lines: readonly string[];
  readonly status: ExitStatus;
}

/** A puzzle, and what its answer says of where it came from. */
interface Question {
  readonly kind: string;
  readonly puzzle: Grid;
  readonly file: string;
  readonly index: number;
  readonly heading?: string;
  readonly assumed?: readonly string[];
}

interface PrintedAnswer extends Result {
  readonly status: ExitStatus;
}

type AnswerJob<Options> = Job<Question, Options, PrintedAnswer>;

/** A list for each field, since every name of a field in a message costs time too. */
type Packed = { readonly [Field in Exclude<keyof Question, 'puzzle'>]-?: readonly Question[Field][] } & {
  readonly puzzles: PackedPuzzles;
};

function pack(questions: readonly Question[]): Packed {
  const all = <Field extends keyof Question>(field: Field) => questions.map((question) => question[field]);
  const puzzles = packPuzzles(all('puzzle'));
  return {
    puzzles,
    kind: all('kind'),
    file: all('file'),
    index: all('index'),
    heading: all('heading'),
    assumed: all('assumed'),
  };
}

const unpack = ({ puzzles, kind, file, index, heading, assumed }: Packed): Question[] =>
  unpackPuzzles(puzzles).map((puzzle, at) => ({
    kind: kind[at],
    puzzle,
    file: file[at],
    index: index[at],
    heading: heading[at],
    assumed: assumed[at],
  }));

/** The job of a command that answers each puzzle by itself. */
export function answerJob<Options extends BatchOptions>(
  name: string,
  answer: (kind: PuzzleKind, puzzle: Grid, options: Options) => Answer,
): AnswerJob<Options> {
  return {
    name,
    run({ kind, puzzle, file, index, heading, assumed }, options) {
      const { fields, lines, status } = answer(kindWithId(kind), puzzle, options);
      const headed = heading === undefined ? lines : [heading, ...lines, ''];
      return { text: printed(options, Object.assign({ file, index }, fields, assumed && { assumed }), headed), status };
    },
    packing: { pack, unpack },
  };
}

/**
 * Prints an answer for every puzzle of every file. For people, each of several is headed by its place. `faultOf` says why
 * the call makes no sense for a puzzle.
 */
export function answerEach<Options extends BatchOptions>(
  job: AnswerJob<Options>,
  names: readonly string[],
  options: Options,
  faultOf?: (item: Item) => string | undefined,
): Promise<void> {
  return runJob(job, options, (queue) => {
    for (const input of inputsOf(names, options, queue)) {
      // Only the last input tells how much is left.
      const length = input.name === names.at(-1) ? input.length : undefined;
      let offset = 0;
      for (const item of itemsOf(input, options, queue)) {
        const { kind, puzzle, found, index } = item;
        const fault = faultOf?.(item);
        if (fault !== undefined) {
          queue.inTurn(failureAt(input, found.span, index, fault, options));
          continue;
        }
        const heading = !options.json && (names.length > 1 || item.inCollection) ? placeOf(item) : undefined;
        const assumed = assumptionsOf(item);
        const size = puzzle.width * puzzle.height + Math.abs(found.span.start - offset);
        offset = found.span.start;
        queue.unread = length && offset > 0 ? index * (length / offset - 1) : undefined;
        const use = assumed ? printAfter(placeOf(item), assumed) : printAnswer;
        queue.add({ kind: kind.id, puzzle, file: input.name, index, heading, assumed }, size, use);
      }
    }
  });
}

function assumptionsOf({ found }: Item): string[] | undefined {
  const assumed = found.warnings?.filter(({ code }) => code === 'assumed');
  return assumed?.length ? assumed.map(({ message }) => message) : undefined;
}

function printAnswer({ text, status }: PrintedAnswer): void {
  raiseStatus(status);
  writeSoon(text);
}

const printAfter = (place: string, assumed: readonly string[]) => (answer: PrintedAnswer) => {
  tell(...assumed.map((message) => `${place}: ${message}`));
  printAnswer(answer);
};
