// Finds the pictures for the drills of the rare nonogram techniques across lines.
import { writeFileSync } from 'node:fs';
import { chunks, range } from '../../src/core/lists';
import { openCells } from '../../src/core/nonogram/board';
import {
  pictureCode,
  pictureFrom,
  positionIn,
  scatteredPicture,
  TURNS,
  type Trial,
  type TrialPosition,
} from '../../src/core/nonogram/drills/trial-positions';
import { TRIALS } from '../../src/core/nonogram/techniques';
import { proofLines } from '../../src/core/puzzle/step';
import { seededRandom } from '../../src/core/random';
import { neverStop } from '../../src/core/time-limit';

const FILE = 'src/core/nonogram/drills/bank.ts';

/** How many pictures are looked at. Short contradictions are common, and need no bank. */
const TRIES: Partial<Record<Trial['id'], number>> = {
  'long-contradiction': 40_000,
  'either-way': 40_000,
  counting: 30_000,
  'block-cases': 12_000,
  search: 8000,
};
const KEPT = 28;

/** A person does best with a short proof on a board with few open cells. */
const effortOf = ({ board, step }: TrialPosition) => proofLines(step.frames ?? []).length + openCells(board).length / 6;

function codesFor(trial: Trial, tries: number): string[] {
  const random = seededRandom(1);
  const found = range(tries).flatMap((index) => {
    const picture = scatteredPicture(7 + (index % 2), random);
    if (!positionIn(picture, trial, neverStop)) return [];
    const code = pictureCode(picture);
    const turned = range(TURNS).flatMap((turn) => positionIn(pictureFrom(code, turn), trial, neverStop) ?? []);
    return turned.length === TURNS ? [{ code, effort: Math.max(...turned.map(effortOf)) }] : [];
  });
  const kept = found.sort((a, b) => a.effort - b.effort).slice(0, KEPT);
  console.log(`nonograms, ${trial.id}: kept ${kept.length} of ${found.length} pictures`);
  return kept.map(({ code }) => code);
}

export function writeNonogramBank(): void {
  const entries = TRIALS.flatMap((trial) => {
    const tries = TRIES[trial.id];
    if (tries === undefined) return [];
    const lines = chunks(codesFor(trial, tries), 6).map((codes) => `\n    ${codes.join(' ')}`);
    return `  ${trial.id.includes('-') ? `'${trial.id}'` : trial.id}: \`${lines.join('')}\`,\n`;
  });
  const header =
    '// Written by `npm run drills`. By technique: pictures as `pictureCode` spells them, the easiest first.';
  writeFileSync(FILE, `${header}\nexport const BANK: Partial<Record<string, string>> = {\n${entries.join('')}};\n`);
}
