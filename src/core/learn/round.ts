// One go at a drill: the marks, the help and the result. A round is plain data, and each function gives the next.
import * as v from 'valibot';
import { natural } from '../schemas';
import type { Answer, Drill, Judgement, Mark } from './drill';
import type { DrillResult } from './mastery';

export const answerSchema: v.GenericSchema<unknown, Answer> = v.array(
  v.variant('type', [
    v.object({ type: v.picklist(['place', 'eliminate']), cell: natural, value: natural }),
    v.object({ type: v.literal('slide'), tile: natural }),
  ]),
);

export interface Round {
  /** A UUID, under which its result is recorded. */
  readonly id: string;
  readonly drill: Drill;
  /** The marks on the board, and those that Undo and Redo lead to, the nearest last. */
  readonly marks: Answer;
  readonly past: readonly Answer[];
  readonly future: readonly Answer[];
  /** The marks are a whole, right answer. */
  readonly isDone: boolean;
  /** What is said and drawn: a stage of help, counted from 0, or a judgement. Without it, just the question. */
  readonly showing?: number | Judgement;
  /** The marks that the judgement on show is about, if none of them stayed on the board. */
  readonly turnedDown?: Answer;
  /** How many stages of help were ever shown. Restart does not lower it. */
  readonly help: number;
  /** A board forgets what it holds of its own, such as notes, when this changes. */
  readonly restarts: number;
  /** The first right answer, wrong answer or look at the answer decides it, and nothing changes it afterwards. */
  readonly result?: DrillResult;
  /** The right answer is the one that decided the result, and not a repetition. */
  readonly isFirstAnswer?: boolean;
}

export function newRound(id: string, drill: Drill): Round {
  return { id, drill, marks: [], past: [], future: [], isDone: false, help: 0, restarts: 0 };
}

export const judgementIn = ({ showing }: Round): Judgement | undefined =>
  typeof showing === 'number' ? undefined : showing;

export const showsAnswer = ({ showing, drill }: Round): boolean => showing === drill.help.length - 1;

const keyOf = (mark: Mark) => (mark.type === 'slide' ? `${mark.tile}` : `${mark.type} ${mark.cell} ${mark.value}`);

const areSame = (a: Answer, b: Answer) => a.map(keyOf).join() === b.map(keyOf).join();

export const without = (marks: Answer, gone: Answer): Answer =>
  marks.filter((mark) => !gone.some((other) => keyOf(other) === keyOf(mark)));

/** A tile may slide twice, but a mark in a cell is made once. */
export function withMarks(marks: Answer, added: Answer): Answer {
  return [...marks, ...added.filter((mark) => mark.type === 'slide' || without([mark], marks).length > 0)];
}

/** Puts other marks on the board, as one undo step. They are not judged yet. */
export function changed(round: Round, marks: Answer): Round {
  const history = areSame(marks, round.marks) ? {} : { past: [...round.past, round.marks], future: [] };
  return { ...round, ...history, marks, isDone: false, showing: undefined, turnedDown: undefined };
}

/** Says how the marks on the board stand. `ms` is the time so far. */
export function withJudgement(round: Round, judgement: Judgement, ms: number): Round {
  const isRight = judgement.verdict === 'right';
  const decides = !round.result && (isRight || judgement.verdict === 'wrong');
  const result = decides ? { isRight, help: round.help, ms } : round.result;
  return { ...round, showing: judgement, isDone: isRight, result, isFirstAnswer: decides && isRight };
}

/** Takes the judgement of an answer that has new marks. */
export function answered(round: Round, answer: Answer, judgement: Judgement, ms: number): Round {
  const turnedDown = areSame(judgement.kept, round.marks) ? without(answer, round.marks) : undefined;
  return { ...withJudgement(changed(round, judgement.kept), judgement, ms), turnedDown };
}

export const dismissed = (round: Round): Round => (round.isDone ? round : changed(round, round.marks));

export const restarted = (round: Round): Round => ({ ...changed(round, []), restarts: round.restarts + 1 });

/** Shows the stage after the one on show, or else the furthest so far again. A look at the last stage is a miss. */
export function helped(round: Round, ms: number): Round {
  if (round.isDone) return round;
  const last = round.drill.help.length - 1;
  const stage = Math.min(last, typeof round.showing === 'number' ? round.showing + 1 : Math.max(0, round.help - 1));
  const help = Math.max(round.help, stage + 1);
  const result = round.result ?? (stage === last ? { isRight: false, help, ms } : undefined);
  return { ...round, showing: stage, turnedDown: undefined, help, result };
}

/** Marks that were turned down are not on the board, so the first Undo after them only takes their judgement away. */
export function undone(round: Round): Round {
  const { marks, past, future } = round;
  const before = past.at(-1);
  if (round.turnedDown) return dismissed(round);
  if (!before) return round;
  return { ...changed(round, before), past: past.slice(0, -1), future: [...future, marks] };
}

export function redone(round: Round): Round {
  const { marks, past, future } = round;
  const after = future.at(-1);
  return after ? { ...changed(round, after), past: [...past, marks], future: future.slice(0, -1) } : round;
}
