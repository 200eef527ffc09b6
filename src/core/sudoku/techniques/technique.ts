import { groupBy } from '../../lists';
import type { Step } from '../../puzzle/step';
import type { ShouldStop } from '../../time-limit';
import type { CandidateGrid } from '../candidate-grid';
import { symbolOf } from '../digits';

/** What a technique finds: a step, short of the words that follow from the rest. */
export type Deduction = Pick<Step, 'text' | 'drawing' | 'proof'> & Partial<Pick<Step, 'name' | 'place' | 'eliminate'>>;

export interface Technique {
  readonly id: string;
  readonly name: string;
  /** It argues from an assumption, and is tried only when no pattern applies. */
  readonly lastResort?: boolean;
  find(grid: CandidateGrid, shouldStop: ShouldStop): Iterable<Deduction>;
}

export function stepOf(grid: CandidateGrid, { id, name }: Technique, deduction: Deduction): Step {
  const { place = [], eliminate = [] } = deduction;
  return { technique: id, name, effect: effectOf(grid, { place, eliminate }), ...deduction, place, eliminate };
}

/** "place 5 in r1c3", or "remove 2 from r1c7, r1c8; 4 from r1c9". */
export function effectOf(grid: CandidateGrid, { place, eliminate }: Pick<Step, 'place' | 'eliminate'>): string {
  const phrase = (verb: string, preposition: string, marks: Step['place']) => {
    const parts = [...groupBy(marks, ({ value }) => value)]
      .sort(([a], [b]) => a - b)
      .map(
        ([digit, group]) => `${symbolOf(digit)} ${preposition} ${group.map(({ cell }) => grid.name(cell)).join(', ')}`,
      );
    return parts.length > 0 ? [`${verb} ${parts.join('; ')}`] : [];
  };
  return [...phrase('place', 'in', place), ...phrase('remove', 'from', eliminate)].join(' and ');
}
