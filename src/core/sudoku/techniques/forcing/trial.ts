// A supposition on a variant, followed through singles, clues and perhaps patterns, and the proof that it fails.
import type { CellValue } from '../../../puzzle/grid';
import type { ShouldStop } from '../../../time-limit';
import { has, isSingle, lowest, only, valuesOf, type ValueSet } from '../../../value-set';
import { CandidateGrid } from '../../candidate-grid';
import type { Unit } from '../../geometry';
import { ClueView, digitsOnGrid, type Result } from '../clues/reading';
import { premisesOf } from '../premises';
import type { Finding, Technique } from '../technique';

/** A cell, a unit or a clue to look at again once a cell of it has changed. */
interface Task {
  readonly subject: number | Unit | ClueView;
  /** The trial in whose queue it waits. A set of tasks would take most of a trial's time. */
  dueIn: Trial | undefined;
}

/** By cell: a task for each of these that its change concerns. */
function tasksByCell(grid: CandidateGrid, subjects: readonly (Unit | ClueView)[]): Task[][] {
  const tasksAt = grid.geometry.cells.map((): Task[] => []);
  for (const subject of subjects) {
    const task = { subject, dueIn: undefined };
    for (const cell of subject instanceof ClueView ? subject.watched : subject.cells) tasksAt[cell].push(task);
  }
  return tasksAt;
}

/** For all trials on one grid. `quick` clues are read as soon as they change, and `slow` ones when nothing else is left. */
export const tasksOn = (grid: CandidateGrid, quick: readonly ClueView[], slow: readonly ClueView[]) => ({
  ofCell: grid.geometry.cells.map((subject): Task => ({ subject, dueIn: undefined })),
  quickAt: tasksByCell(grid, [...grid.geometry.units, ...quick]),
  slowAt: tasksByCell(grid, slow),
});

/** What a trial may use. */
export interface TrialRules {
  readonly tasks: ReturnType<typeof tasksOn>;
  /** For when the tasks give nothing more. */
  readonly techniques: readonly Technique[];
  readonly shouldStop: ShouldStop;
}

/** One inference. It rests on what the lines of a lower `order` have removed. */
export type Line = { readonly order: number } & (
  | { readonly type: 'supposed' | 'naked'; readonly placed: CellValue }
  | { readonly type: 'hidden'; readonly placed: CellValue; readonly unit: Unit }
  | { readonly type: 'clue'; readonly view: ClueView; readonly result: Result }
  | { readonly type: 'step'; readonly finding: Finding; readonly grid: CandidateGrid }
);

export type DeadEnd =
  | { readonly type: 'cell'; readonly cell: number }
  | { readonly type: 'unit'; readonly unit: Unit; readonly digit: number }
  | { readonly type: 'clue'; readonly view: ClueView; readonly digits: readonly ValueSet[] };

/** The lines that a dead end rests on, in order and without the supposition, each with the removals that count. */
export interface Proof {
  readonly lines: readonly (readonly [Line, readonly CellValue[]])[];
  readonly deadEnd: DeadEnd;
}

/** A board may have thousands of suppositions within a supposition, and the first few are enough to go on with. */
const STEPS_AT_ONCE = 8;

/** Follows a candidate, taken as true or as false, as far as it goes. It goes breadth first, which keeps proofs short. */
export class Trial {
  readonly digits: ValueSet[];
  deadEnd?: DeadEnd;
  private readonly start: readonly ValueSet[];
  private readonly isPlaced: boolean[];
  /** By cell, and then by digit. */
  private readonly removers: Line[][] = [];
  private count = 0;
  private readonly due: Task[] = [];
  private readonly dueLater: Task[] = [];
  private doneLater = 0;

