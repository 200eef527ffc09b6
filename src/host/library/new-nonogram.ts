import * as vscode from 'vscode';
import { BACKGROUND } from '../../core/nonogram/clue';
import { nonogramFromPicture } from '../../core/nonogram/drawing/canvas';
import { LEAST_SIDES, sizeFault } from '../../core/nonogram/generator/size';
import { playableNonogram } from '../../core/nonogram/playable';
import { generatedTitle, type Difficulty } from '../../core/puzzle/generator';
import { parseSize, type Size } from '../../core/puzzle/grid';
import { SEED_COUNT } from '../../core/random';
import { openImagePanel } from '../nonogram-image/panel';
import { newSeed } from '../platform/commands';
import type { Services } from '../services';
import { action, againActions, generate, isSolved, levelActions, pickAction, type Started } from './new-puzzle';

const MAKE = 'Make a Nonogram';
const PLAY = 'Play a Random Nonogram';
const SIDES = [15, 5, 10, 20, 25, 30];

/** Few enough digits to read out to a friend. */
const SEEDS = 1_000_000;

const LEVEL_NOTES: Record<Difficulty, string> = {
  easy: 'simple rules, one line at a time',
  medium: 'harder logic, still one line at a time',
  hard: 'short contradictions',
  expert: 'long chains of reasoning from an assumption',
  extreme: 'assumptions within assumptions, or a search',
};

/** Asks what to make, and opens it. Given an image, it starts from that. */
export async function makeNonogram(services: Services, image?: unknown): Started {
  const fromImage = (uri?: vscode.Uri) => openImagePanel(services, uri).then(() => undefined);
  if (image instanceof vscode.Uri) return fromImage(image);
  return pickAction(MAKE, 'Choose how to start', [
    action('Blank Canvas', 'to draw your own', 'edit', () => blank(services)),
    action('From an Image…', 'such as a PNG or JPEG', 'file-media', () => fromImage()),
    { label: 'or play', kind: vscode.QuickPickItemKind.Separator },
    action('Random Puzzle', 'with one solution', 'sparkle', () => playRandomNonogram(services)),
  ]);
}

async function blank({ library }: Services): Started {
  const size = await pickSize(MAKE, 1);
  if (!size) return undefined;
  const canvas = nonogramFromPicture(size.width, new Array<number>(size.width * size.height).fill(BACKGROUND));
  return library.start(playableNonogram, 'my-nonogram', playableNonogram.print(canvas));
}

export function playRandomNonogram(services: Services, solved?: unknown, seed?: number): Started {
  async function ofLevel(level: Difficulty, chosen?: Size): Started {
    const size = chosen ?? (await pickSize(PLAY, LEAST_SIDES[level]));
    // The number in the title is the seed, with which a friend can make the same puzzle.
    const number = seed ?? newSeed() % SEEDS;
    const title = () => generatedTitle(playableNonogram, level, number);
    return (
      size &&
      generate(services, playableNonogram, {
        request: { width: size.width, height: size.height, level },
        seed: number,
        stem: `${level}-${number}`,
        title,
      })
    );
  }
  async function withSeed(): Started {
    const text = await vscode.window.showInputBox({
      title: PLAY,
      prompt: "The seed is the number in a puzzle's title. With the same level and size, it gives the same puzzle.",
      validateInput: (typed) =>
        /^\s*\d+\s*$/.test(typed) && Number(typed) < SEED_COUNT
          ? undefined
          : `Type a whole number from 0 to ${SEED_COUNT - 1}.`,
    });
    return text === undefined ? undefined : playRandomNonogram(services, undefined, Number(text));
  }
  const isMade = isSolved(solved) && !sizeFault(solved, LEAST_SIDES[solved.level]);
  return pickAction(seed === undefined ? PLAY : `${PLAY}: Seed ${seed}`, 'Level', [
    ...(isMade ? againActions(playableNonogram, solved, () => ofLevel(solved.level, solved)) : []),
    ...levelActions(LEVEL_NOTES, ofLevel),
    action('Enter a Seed…', 'to make a puzzle again', 'symbol-numeric', withSeed),
  ]);
}

async function pickSize(title: string, least: number): Promise<Size | undefined> {
  const squares = SIDES.filter((side) => side >= least).map((side) => ({ label: `${side}×${side}` }));
  const choice = await vscode.window.showQuickPick([...squares, { label: 'Another Size…' }], {
    title,
    placeHolder: 'Size',
  });
  if (!choice) return undefined;
  const typed = () =>
    vscode.window.showInputBox({
      title,
      prompt: 'The width and the height, in cells.',
      placeHolder: '20x15',
      validateInput(text) {
        const size = parseSize(text);
        return size ? sizeFault(size, least) : 'Type a size such as 20x15, or one number for a square.';
      },
    });
  return parseSize(choice.label) ?? parseSize((await typed()) ?? '');
}
