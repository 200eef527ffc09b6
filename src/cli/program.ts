import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { KINDS } from '../core/kinds';
import { DIFFICULTIES } from '../core/puzzle/generator';
import { parseSize, type Size } from '../core/puzzle/grid';
import { SHOW_MISTAKES, type Options } from '../core/puzzle/options';
import { answerEach } from './answers';
import type { BatchOptions } from './batch';
import { check } from './commands/check';
import { addConvert } from './commands/convert';
import { generate } from './commands/generate';
import { addSlide } from './commands/slide';
import { rateJob, solveJob } from './commands/solve';
import { hint, stepsJob } from './commands/steps';
import { causeOf, printFailure, raiseStatus, tell, write } from './output';
import { filesArgument } from './wildcards';

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0.');
}

const wholeNumber =
  (least: number, most = 2 ** 32 - 1) =>
  (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

function size(text: string): Size {
  const parsed = parseSize(text);
  if (parsed) return parsed;
  throw new InvalidArgumentError('It must be a whole number, or a width and a height such as 20x15.');
}

/** There are over a hundred, so the error lists them, and the help does not. */
function technique(text: string): string {
  const ids = new Set(KINDS.flatMap((kind) => kind.techniques.map(({ id }) => id)));
  if (ids.has(text)) return text;
  throw new InvalidArgumentError(`Allowed choices are ${[...ids].join(', ')}.`);
}

const TIMEOUT = ['--timeout <seconds>', 'the time limit for each puzzle', seconds, 60] as const;

const MOST_JOBS = 256;
const JOBS = [
  '--jobs <n>',
  'the most threads to work on (default: one for each core)',
  wholeNumber(1, MOST_JOBS),
] as const;

function withBatchOptions(command: Command): Command {
  return command.option('--json', 'print one JSON object on each line').option(...TIMEOUT);
}

/** Adds the flags of the kinds' own options. */
function withOptionsFor(subject: 'problems' | 'steps', command: Command): Command {
  const options = [SHOW_MISTAKES, ...KINDS.flatMap((kind) => kind.options)];
  for (const { flag, description, values } of options.filter(({ affects }) => affects === subject)) {
    const option = new Option(flag, description);
    command.addOption(option.required ? option.choices(values.map(String)).default(values[0]) : option);
  }
  return command;
}

function addGenerate(program: Command): void {
  const usualSides = KINDS.flatMap(({ name, generator }, index) =>
    generator ? `${index > 0 ? `for a ${name}, ` : ''}${generator.usualSide}` : [],
  ).join('; ');

  withBatchOptions(program.command('generate'))
    .description('make new puzzles')
    .addArgument(
      new Argument('<kind>', 'the kind of puzzle').choices(KINDS.filter((kind) => kind.generator).map(({ id }) => id)),
    )
    .option('--size <n>', `the cells on each side, or the width and height as in 20x15 (default: ${usualSides})`, size)
    .addOption(new Option('--level <level>', 'how hard the puzzle is').choices(DIFFICULTIES))
    .option(
      '--variant <name>',
      `of a 6×6 or 9×9 Sudoku: ${KINDS.flatMap((kind) => kind.generator?.variants?.map(({ id }) => id) ?? []).join(', ')}`,
    )
    .option('--technique <id>', 'a technique that the puzzle must need, such as x-wing', technique)
    .option(
      '--symmetry <name>',
      `of a Sudoku's givens: ${KINDS.flatMap((kind) => kind.generator?.symmetries ?? []).join(', ')} (default: rotate180)`,
    )
    .option(
      '--pattern <file>',
      "the cells of a Sudoku's givens: a puzzle, or a grid with x for a given and . for an empty cell",
    )
    .option('--seed <n>', 'the same seed gives the same puzzles', wholeNumber(0))
    .option('--count <n>', 'how many to make (default: 1)', wholeNumber(1))
    .option(...JOBS)
    .action(generate);
}

function addCommands(program: Command): void {
  const batch = (name: string, description: string): Command =>
    withBatchOptions(program.command(name).description(description).addArgument(filesArgument()));

  batch('solve', 'solve from the givens or clues, and say whether the solution is unique')
    .option(...JOBS)
    .action((names: string[], options: BatchOptions) => answerEach(solveJob, names, options));

  withOptionsFor('problems', batch('check', 'list the problems that the editor shows'))
    .option('--strict', 'fail on a warning too, such as several solutions')
    .action(check);

  withOptionsFor('steps', batch('hint', 'explain the easiest next step'))
    .option('--all', 'list every step found on this board')
    .option('--technique <id>', 'use only this technique, such as x-wing', technique)
    .action(hint);

  withOptionsFor('steps', batch('steps', 'explain the whole logical path from this board'))
    .option(...JOBS)
    .action((names: string[], options: BatchOptions & Options) => answerEach(stepsJob, names, options));

  batch('rate', 'say how hard a puzzle is')
    .option(...JOBS)
    .action((names: string[], options: BatchOptions) => answerEach(rateJob, names, options));

  addGenerate(program);
  addConvert(program).option(...TIMEOUT);

  withBatchOptions(addSlide(program));
}

/** Runs the command that the process's arguments give. */
export function runProgram(): void {
  const program = new Command('gridwise')
    .description('Solves, checks and explains Sudoku and nonogram files, and solves the fifteen puzzle.')
    .version(version)
    .showHelpAfterError('Run "gridwise --help" for the usage.')
    .configureOutput({
      writeOut: write,
      writeErr: (text) => tell(...text.trimEnd().split('\n')),
      // An error quotes the argument, in which a line break is not commander's own.
      outputError: (text) => tell(...text.trimEnd().split(/\n(?=\(Did you mean .*$)/)),
    })
    .exitOverride();

  addCommands(program);
  program.parseAsync().catch((error: unknown) => {
    if (!(error instanceof CommanderError)) printFailure({}, 'gridwise', causeOf(error));
    else if (error.exitCode !== 0) raiseStatus(2);
  });
}