  constructor(
    private readonly grid: CandidateGrid,
    private readonly rules: TrialRules,
    supposed: CellValue,
    isTrue: boolean,
  ) {
    this.start = digitsOnGrid(grid);
    this.digits = [...this.start];
    this.isPlaced = grid.sudoku.cells.map(({ digit }) => digit !== 0);
    const line = { type: 'supposed', placed: supposed, order: this.count++ } as const;
    if (isTrue) this.place(line);
    else this.remove(supposed.cell, only(supposed.value), line);
    do {
      for (let next = 0; next < this.due.length && !this.deadEnd; next++) this.run(this.due[next]);
      this.due.length = 0;
    } while (!this.deadEnd && (this.readSlowViews() || this.applyTechniques()));
  }

  /** How many candidates are gone. */
  get gain(): number {
    return this.removers.flat().length;
  }

  get placesDigit(): boolean {
    return this.isPlaced.some((isPlaced, cell) => isPlaced && this.grid.candidates[cell] !== 0);
  }

  private run(task: Task): void {
    const { subject } = task;
    task.dueIn = undefined;
    if (typeof subject === 'number') this.lookAtCell(subject);
    else if (subject instanceof ClueView) this.lookAtClue(subject);
    else this.lookAtUnit(subject);
  }

  private enqueue(task: Task, queue: Task[]): void {
    if (task.dueIn === this) return;
    task.dueIn = this;
    queue.push(task);
  }

  private lookAtCell(cell: number): void {
    if (this.isPlaced[cell]) return;
    this.place({ type: 'naked', placed: { cell, value: lowest(this.digits[cell]) }, order: this.count++ });
  }

  private lookAtUnit(unit: Unit): void {
    let once = 0;
    let twice = 0;
    let settled = 0;
    for (const cell of unit.cells) {
      twice |= once & this.digits[cell];
      once |= this.digits[cell];
      if (isSingle(this.digits[cell])) settled |= this.digits[cell];
    }
    const [missing, hidden] = [this.grid.geometry.allDigits & ~once, once & ~twice & ~settled];
    if (missing === 0 && hidden === 0) return;
    const digit = lowest(missing || hidden);
    const cell = unit.cells.find((each) => has(this.digits[each], digit));
    if (cell === undefined) this.deadEnd = { type: 'unit', unit, digit };
    else this.place({ type: 'hidden', placed: { cell, value: digit }, unit, order: this.count++ });
  }

  private lookAtClue(view: ClueView): void {
    const result = view.read(this.digits);
    if (result?.isBroken) this.deadEnd = { type: 'clue', view, digits: [...this.digits] };
    if (!result || result.isBroken) return;
    const line: Line = { type: 'clue', view, result, order: this.count++ };
    for (const { cell, after } of result.changes) this.remove(cell, ~after, line);
  }

  /** Says whether there is anything new to look at. */
  private readSlowViews(): boolean {
    while (this.doneLater < this.dueLater.length) {
      this.run(this.dueLater[this.doneLater++]);
      if (this.deadEnd || this.due.length > 0) return true;
    }
    return false;
  }

  private applyTechniques(): boolean {
    const { techniques, shouldStop } = this.rules;
    if (techniques.length === 0) return false;
    const candidates = this.digits.map((digits, cell) => digits & this.grid.candidates[cell]);
    const grid = new CandidateGrid(this.grid.sudoku, candidates);
    for (const technique of techniques) {
      let count = 0;
      for (const deduction of shouldStop() ? [] : technique.find(grid, shouldStop)) {
        const line: Line = { type: 'step', finding: { technique, deduction }, grid, order: this.count++ };
        for (const { cell, value } of deduction.eliminate ?? []) this.remove(cell, only(value), line);
        if (++count === STEPS_AT_ONCE) break;
      }
      if (this.due.length > 0) return true;
    }
    return false;
  }

  private place(line: Line & { placed: CellValue }): void {
    const { cell, value } = line.placed;
    this.isPlaced[cell] = true;
    this.remove(cell, ~only(value), line);
    for (const peer of this.grid.geometry.peers[cell]) this.remove(peer, only(value), line);
  }

