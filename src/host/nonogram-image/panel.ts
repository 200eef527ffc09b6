import * as v from 'valibot';
import * as vscode from 'vscode';
import { fileStemOf } from '../../core/exchange/file-names';
import type { Nonogram } from '../../core/nonogram/board';
import { nonogramFromPicture, type Artwork } from '../../core/nonogram/drawing/canvas';
import { playableNonogram } from '../../core/nonogram/playable';
import { counted } from '../../core/text/wording';
import {
  chosenSchema,
  fromNonogramImageSchema,
  nonogramImageCalls,
  type ChosenImage,
  type FromNonogramImage,
  type ImageChoice,
  type NonogramImageHost,
  type ToNonogramImage,
} from '../../protocol/nonogram-image';
import { serveCalls } from '../platform/calls';
import { showFault } from '../platform/faults';
import { askForImage, readImage } from '../platform/images';
import { showPage } from '../platform/page';
import { timeLimit } from '../platform/settings';
import { LatestTask } from '../platform/tasks';
import type { Services } from '../services';

const VIEW_TYPE = 'gridwise.nonogramImage';
const TITLE = 'Nonogram from Image';

/** The quick check is never cancelled, which would end its worker. The long one may be. */
const QUICK_CHECK_MS = 150;
const LONG_CHECK_MS = 5000;

/** Opens the panel that turns an image into a puzzle, on this file or on one that it asks for. */
export async function openImagePanel(services: Services, given?: vscode.Uri): Promise<void> {
  const image = await chooseImage(given);
  if (image) connect(vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, vscode.ViewColumn.Active), services, image);
}

/** Brings the panels back after a reload. Their pages keep the settings, and the images are read again. */
export function restoreImagePanels(services: Services): vscode.Disposable {
  return vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
    async deserializeWebviewPanel(panel, state: unknown) {
      if (!v.is(v.object({ chosen: chosenSchema }), state)) {
        panel.dispose();
        return;
      }
      const { image, previous } = state.chosen;
      const closed = new AbortController();
      panel.onDidDispose(() => closed.abort());
      const images = await Promise.all([readChoice(image), previous && readChoice(previous)]);
      if (!closed.signal.aborted) connect(panel, services, ...images);
    },
  });
}

async function chooseImage(given?: vscode.Uri): Promise<ChosenImage | undefined> {
  const uri = given ?? (await askForImage(TITLE));
  return uri && readChoice({ serial: Date.now(), uri: uri.toString() });
}

const readChoice = async ({ serial, uri }: ImageChoice): Promise<ChosenImage> => ({
  serial,
  uri,
  file: await readImage(vscode.Uri.parse(uri)),
});

const choiceOf = ({ serial, uri }: ChosenImage): ImageChoice => ({ serial, uri });

const puzzleOf = ({ width, values, inks, picture }: Artwork): Nonogram => ({
  ...nonogramFromPicture(width, values, inks),
  picture,
});

function connect(panel: vscode.WebviewPanel, services: Services, first: ChosenImage, earlier?: ChosenImage): void {
  const { library, solvers, extensionUri } = services;
  let [image, previous] = [first, earlier];
  const { webview } = panel;
  const post = (message: ToNonogramImage) => webview.postMessage(message);
  const [checking, creating] = [new LatestTask(), new LatestTask()];

  const postImage = () =>
    post({
      type: 'image',
      image,
      previous: typeof previous?.file === 'object' ? previous.file.name : undefined,
      chosen: { version: 1, image: choiceOf(image), previous: previous && choiceOf(previous) },
    });

  async function create(
    { tracing, title, makesUnique }: Parameters<NonogramImageHost['create']>[0],
    signal: AbortSignal,
  ) {
    const drawn = { ...puzzleOf(tracing), title: title.trim() || undefined };
    const limit = timeLimit();
    const made = makesUnique ? await solvers.run((jobs) => jobs.makeNonogramUnique(drawn, limit), signal) : undefined;
    if (signal.aborted) return undefined;
    if (makesUnique && !made) {
      return `No way to make it unique was found in ${counted(limit / 1000, 'second')}. Try a smaller size, or create it as it is.`;
    }
    const stem = fileStemOf(title) || 'my-nonogram';
    const uri = await library.start(playableNonogram, stem, playableNonogram.print(made?.puzzle ?? drawn));
    panel.dispose();
    await vscode.commands.executeCommand('gridwise.nonogram.draw', uri);
    if (made?.changes) {
      void vscode.window.showInformationMessage(`Changed ${counted(made.changes, 'cell')} to make the puzzle unique.`);
    }
    return undefined;
  }

  const functions: NonogramImageHost = {
    check: (tracing) =>
      checking.run(async (signal) => {
        const puzzle = puzzleOf(tracing);
        const quick = await solvers.quickCheck((jobs) => jobs.checkPicture(puzzle, QUICK_CHECK_MS), signal);
        if (!quick || quick.status === 'multiple' || quick.level || signal.aborted) return quick;
        return solvers.run((jobs) => jobs.checkPicture(puzzle, LONG_CHECK_MS), signal);
      }),
    create: (request) => creating.run((signal) => create(request, signal)),
    cancel: () => creating.cancel(),
  };
  const serve = serveCalls(nonogramImageCalls, functions, post, (error) => showFault('do that', error));

  async function receive(message: FromNonogramImage): Promise<unknown> {
    switch (message.type) {
      case 'ready':
        return postImage();
      case 'choose':
      case 'back': {
        const next = message.type === 'back' ? previous : await chooseImage();
        if (!next) return undefined;
        if (message.isUsable) previous = image;
        else if (next === previous) previous = undefined;
        image = next;
        return postImage();
      }
      case 'call':
        return serve(message);
    }
  }

  panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icons', 'nonogram.svg');
  const page = { extensionUri, name: 'nonogram-image', title: TITLE, schema: fromNonogramImageSchema, receive };
  const listener = showPage(webview, page);
  panel.onDidDispose(() => {
    for (const task of [checking, creating]) task.cancel();
    listener.dispose();
  });
}
