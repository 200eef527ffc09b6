import * as vscode from 'vscode';
import { DIFFICULTIES, generatedTitle, type Difficulty, type Variant } from '../../core/puzzle/generator';
import type { Size } from '../../core/puzzle/grid';
import { emptySudoku } from '../../core/sudoku/board';
import { SIZES, usualBox } from '../../core/sudoku/geometry';
import { playableSudoku } from '../../core/sudoku/playable';
import { LEVEL_NOTES, VARIANT_LEVEL_NOTES } from '../../core/sudoku/rating/levels';
import type { Services } from '../services';
import {
  action,
  againActions,
  generate,
  isSolved,
  levelActions,
  pickAction,
  type Action,
  type Solved,
  type Started,
} from './new-puzzle';

const TITLE = 'Play Sudoku';
const USUAL: Size = { width: 9, height: 9 };

/** Asks what to play, and opens it. */
export function playSudoku(services: Services, solved?: unknown): Started {
  const choices = [
    ...levelActions(LEVEL_NOTES, async (level) =>
      start(services, level, await pickSize(await sizesOf(services, level))),
    ),
    action('Killer and Other Variants…', 'jigsaw, diagonal, thermo and more', 'extensions', () =>
      playVariant(services),
    ),
    action('Empty Grid', 'to type a puzzle in', 'edit', () => makeSudoku(services)),
  ];
  const all = isSolved(solved) ? oneMore(services, solved).then((again) => [...again, ...choices]) : choices;
  return pickAction(TITLE, 'Level', all);
}

const sizesOf = async ({ solvers }: Services, level: Difficulty) =>
  (await solvers.run((jobs) => jobs.sizesFor(level))) ?? [];

/** None where the generator makes no such puzzle. */
async function oneMore(services: Services, solved: Solved): Promise<Action[]> {
  const { width, height, level } = solved;
  const variants = solved.variant ? await services.solvers.run((jobs) => jobs.sudokuVariants()) : [];
  const variant = variants?.find(({ id }) => id === solved.variant?.toLowerCase());
  const isMade = solved.variant
    ? variant?.sizes.some(({ size, levels }) => size === width && levels.includes(level))
    : (await sizesOf(services, level)).includes(width);
  const again = () => start(services, level, { width, height }, variant);
  return isMade ? againActions(variant ?? playableSudoku, solved, again) : [];
}

async function start(services: Services, level: Difficulty, size?: Size, variant?: Variant): Started {
  return (
    size &&
    generate(services, playableSudoku, {
      request: { ...size, level, variant: variant?.id },
      stem: variant ? `${level}-${variant.id}` : level,
      title: (number) => generatedTitle(variant ?? playableSudoku, level, number),
    })
  );
}

export async function playVariant(services: Services): Started {
  // The list opens before the worker has answered, so that keys typed meanwhile do not reach a board.
  const choices = services.solvers
    .run((jobs) => jobs.sudokuVariants())
    .then((variants = []) =>
      variants.map((variant) => ({ variant, label: variant.name, description: variant.summary })),
    );
  const choice = await vscode.window.showQuickPick(choices, {
    title: 'Play a Variant',
    placeHolder: 'Variant',
    matchOnDescription: true,
  });
  if (!choice) return undefined;

  const { variant } = choice;
  const heading = `Play ${variant.name}`;
  const sizesFor = (level: Difficulty) =>
    variant.sizes.filter(({ levels }) => levels.includes(level)).map(({ size }) => size);
  const ofLevel = async (level: Difficulty) =>
    start(services, level, await pickSize(sizesFor(level), heading, (side) => `digits 1 to ${side}`), variant);
  const offered = DIFFICULTIES.filter((level) => sizesFor(level).length > 0);
  return pickAction(heading, 'Level', levelActions(VARIANT_LEVEL_NOTES, ofLevel, offered));
}

/** Opens an empty grid. */
export async function makeSudoku({ library }: Services): Started {
  const size = await pickSize(SIZES, 'Make a Sudoku');
  return size && library.start(playableSudoku, 'my-puzzle', playableSudoku.print(emptySudoku(usualBox(size.width))));
}

function boxesOf(size: number): string {
  const { rows, columns } = usualBox(size);
  return `boxes of ${rows}×${columns}`;
}

async function pickSize(sizes: readonly number[], title = TITLE, describe = boxesOf): Promise<Size | undefined> {
  const usualFirst = sizes.toSorted((a, b) => Number(b === USUAL.width) - Number(a === USUAL.width));
  const choices = usualFirst.map((size) => ({
    size: { width: size, height: size },
    label: `${size}×${size}`,
    description: describe(size),
  }));
  return (await vscode.window.showQuickPick(choices, { title, placeHolder: 'Size' }))?.size;
}
