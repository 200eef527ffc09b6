// The nonogram of a day: a drawing that is put together from parts, to be solved in black and white and revealed in colour.
import { seededRandom, shuffled } from '../../random';
import { neverStop } from '../../time-limit';
import { nonogramFromGoal, type Sketch } from '../board';
import { BACKGROUND, FILLED } from '../clue';
import { makeSolvable, withChanges } from '../fixes/sketch';
import { SUBJECTS, type Subject } from './subjects';

const SIDE = 15;

/** The drawings of each band, and the ways to put a subject's three bands together. */
const CHOICES = 3;
const COMBINATIONS = CHOICES ** 3;

const COLOURS = {
  g: '#3f9d4f',
  k: '#33384a',
  n: '#96603a',
  o: '#f58a2e',
  p: '#f2b999',
  r: '#d7303f',
  s: '#8a94a8',
  u: '#4aa8e0',
  w: '#fffdf8',
  y: '#f9cf4a',
};

/** The letters `a` and `b` take two of these. */
const PAINTS = ['#e5484d', '#e9772b', '#1f9e95', '#4577dd', '#9a5fd0', '#e065a3'];

/** The picture's rows. All three bands differ from one combination to the next. */
function drawing({ bands }: Subject, combination: number): string[] {
  return bands.flatMap((band, index) => {
    const choice = (combination + (index > 0 ? Math.floor(combination / CHOICES ** index) : 0)) % CHOICES;
    const rows = band.split('\n').map((line) => line.trim().split(/ +/)[choice]);
    return rows.map((row) => (row.length < SIDE ? row + mirrored(row).slice(1) : row));
  });
}

const mirrored = (row: string) => row.split('').reverse().join('');

/** After this many days the drawings come again. */
const CYCLE = 2 * COMBINATIONS * SUBJECTS.length;

/** For the number of any day. Line logic solves it, and `subject` says what it shows. */
export function dailyNonogram(day: number): { puzzle: Sketch; subject: string } {
  const turn = ((day % CYCLE) + CYCLE) % CYCLE;
  const subject = SUBJECTS[turn % SUBJECTS.length];
  const round = Math.floor(turn / SUBJECTS.length);
  const rows = drawing(subject, round % COMBINATIONS);
  const letters = (round % 2 === 0 ? rows : rows.map(mirrored)).join('').split('');

  const random = seededRandom(day);
  const [a, b] = shuffled(PAINTS, random);
  const colours: Partial<Record<string, string>> = { ...COLOURS, a, b };
  const picture = letters.map((letter) => colours[letter.toLowerCase()] ?? subject.background);
  const goal = letters.map((letter) => (/[a-z]/.test(letter) ? FILLED : BACKGROUND));

  // Some parts together leave a few cells open to doubt.
  const sketch = nonogramFromGoal(SIDE, goal);
  let changes;
  while (!changes) changes = makeSolvable(sketch, { allows: () => true }, random, neverStop);
  return { puzzle: { ...withChanges(sketch, changes), picture }, subject: subject.name };
}
