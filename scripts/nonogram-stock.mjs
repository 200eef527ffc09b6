// Writes the pictures for the drills of the rare techniques across lines.
import { writeFileSync } from 'node:fs';
import { chunks, range } from '../src/core/lists.ts';
import { openCells } from '../src/core/nonogram/board.ts';
import {
  pictureCode,
  pictureFrom,
  positionIn,
  scatteredPicture,
  TURNS,
} from '../src/core/nonogram/drills/trial-positions.ts';
import { TRIALS } from '../src/core/nonogram/techniques/index.ts';
import { proofLines } from '../src/core/puzzle/step.ts';
import { seededRandom } from '../src/core/random.ts';
import { neverStop } from '../src/core/time-limit.ts';

/** How many pictures are looked at. Short contradictions are common, and need no stock. */
const TRIES = {
  'long-contradiction': 40_000,
  'either-way': 40_000,
  counting: 30_000,
  'block-cases': 12_000,
  search: 8000,
};
const KEPT = 28;

/** A person does best with a short proof on a board with few open cells. */
const effortOf = ({ board, step }) => proofLines(step.frames).length + openCells(board).length / 6;

function codesFor(trial) {
  const random = seededRandom(1);
  const found = range(TRIES[trial.id]).flatMap((index) => {
    const picture = scatteredPicture(7 + (index % 2), random);
    if (!positionIn(picture, trial, neverStop)) return [];
    const code = pictureCode(picture);
    const turned = range(TURNS).map((turn) => positionIn(pictureFrom(code, turn), trial, neverStop));
    return turned.every(Boolean) ? [{ code, effort: Math.max(...turned.map(effortOf)) }] : [];
  });
  const kept = found.sort((a, b) => a.effort - b.effort).slice(0, KEPT);
  console.log(`${trial.id}: kept ${kept.length} of ${found.length}`);
  return kept.map(({ code }) => code);
}

const entries = TRIALS.filter(({ id }) => id in TRIES).map((trial) => {
  const lines = chunks(codesFor(trial), 6).map((codes) => `\n    ${codes.join(' ')}`);
  return `  ${trial.id.includes('-') ? `'${trial.id}'` : trial.id}: \`${lines.join('')}\`,\n`;
});
writeFileSync(
  'src/core/nonogram/drills/stock.ts',
  `/** By technique: pictures as \`pictureCode\` spells them, the easiest first. scripts/nonogram-stock.mjs writes this file. */
export const STOCK: Partial<Record<string, string>> = {
${entries.join('')}};
`,
);
