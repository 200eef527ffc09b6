import { randomInt } from 'node:crypto';
import { contentsOf } from '../../core/exchange/find';
import { kindWithId } from '../../core/kinds';
import {
  generatedTitle,
  type Difficulty,
  type Generator,
  type PatternReading,
  type Request,
} from '../../core/puzzle/generator';
import type { Grid, Size } from '../../core/puzzle/grid';
import type { PuzzleKind } from '../../core/puzzle/kind';
import { SEED_COUNT, seededRandom } from '../../core/random';
import { positionFinder } from '../../core/text/lines';
import type { BatchOptions } from '../batch';
import { timeLimit } from '../clock';
import { readText } from '../input';
import type { Job, Result } from '../jobs/job';
import { runJob } from '../jobs/queue';
import { causeOf, printed, printFailure, writeSoon } from '../output';

interface GenerateOptions extends BatchOptions {
  readonly size?: Size;
  readonly level?: Difficulty;
  readonly variant?: string;
  readonly technique?: string;
  readonly symmetry?: string;
  /** The name of a file. */
  readonly pattern?: string;
  readonly seed?: number;
  readonly count?: number;
}

/** What all the puzzles of a run share. */
interface Run extends BatchOptions {
  readonly kind: string;
  readonly request: Request;
  readonly firstSeed: number;
  readonly count: number;
}

interface Made extends Result {
  /** Why there is no puzzle. If it is final, no other seed can give one either. */
  readonly failure?: { readonly cause: string; readonly fields: object; readonly isFinal: boolean };
}

/** Each puzzle of a run takes the next seed, with which it can also be made alone. */
export async function generate(id: string, options: GenerateOptions): Promise<void> {
  const kind = kindWithId(id);
  const generator = generatorOf(kind);
  const request = requestFrom(kind, generator, options);
  if ('error' in request) {
    const { error, line } = request;
    const { pattern: file = '' } = options;
    if (line === undefined) printFailure(options, 'gridwise', error);
    else printFailure(options, `${file}:${line}`, error, { file, line });
    return;
  }
  const { json, timeout, jobs, seed: firstSeed = randomInt(1e9), count = 1 } = options;
  await runJob(generateJob, { json, timeout, jobs, kind: id, request, firstSeed, count }, (queue) => {
    let above = '';
    let end = count;
    const use = ({ text, failure }: Made) => {
      if (failure) printFailure(options, 'gridwise', failure.cause, failure.fields, 1);
      else {
        writeSoon(above + text);
        above = generator.separator && !json ? `${generator.separator}\n` : '';
      }
      if (failure?.isFinal) {
        end = 0;
        queue.clear();
      }
    };
    for (let index = 0; index < end; index++) {
      queue.unread = end - index - 1;
      queue.add(index, request.width * request.height, use);
    }
  });
}

function generatorOf({ name, generator }: PuzzleKind): Generator<Grid> {
  if (!generator) throw new RangeError(`There is no generator for a ${name}.`);
  return generator;
}

export const generateJob: Job<number, Run, Made> = {
  name: 'generate',
  run(index, run) {
    const { request, firstSeed, count } = run;
    const kind = kindWithId(run.kind);
    const generator = generatorOf(kind);
    const seed = (firstSeed + index) % SEED_COUNT;
    const result = generator.generate(request, seededRandom(seed), timeLimit(run.timeout));
    if (result.status === 'impossible') {
      return { text: '', failure: { cause: result.reason, fields: {}, isFinal: true } };
    }
    if (result.status === 'out-of-time') {
      const advice = generator.advice?.(request) ?? 'Try another seed, or a longer --timeout.';
      const cause = `Time ran out before a puzzle was found for seed ${seed}. ${advice}`;
      return { text: '', failure: { cause, fields: { index, seed }, isFinal: false } };
    }
    const { level, rating, hardest } = result.rating;
    const variant = generator.variants?.find((each) => each.id === request.variant);
    const title = generatedTitle(variant ?? kind, level, seed);
    const [puzzle, titled] = [kind.print(result.puzzle), kind.print({ ...result.puzzle, title })];
    const position = request.technique === undefined ? undefined : kind.print(result.position);
    const fields = {
      index,
      kind: kind.id,
      variant: variant?.id,
      title,
      puzzle,
      position,
      seed,
      level,
      rating,
      hardest,
    };
    const lines = [
      `# Seed ${seed}: ${level}${rating === undefined ? '' : `, rated ${rating.toFixed(1)}`}`,
      ...(index < count - 1 ? titled : titled.trimEnd()).split('\n'),
    ];
    return { text: printed(run, fields, lines) };
  },
};

/** What is wrong with the options. `line` is there if it is in the pattern's file. */
interface Fault {
  readonly error: string;
  readonly line?: number;
}

function requestFrom(kind: PuzzleKind, generator: Generator<Grid>, options: GenerateOptions): Request | Fault {
  const { size, level, variant, technique, symmetry, pattern: file } = options;
  if (variant !== undefined && !generator.variants) return { error: `A ${kind.name} takes no --variant.` };
  if (symmetry !== undefined && !generator.symmetries) return { error: `A ${kind.name} takes no --symmetry.` };
  if (file !== undefined && !generator.readPattern) return { error: `A ${kind.name} takes no --pattern.` };

  const reading = file === undefined ? undefined : readPattern(kind, file, size);
  if (reading && 'error' in reading) return reading;
  const pattern = reading?.pattern;
  const { width, height } = size ?? pattern ?? { width: generator.usualSide, height: generator.usualSide };
  const request = {
    width,
    height,
    level,
    technique,
    pattern,
    variant: variant?.toLowerCase(),
    symmetry: symmetry?.toLowerCase(),
  };
  const fault = sizeMismatch(request) ?? generator.requestFault(request);
  return fault === undefined ? request : { error: fault };
}

function sizeMismatch({ width, height, pattern }: Request): string | undefined {
  if (!pattern || (pattern.width === width && pattern.height === height)) return undefined;
  return `The pattern is ${pattern.width}×${pattern.height}, but --size is ${width}×${height}. Leave out --size.`;
}

/** The file holds marks, or else one puzzle in any format. */
function readPattern(kind: PuzzleKind, file: string, size?: Size): PatternReading<Grid> {
  let text: string;
  try {
    text = readText(file);
  } catch (error) {
    return { line: 1, error: causeOf(error) };
  }
  const marks = kind.generator?.readPattern?.(text, size?.width);
  if (marks) return marks;
  const contents = contentsOf(text, file);
  if (contents.type === 'collection') return { line: 1, error: 'The file holds several puzzles. A pattern is one.' };
  if (contents.type === 'unreadable') {
    const [{ span, message }] = contents.problems;
    return { line: positionFinder(text)(span.start).line, error: message };
  }
  const { found } = contents;
  return found.kind === kind.id ? { pattern: found.puzzle } : { line: 1, error: `The file holds no ${kind.name}.` };
}
