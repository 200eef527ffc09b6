import type { GenericSchema } from 'valibot';
import type { Writer } from '../formats/writer';
import type { Figure } from '../sheets/drawing';
import type { Printing } from '../sheets/printing';
import type { Span } from '../text/lines';
import type { ShouldStop } from '../time-limit';
import type { Comparison } from './difference';
import type { FindFix, Fix } from './fix';
import type { Generator, Rating } from './generator';
import type { Grid } from './grid';
import type { Option, Options } from './options';
import type { Problem } from './problem';
import type { HintLesson, Outcome, Report } from './report';
import type { CommonMove, ProofFrame, Step } from './step';
import type { Ambiguity, Analysis, Claim, Clash, Solution, TrueCandidates, Verdict } from './verdict';

/** A puzzle and the text that it was read from. Each kind adds where in the text its parts stand. */
export interface PuzzleFile<Puzzle extends Grid = Grid> {
  /** The whole text, even where it holds other puzzles too. Spans are offsets into it. */
  readonly text: string;
  /** Where the puzzle starts: the place for a problem of the puzzle as a whole. */
  readonly span: Span;
  readonly puzzle: Puzzle;
}

export type Reading<File = PuzzleFile> =
  | { readonly ok: true; readonly file: File }
  /** At least one problem, in the order of the text. */
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** Marks of the player's that have to go before logic can help. Its text does not give the right value away. */
export interface Mistake extends ProofFrame {
  readonly cells: readonly number[];
  /** It can be seen on the board, without knowing the solution. */
  readonly breaksRule: boolean;
  /** What goes, where that is not all that the cells hold: "the centre marks of r1c1". */
  readonly marks?: string;
}

/** What a technique may rely on. It never sees the solution. */
export interface Reasoning {
  readonly shouldStop: ShouldStop;
  /** The puzzle is proved to have one solution. */
  readonly unique?: boolean;
  readonly options?: Options;
  /** Use this technique alone. */
  readonly technique?: string;
}

/** A rule that the player applies by name, on a board without mistakes. */
export interface Tool<Puzzle, Move> {
  readonly id: string;
  readonly title: string;
  /** It only writes marks, from what the board shows. So it also runs on a board with mistakes, and does not tell of them. */
  readonly needsNoLogic?: boolean;
  /** Whether the text editor offers it as a quick fix on this board. */
  isQuickFix?(puzzle: Puzzle): boolean;
  run(puzzle: Puzzle, shouldStop: ShouldStop): Outcome<Move>;
}

/** What the text editor's hover says of a place in the file. All of it is plain text. */
export interface Description {
  readonly span: Span;
  readonly heading: string;
  readonly details: readonly string[];
  /** The cell that stands there, if it is one. */
  readonly cell?: number;
}

/** A board with the player's marks on it, as a picture and in words. It gives no solution away. */
export interface Illustration {
  readonly figure: Figure;
  readonly description: string;
}

/**
 * The quick half of a kind of puzzle: its text and its moves. The host and the webviews know only this, so they load
 * no solver. Puzzles and moves are plain data that survive JSON. The optional members come last.
 */
export interface Playable<
  Puzzle extends Grid = Grid,
  Move = unknown,
  File extends PuzzleFile<Puzzle> = PuzzleFile<Puzzle>,
