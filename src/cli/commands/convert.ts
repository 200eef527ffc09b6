import { Option, type Command } from 'commander';
import { fstatSync, openSync } from 'node:fs';
import path from 'node:path';
import { isatty } from 'node:tty';
import { pathToFileURL } from 'node:url';
import { convert, exportable } from '../../core/exchange/convert';
import { Notes } from '../../core/exchange/notes';
import { importPdfPrinter, type Piece } from '../../core/exchange/print';
import { isAlwaysOneFile, TARGETS, targetWithId, type Exportable, type Target } from '../../core/exchange/targets';
import { DEFAULT_SHEET_OPTIONS, PAPERS, PER_PAGE, type Paper, type PerPage } from '../../core/sheets/options';
import { inputsOf, itemsOf, placeOf } from '../batch';
import { Destination, isInput, isStream } from '../destination';
import { causeOf, hideProgress, printFailure, raiseStatus, showProgress, STDOUT, tell, write } from '../output';
import { filesArgument } from '../wildcards';

interface ConvertOptions {
  readonly to: string;
  readonly out?: string;
  readonly force?: boolean;
  readonly paper?: Paper;
  readonly perPage?: `${PerPage}`;
  readonly solutions?: boolean;
  readonly title?: string;
  readonly nameLine?: boolean;
  readonly rules?: boolean;
  readonly spread?: boolean;
  readonly timeout: number;
}

/** An option with choices that may be typed in either case: `--paper A4`. */
function choice(flags: string, description: string, choices: readonly string[]): Option {
  const option = new Option(flags, description).choices(choices);
  const check = option.parseArg;
  return option.argParser((text: string, previous: unknown) => check?.(text.toLowerCase(), previous));
}

export function addConvert(program: Command): Command {
  const { paper, perPage } = DEFAULT_SHEET_OPTIONS;
  const formats = TARGETS.map(({ id }) => id);
  return program
    .command('convert')
    .description('write puzzles in another format, or as sheets to print')
    .addArgument(filesArgument())
    .addOption(choice('--to <format>', 'the format to write', formats).makeOptionMandatory())
    .option('--out <file>', 'write to a file instead of standard output')
    .option('--force', 'replace that file if it exists')
    .addOption(choice('--paper <size>', `the paper of sheets, ${paper} by default`, Object.keys(PAPERS)))
    .addOption(choice('--per-page <n>', `the puzzles on a sheet, ${perPage} by default`, PER_PAGE.map(String)))
    .option('--solutions', 'add the solutions on the last sheets')
    .option('--title <text>', 'head every sheet with this title')
    .option('--name-line', "add a line for the solver's name")
    .option('--rules', 'say on each sheet how to play')
    .option('--spread', 'give a large puzzle more room, over several sheets if need be')
    .action(run);
}

async function run(names: string[], options: ConvertOptions, command: Command): Promise<void> {
  const target = targetWithId(options.to);
  if (target.writer && (options.paper ?? options.perPage ?? options.solutions)) {
    command.error('error: --paper, --per-page and --solutions are only for --to pdf and --to svg');
  }
  if (target.writer && (options.title ?? options.nameLine ?? options.rules ?? options.spread) !== undefined) {
    command.error('error: --title, --name-line, --rules and --spread are only for --to pdf and --to svg');
  }
  const out = options.out === '-' ? undefined : options.out;
  if (out === '') command.error('error: --out needs the name of a file');
  const notes = new Notes();
  const advice: string[] = [];
  const pieces = piecesOf(names, target, options, notes, advice);
  try {
    if (out === undefined || isStream(out)) {
      await writeToStream(pieces, out === undefined ? STDOUT : openSync(out, 'w'), target, names);
    } else {
      const destination = new Destination(out, names, options.force ?? false);
      // A refusal should come before the work, where the name is known by then.
      if (isAlwaysOneFile(target)) await destination.claim(1);
      const written = await destination.write(pieces);
      if (written.length > 1) tell(`Wrote ${written.length} files, ${written[0]} to ${written[written.length - 1]}.`);
    }
  } catch (error) {
    printFailure({}, out ?? 'gridwise', causeOf(error));
    return;
  } finally {
    hideProgress();
  }
  for (const remark of [...notes.remarks, ...advice]) tell(remark);
  if (notes.lost) tell(`The format "${target.id}" does not hold ${notes.lost}.`);
}

function piecesOf(names: readonly string[], target: Target, options: ConvertOptions, notes: Notes, advice: string[]) {
  function* puzzles(): Iterable<Exportable> {
    for (const input of inputsOf(names, {})) {
      for (const item of itemsOf(input, {})) yield exportable(item.found, placeOf(item), notes);
    }
  }
  const { paper = DEFAULT_SHEET_OPTIONS.paper, perPage = DEFAULT_SHEET_OPTIONS.perPage, solutions = false } = options;
  const { title, nameLine, rules, spread } = options;
  return convert(puzzles(), {
    target,
    notes,
    sheets: { paper, perPage: Number(perPage) as PerPage, solutions, title, nameLine, rules, spread },
    timeLimit: 1000 * options.timeout,
    now: () => performance.now(),
    loadPdf: () => importPdfPrinter(pathToFileURL(path.join(__dirname, 'pdf.mjs')).href),
    refuse: ({ place }, cause) => printFailure({}, place, cause),
    unsolved: () => raiseStatus(1),
    needsSpreading: () => advice.push('Add --spread to print a large puzzle over several pages.'),
    progress: (work, done, total) =>
      work === 'drawing'
        ? showProgress('Drawing', notes.count, done / total)
        : showProgress('Solving and rating', done, done / total),
  });
}

/** Writes the pieces as they come, to standard output or the like. */
async function writeToStream(
  pieces: AsyncIterable<Piece> | Iterable<Piece>,
  descriptor: number,
  target: Target,
  inputs: readonly string[],
): Promise<void> {
  if (target.id === 'pdf' && isatty(descriptor)) {
    throw new Error('A PDF cannot be shown in a terminal. Add --out FILE, or redirect the output.');
  }
  if (isInput(fstatSync(descriptor, { bigint: true }), inputs)) throw new Error('The output is also an input.');
  for await (const { files, content } of pieces) {
    if (files > 1) {
      const reason = `The format "${target.id}" holds one ${target.writer ? 'puzzle' : 'page'}, and there are ${files}`;
      throw new Error(`${reason}. Add --out FILE to get a numbered file for each.`);
    }
    write(content, descriptor);
  }
}