  private remove(cell: number, digits: ValueSet, line: Line): void {
    const lost = this.digits[cell] & digits;
    if (lost === 0 || this.deadEnd) return;
    for (let rest = lost; rest !== 0; rest &= rest - 1) (this.removers[cell] ??= [])[lowest(rest)] = line;
    this.digits[cell] &= ~lost;
    if (this.digits[cell] === 0) this.deadEnd = { type: 'cell', cell };
    const { ofCell, quickAt, slowAt } = this.rules.tasks;
    if (isSingle(this.digits[cell])) this.enqueue(ofCell[cell], this.due);
    for (const task of quickAt[cell]) this.enqueue(task, this.due);
    for (const task of slowAt[cell]) this.enqueue(task, this.dueLater);
  }

  /** Works back from the dead end. A clue is read again with as few of the earlier lines as will do. */
  proof(found: DeadEnd): Proof {
    const used = new Map<Line, CellValue[]>();
    const use = (removals: readonly CellValue[]) => {
      for (const removal of removals) {
        used.set(this.removerOf(removal), [...(used.get(this.removerOf(removal)) ?? []), removal]);
      }
    };
    const fewest = (view: ClueView, order: number, suffices: (result?: Result) => boolean) => {
      let removals = this.removed(view.cells, order);
      const optional = [...new Set(removals.map((removal) => this.removerOf(removal)))].filter(
        (line) => !used.has(line),
      );
      for (const line of optional.sort((a, b) => b.order - a.order)) {
        const fewer = removals.filter((removal) => this.removerOf(removal) !== line);
        if (line.type !== 'supposed' && suffices(view.read(this.without(fewer)))) removals = fewer;
      }
      use(removals);
      return this.without(removals);
    };

    let deadEnd = found;
    if (found.type === 'cell') use(this.removed([found.cell], Infinity));
    else if (found.type === 'unit') use(this.removed(found.unit.cells, Infinity, only(found.digit)));
    else deadEnd = { ...found, digits: fewest(found.view, Infinity, (result) => result?.isBroken === true) };

    const lines: Proof['lines'][number][] = [];
    for (let before = Infinity; ;) {
      const line = [...used.keys()].reduce<Line | undefined>(
        (last, each) => (each.order < before && each.order > (last?.order ?? 0) ? each : last),
        undefined,
      );
      if (!line) return { lines, deadEnd };
      before = line.order;
      const wanted = used.get(line) ?? [];
      if (line.type === 'clue') {
        const removes = (result?: Result) =>
          result?.isBroken === false &&
          wanted.every(({ cell, value }) =>
            result.changes.some((change) => change.cell === cell && !has(change.after, value)),
          );
        lines.unshift([{ ...line, result: line.view.read(fewest(line.view, before, removes)) ?? line.result }, wanted]);
      } else {
        use(this.premisesOf(line, wanted));
        lines.unshift([line, wanted]);
      }
    }
  }

  private premisesOf(line: Exclude<Line, { type: 'clue' }>, wanted: readonly CellValue[]): CellValue[] {
    if (line.type === 'hidden') return this.removed(line.unit.cells, line.order, only(line.placed.value));
    if (line.type !== 'step') return this.removed([line.placed.cell], line.order);
    const { grid, finding } = line;
    return premisesOf(grid, { ...finding, deduction: { ...finding.deduction, eliminate: wanted } }).flatMap(
      (digits, cell) => this.removed([cell], line.order, digits & ~grid.candidates[cell]),
    );
  }

  private removerOf({ cell, value }: CellValue): Line {
    return this.removers[cell][value];
  }

  /** What the lines before this order removed from these cells. */
  private removed(cells: readonly number[], order: number, digits = this.grid.geometry.allDigits): CellValue[] {
    return cells
      .flatMap((cell) => valuesOf(this.start[cell] & ~this.digits[cell] & digits).map((value) => ({ cell, value })))
      .filter((removal) => this.removerOf(removal).order < order);
  }

  private without(removals: readonly CellValue[]): ValueSet[] {
    const digits = [...this.start];
    for (const { cell, value } of removals) digits[cell] &= ~only(value);
    return digits;
  }
}