> {
  /** Also the language id, and the view type after `gridwise.`. */
  readonly id: string;
  /** As it stands within a sentence. */
  readonly name: string;
  /** The file extensions that it reads, with their dots. New files take the first. */
  readonly extensions: readonly string[];
  readonly words: {
    /** What it calls the facts that a puzzle starts from, in the plural. */
    premises(puzzle: Puzzle): string;
    /** One or many of the player's decisions. */
    readonly entry: string;
    readonly entries: string;
    /** How to know its text, to follow "A <name>". */
    readonly looks: string;
  };
  readonly options: readonly Option[];

  // Text

  /** Every puzzle of a text, or what is wrong with it; none for a text without any. It never throws. */
  read(text: string): Iterable<Reading<File>>;
  /** The text of a new file. */
  print(puzzle: Puzzle): string;
  /** The file's text after moves led to `puzzle`. Comments, headers and line ends stay, and little else changes. */
  rewrite(file: File, puzzle: Puzzle): string;
  /** The file's text, tidied. */
  format(file: File): string;
  describe(file: File, offset: number): Description | undefined;
  /** A value as steps and solutions spell it. */
  symbol(puzzle: Puzzle, value: number, where: 'step' | 'solution'): string;
  /** For the preview of Markdown. */
  illustrate(puzzle: Puzzle): Illustration;
  /** For a diff. The other board has the same size. */
  compare(puzzle: Puzzle, other: Puzzle): Comparison;

  // Play

  /** Checks a move that comes from a webview. */
  readonly moveSchema: GenericSchema<unknown, Move>;
  /**
   * Applying a move twice is the same as applying it once, so a board can show a move before the file has it.
   * A move that is not allowed, or that names a cell or value off the board, changes nothing.
   */
  apply(puzzle: Puzzle, move: Move | CommonMove): Puzzle;
  /** The puzzle with all that the player had written on `other`, which has the same `identity`. */
  withProgressOf(puzzle: Puzzle, other: Puzzle): Puzzle;
  claims(puzzle: Puzzle): Claim[];
  /** The cells that the player has still to decide. */
  openCells(puzzle: Puzzle): number[];
  isSolved(puzzle: Puzzle): boolean;
  /** Equal for boards that have the same premises, and so the same verdict, whatever their progress. */
  identity(puzzle: Puzzle): string;
  /** What needs a search is left out until there is an `analysis`. */
  diagnose(file: File, options: Options, analysis?: Analysis): Problem[];
  readonly tools: readonly Tool<Puzzle, Move>[];
  /** The most pressing first. */
  readonly fixes: readonly Fix<Puzzle>[];

  // For a kind whose puzzles can be set on the board

  /** The board to show for a text that holds no puzzle yet, where this kind can start from nothing. */
  blank?(text: string): File;
  /** There is nothing to play yet, so the board starts in its mode for setting a puzzle. */
  isBlank?(puzzle: Puzzle): boolean;

  // For a kind with variants, whose rules Gridwise may not all know

  /** What players call a puzzle with these rules, where they are not the usual ones: "Killer". */
  variantOf?(puzzle: Puzzle): string | undefined;
  /** Why a finished board may still be wrong, as a sentence. */
  doubtOfSolved?(puzzle: Puzzle): string | undefined;
  /** The setter's own solution, where the file states one that breaks no known rule. */
  statedSolution?(puzzle: Puzzle): Solution | undefined;

  // For a board with commands, settings or a scale of its own

  /** Ids after "gridwise.": the command that switches its edit mode, and the one that starts another puzzle. */
  readonly commands?: { readonly edit: string; readonly create: string };
  /** Ids after "gridwise." of the commands that its board carries out itself. */
  readonly boardCommands?: readonly string[];
  /** The moves that the `settings` under "gridwise.KIND" add when a hint makes these moves on this board. */
  afterHint?(puzzle: Puzzle, moves: readonly CommonMove[], settings: Options): Move[];
  /** What its ratings and levels mean, for a tooltip. */
  readonly ratingScale?: string;
}

/** A kind of puzzle that lives in a file, with its logic. The worker and the command line are written against this. */
export interface PuzzleKind<
  Puzzle extends Grid = Grid,
  Move = unknown,
  File extends PuzzleFile<Puzzle> = PuzzleFile<Puzzle>,
> extends Playable<Puzzle, Move, File> {
  /** Counts to two the solutions of the premises that also meet `claims`. */
  solve(puzzle: Puzzle, shouldStop: ShouldStop, claims?: readonly Claim[]): Verdict;
  /** Works out one of the `fixes`, on a puzzle that it applies to. */
  findFix(id: string, ...position: Parameters<FindFix<Puzzle>>): Report;
  /** The mistake to correct first: one that breaks a rule, or else one of `wrong`. */
  firstMistake(puzzle: Puzzle, wrong: readonly Claim[]): Mistake | undefined;
  /** Easiest first. */
  readonly techniques: readonly { readonly id: string; readonly name: string }[];
  /**
   * The steps open on a board without mistakes, easiest first and found lazily. Each changes the board. Arguments by
   * contradiction come only when there is nothing else.
   */
  steps(puzzle: Puzzle, reasoning: Reasoning): Iterable<Step>;

  // Export

  readonly writers: readonly Writer<Puzzle>[];
  /** That the solution which the puzzle states does not fit it, as a sentence, where that is so. */
  solutionFault(puzzle: Puzzle): string | undefined;
  readonly printing: Printing<Puzzle>;

  // For a kind that tells a setter more than the verdict

  /** The cells that differ between any solutions of the premises, of which some are known. */
  ambiguity?(puzzle: Puzzle, solutions: readonly Solution[], shouldStop: ShouldStop): Ambiguity;
  /** For a puzzle without a solution: a few of its premises that already have none. */
  clash?(puzzle: Puzzle, shouldStop: ShouldStop): Clash | undefined;
  /** Which values each cell has in some solution. */
  trueCandidates?(puzzle: Puzzle, shouldStop: ShouldStop): TrueCandidates;

  // For a kind that does more for hints

  /** What a hint says before it gives its step away. Without it, a hint has no stages. */
  lessonFor?(puzzle: Puzzle, step: Step): HintLesson | undefined;
  /** What a hint says on a board where no step is found. Without it, the hint suggests Reveal a Cell. */
  deadEnd?(puzzle: Puzzle, verdict: Verdict, shouldStop: ShouldStop): Report;
  /** Why a technique gives no step on any board of this puzzle, as a sentence, where that is certain. */
  techniqueFault?(puzzle: Puzzle, technique: string, options: Options): string | undefined;
  /**
   * A quicker way to take the first of `steps` again and again, until the board is solved or there is none. Made as one
   * move, these steps must leave the same board, because Apply All Steps then joins them.
   */
  path?(puzzle: Puzzle, reasoning: Reasoning): { steps: Step[]; puzzle: Puzzle };

  // For a kind with levels

  /** How hard a puzzle with one solution is. There is no rating when time runs out. */
  rate?(puzzle: Puzzle, shouldStop: ShouldStop): Rating | undefined;
  readonly generator?: Generator<Puzzle>;
}
