import * as vscode from 'vscode';
import { PLAYABLES } from '../../core/playables';
import { capitalised } from '../../core/text/wording';
import type { Games } from '../documents/games';
import { restoreImagePanels } from '../nonogram-image/panel';
import { command } from '../platform/commands';
import { baseName } from '../platform/files';
import type { Services } from '../services';
import { backUpDuringSaves, moveOnSaveAs, saveAsPlayed } from './autosave';
import type { Started } from './new-puzzle';
import { bundledPuzzles, stemOf, type Listed } from './puzzle-files';
import { deletePuzzles } from './sections';

/** The ways to start a puzzle and to come back to it. */
export function registerLibrary(services: Services, games: Games): vscode.Disposable[] {
  const { library } = services;
  const [sudoku, nonogram] = [() => import('./new-sudoku'), () => import('./new-nonogram')];
  return [
    command('sudoku.make', async () => (await sudoku()).makeSudoku(services)),
    command('sudoku.playVariant', async () => (await sudoku()).playVariant(services)),
    command('newSudoku', async (solved) => (await sudoku()).playSudoku(services, solved)),
    command('newNonogram', async (image) => (await nonogram()).makeNonogram(services, image)),
    command('nonogram.playRandom', async (solved) => (await nonogram()).playRandomNonogram(services, solved)),
    restoreImagePanels(services),
    command('deletePuzzle', (clicked, selected) => deletePuzzles(services, clicked, selected)),
    command('openSample', (name) => openSample(services, name)),
    command('playCopy', async (uri) => {
      const source = (await games.target(uri))?.source;
      return source && library.start(source.kind, 'my-puzzle', source.document.getText());
    }),
    saveAsPlayed(library, games),
    ...backUpDuringSaves(library),
    ...moveOnSaveAs(library, games),
  ];
}

type Choice = vscode.QuickPickItem & { readonly sample?: Listed };

/** Opens a copy of a sample: the one with this file name, or the one that the user picks. */
async function openSample({ library, extensionUri }: Services, name: unknown): Started {
  const samples = await bundledPuzzles(extensionUri, 'samples');
  const sample = samples.find(({ uri }) => baseName(uri) === name) ?? (await pick(samples));
  return sample && library.start(sample.kind, stemOf(sample.uri), sample.text);
}

async function pick(samples: readonly Listed[]): Promise<Listed | undefined> {
  const choices = PLAYABLES.flatMap((kind): Choice[] => [
    { label: capitalised(kind.name), kind: vscode.QuickPickItemKind.Separator },
    ...samples.filter((sample) => sample.kind === kind).map(choiceOf),
  ]);
  const options = {
    title: 'Open Sample',
    placeHolder: 'Choose a puzzle. You play a copy of it.',
    matchOnDescription: true,
  };
  return (await vscode.window.showQuickPick(choices, options))?.sample;
}

function choiceOf(sample: Listed): Choice {
  const { kind, puzzle, text, uri } = sample;
  const comment = /^# (.*)/.exec(text)?.[1];
  const size = puzzle && `${puzzle.width}×${puzzle.height}`;
  return {
    sample,
    label: puzzle?.title ?? baseName(uri),
    description: [size, puzzle && kind.variantOf?.(puzzle), comment].filter(Boolean).join(' · '),
  };
}
