import { Option, type Command } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Board } from '../../core/fifteen/board';
import { findBoards, isPartOfBoard } from '../../core/fifteen/find-boards';
import { boardTowards, GOALS, tileTowards, type Goal } from '../../core/fifteen/goal';
import { stagesFrom } from '../../core/fifteen/method/method';
import { isBoard, readBoard, type BoardReading } from '../../core/fifteen/read-board';
import {
  isProvable,
  needsTables,
  readTables,
  solveBest,
  solveQuickly,
  TABLES_FILE,
  type Tables,
} from '../../core/fifteen/solve';
import { counted } from '../../core/text/wording';
import type { Answer } from '../answers';
import type { BatchOptions } from '../batch';
import { msSince, timeLimit, workTime } from '../clock';
import { readText } from '../input';
import { causeOf, print, printFailure, raiseStatus } from '../output';
import { filesNamed } from '../wildcards';

interface SlideOptions extends BatchOptions {
  readonly fast?: boolean;
  readonly method?: boolean;
  readonly goal: Goal;
  /** `timeout` was given, and is not the default. */
  readonly hasTimeout: boolean;
}

/** A board as it was typed. `place` says where to people, and `source` to programs. */
interface Typed {
  readonly text: string;
  readonly place: string;
  readonly source: object;
}

/** Where no proof is likely to end the search, it has this long unless `--timeout` is given. */
const UNPROVABLE_SECONDS = 2;

const ALREADY_SOLVED = 'The board is already solved.';

let tables: Tables | undefined;

const loadTables = () => (tables ??= readTables(gunzipSync(readFileSync(path.join(__dirname, TABLES_FILE)))));

export function addSlide(program: Command): Command {
  const command = program
    .command('slide')
    .description('solve sliding puzzles from 2×2 to 8×8')
    .argument('<tiles...>', 'boards such as "1 2 3 / 4 5 6 / 7 0 8", files of boards, or - for standard input')
    .option('--fast', 'answer at once, with a solution that need not be shortest')
    .addOption(new Option('--method', 'solve as people do, in stages with their reasons').conflicts('fast'))
    .addOption(new Option('--goal <gap>', 'where the gap is on the solved board').choices(GOALS).default('last'))
    .action((words: string[], options: SlideOptions) =>
      slide(words, { ...options, hasTimeout: command.getOptionValueSource('timeout') !== 'default' }),
    );
  // A board that starts with the gap as -1 would be taken for an option.
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (words) => parseOptions(words.map((word) => word.replace(/^(?=-1[\s,;])/, ' ')));
  return command;
}

function slide(words: readonly string[], options: SlideOptions): void {
  const given = isUnquotedBoard(words)
    ? [words.join(' ')]
    : words.flatMap((word) => (isFile(word) ? filesNamed(word) : word));
  for (const [index, text] of given.entries()) {
    const batch = isFile(text) ? boardsIn(text, options) : [{ text, place: `board ${index + 1}`, source: { index } }];
    for (const typed of batch) answer(typed, options, given.length > 1 || batch.length > 1);
  }
}

/** A name with an extension counts even if there is no such file, so that the error says that. */
const isFile = (word: string): boolean =>
  word === '-' || /\.[a-z]+$/i.test(word) || (/[^\d\s/.]/.test(word) && !isBoard(word) && existsSync(word));

/** A shell splits a board that was typed without quotes. */
const isUnquotedBoard = (words: readonly string[]): boolean =>
  words.every((word) => !/\S\s/.test(word) && !isFile(word) && isPartOfBoard(word)) && !words.every(isBoard);

function boardsIn(file: string, options: SlideOptions): Typed[] {
  try {
    const boards = findBoards(readText(file));
    if (boards.length === 0) throw new Error('The input holds no board.');
    return boards.map(({ text, line }, index) => ({ text, place: `${file}:${line}`, source: { file, index, line } }));
  } catch (error) {
    printFailure(options, `${file}:1`, causeOf(error), { file });
    return [];
  }
}

function answer({ text, place, source }: Typed, options: SlideOptions, headed: boolean): void {
  const start = workTime();
  const reading = readBoard(text, options.goal);
  if (reading.status === 'malformed') {
    printFailure(options, place, reading.message, source);
    return;
  }
  const solve = options.method ? byMethod : bySearch;
  const { fields, lines, status } =
    reading.status === 'solvable' ? solve(reading.board, options) : unsolvable(reading, msSince(start));
  raiseStatus(status);
  print(options, { ...source, ...fields }, headed ? [place, ...lines, ''] : lines);
}

function unsolvable({ message, reachable }: Extract<BoardReading, { status: 'unsolvable' }>, ms: number): Answer {
  const cause = reachable ? `${message} For that, use --goal ${reachable}.` : message;
  return { fields: { solvable: false, optimal: false, cause, ms }, lines: [cause], status: 1 };
}

function byMethod(board: Board, { goal }: SlideOptions): Answer {
  const start = workTime();
  const stages = stagesFrom(board, goal).map((stage) => ({
    text: `${stage.goal} ${stage.reason}`,
    moves: stage.moves,
  }));
  const moves = stages.flatMap((stage) => stage.moves);
  const lines = [
    `${counted(moves.length, 'move')} in ${counted(stages.length, 'stage')}, the way a person solves it:`,
    ...stages.flatMap(({ text, moves }, index) => [`${index + 1}. ${text}`, `   Slide ${moves.join(' ')}`]),
  ];
  const isSolved = moves.length === 0;
  return {
    fields: { solvable: true, moves, stages, optimal: isSolved, timedOut: false, ms: msSince(start) },
    lines: isSolved ? [ALREADY_SOLVED] : lines,
    status: 0,
  };
}

function bySearch(typed: Board, { fast, goal, timeout, hasTimeout }: SlideOptions): Answer {
  const board = boardTowards(goal, typed);
  const loaded = !fast && needsTables(board) ? loadTables() : undefined;
  const start = workTime();
  const isLate = timeLimit(hasTimeout || fast || isProvable(board) ? timeout : UNPROVABLE_SECONDS);
  const search = { wasStopped: false };
  const shouldStop = () => (search.wasStopped ||= isLate());
  const found = fast ? solveQuickly(board, shouldStop) : solveBest(board, shouldStop, loaded);
  const ms = msSince(start);

  const plan = found.status === 'solved' ? found.plan : undefined;
  const moves = plan?.moves.map((tile) => tileTowards(goal, board, tile));
  const optimal = plan?.optimal ?? false;
  // A search that was never likely to prove its solution has not failed when it uses all its time.
  const timedOut = search.wasStopped && !optimal && (!plan || isProvable(board));
  return {
    fields: { solvable: true, moves, optimal, timedOut, ms },
    lines: describe(moves, optimal, timedOut),
    status: timedOut ? 1 : 0,
  };
}

function describe(moves: readonly number[] | undefined, optimal: boolean, timedOut: boolean): string[] {
  if (!moves) return ['The board is solvable, but time ran out before a solution was found.'];
  if (moves.length === 0) return [ALREADY_SOLVED];
  const unproved = timedOut ? 'the best found before time ran out' : 'perhaps not the fewest';
  const quality = optimal ? 'a shortest solution' : unproved;
  return [`${counted(moves.length, 'move')}, ${quality}. Slide these tiles:`, moves.join(' ')];
}
