// Which of a variant's many small eliminations to offer first: one that is on a short way to the next digit.
import { cached } from '../../cache';
import { firstOf } from '../../lists';
import type { ShouldStop } from '../../time-limit';
import { valuesOf } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import type { Geometry } from '../geometry';
import { numberOf } from './chains/nodes';
import { digitsOnGrid } from './clues/reading';
import { premisesOf } from './premises';
import { afterAll, appliesTo, byLength, type Finding, type Technique } from './technique';
import { ADVANCED, EVERYDAY, SINGLES, VARIANT_CHAINS, VARIANT_FORCING_TIERS } from './variants';

/** What the easiest techniques that apply find on a grid. The grid may lie some rounds of eliminations ahead. */
interface Round {
  readonly grid: CandidateGrid;
  readonly findings: readonly Finding[];
  readonly kind: 'everyday' | 'advanced' | 'forcing';
}

/** A finding, and its place among all the findings of the rounds. */
interface Ahead extends Finding {
  readonly grid: CandidateGrid;
  readonly order: number;
}

/** The ways to this many digits are compared. */
const MOST_GOALS = 6;

/** Advanced techniques are slow, and may find thousands of steps. So many are taken, in at most so many rounds. */
const MOST_ADVANCED = { steps: 12, rounds: 3 };

function* findingsOf(grid: CandidateGrid, techniques: readonly Technique[], shouldStop: ShouldStop): Iterable<Finding> {
  for (const technique of techniques) {
    if (!appliesTo(technique, grid.sudoku)) continue;
    for (const deduction of technique.find(grid, shouldStop)) yield { technique, deduction };
  }
}

function findRound(grid: CandidateGrid, shouldStop: ShouldStop): Round | undefined {
  const singles = firstOf(findingsOf(grid, SINGLES, shouldStop), MOST_GOALS);
  if (singles.length > 0) return { grid, findings: singles, kind: 'everyday' };
  const farFetched: Finding[] = [];
  for (const techniques of EVERYDAY) {
    const findings: Finding[] = [];
    for (const finding of findingsOf(grid, techniques, shouldStop)) {
      (finding.deduction.isFarFetched ? farFetched : findings).push(finding);
    }
    if (findings.length > 0) return { grid, findings, kind: 'everyday' };
  }
  for (const technique of ADVANCED) {
    // Chains are of a higher level than any sum.
    if (farFetched.length > 0 && VARIANT_CHAINS.includes(technique)) {
      return { grid, findings: farFetched, kind: 'everyday' };
    }
    const findings = firstOf(findingsOf(grid, [technique], shouldStop), MOST_ADVANCED.steps);
    if (findings.length > 0) return { grid, findings, kind: 'advanced' };
  }
  // The later kinds of forcing chain take too long to be worth a look ahead.
  const firsts = VARIANT_FORCING_TIERS[0].flatMap((technique) => firstOf(findingsOf(grid, [technique], shouldStop), 1));
  const findings = firsts.sort((a, b) => byLength(a.deduction, b.deduction)).slice(0, 1);
  return findings.length > 0 ? { grid, findings, kind: 'forcing' } : undefined;
}

/**
 * Easy steps lead to the same grid in whatever order they are taken. So the hints on one way meet the same hard rounds
 * again, and those are kept, for the last puzzle only.
 */
let known = { geometry: undefined as Geometry | undefined, rounds: new Map<string, Round | undefined>() };
const MOST_KNOWN = 64;

function roundOn(grid: CandidateGrid, shouldStop: ShouldStop): Round | undefined {
  const { geometry, sudoku } = grid;
  if (known.geometry !== geometry) known = { geometry, rounds: new Map() };
  const { rounds } = known;
  const key = `${sudoku.cells.map(({ digit }) => digit).join()} ${digitsOnGrid(grid).join()}`;
  const round = cached(rounds, key, () => findRound(grid, shouldStop), MOST_KNOWN);
  if (shouldStop()) rounds.delete(key);
  return round;
}

/**
 * Makes all eliminations, round after round, until a digit can be placed or only a hard step is left. Then works back to
 * the few that this needs, and gives the first of them. Where nothing comes of them, it gives the first of all.
 */
export function lookAhead(start: CandidateGrid, shouldStop: ShouldStop): Finding | undefined {
  /** For each candidate that has gone, the findings of one round that remove it. */
  const removers = new Map<number, Ahead[]>();
  const all: Ahead[] = [];
  const advanced: Ahead[] = [];

  const ways = new Map<Ahead, readonly Ahead[]>();
  function wayTo(finding: Ahead): readonly Ahead[] {
    return cached(ways, finding, () => findWay(finding));
  }

  function findWay(finding: Ahead): Ahead[] {
    const { grid } = finding;
    const isStart = grid.candidates.every((digits, cell) => digits === start.candidates[cell]);
    const needs = (isStart ? [] : premisesOf(grid, finding)).flatMap((digits, cell) =>
      valuesOf(digits & start.candidates[cell] & ~grid.candidates[cell]).map(
        (value) => removers.get(numberOf({ cell, value })) ?? [],
      ),
    );
    const way = new Set([finding]);
    // Where several findings would do, one that is on the way anyhow costs nothing.
    for (const choices of needs.sort((a, b) => a.length - b.length)) {
      const added = choices.map((choice) => wayTo(choice).filter((each) => !way.has(each)));
      for (const each of shortest(added) ?? []) way.add(each);
    }
    return [...way].sort((a, b) => a.order - b.order);
  }

  const firstTowards = (goals: readonly Ahead[]) => shortest(goals.slice(0, MOST_GOALS).map(wayTo))?.[0];

  for (let grid = start; ;) {
    const round = roundOn(grid, shouldStop);
    const findings =
      round?.findings.map((finding, index) => ({ ...finding, grid: round.grid, order: all.length + index })) ?? [];
    all.push(...findings);
    // A round that was cut short still has true steps, but the way to them would take more time.
    if (!round || shouldStop()) return all.at(0);
    const goals = findings.filter(({ deduction }) => deduction.place);
    if (goals.length > 0 || round.kind === 'forcing') return firstTowards(goals.length > 0 ? goals : findings);
    if (round.kind === 'advanced' && advanced.push(findings[0]) > MOST_ADVANCED.rounds) {
      return firstTowards([advanced[0]]);
    }

    for (const finding of findings) {
      for (const key of finding.deduction.eliminate?.map(numberOf) ?? []) {
        removers.set(key, [...(removers.get(key) ?? []), finding]);
      }
    }
    grid = afterAll(
      grid,
      findings.map(({ deduction }) => deduction),
    );
  }
}

/** The first of the shortest. */
const shortest = <List extends readonly unknown[]>(lists: readonly List[]): List | undefined =>
  lists.toSorted((a, b) => a.length - b.length).at(0);
