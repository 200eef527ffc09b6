import * as v from 'valibot';
import * as vscode from 'vscode';
import { nonogramFromClues } from '../../core/nonogram/board';
import { boardOf, resumeGame, type Game } from '../../core/nonogram/game';
import { playableNonogram } from '../../core/nonogram/playable';
import { wholeTime } from '../../core/nonogram/progress';
import {
  fromNonogramGameSchema,
  nonogramGameCalls,
  type FromNonogramGame,
  type GameSettings,
  type NonogramGameHost,
  type ToNonogramGame,
} from '../../protocol/nonogram-game';
import type { LearnPanel } from '../learn/panel';
import { serveCalls } from '../platform/calls';
import { newSeed } from '../platform/commands';
import { showFault } from '../platform/faults';
import { showPage } from '../platform/page';
import { hintsInStages, onDidChangeSettings, setting, showsTimer, timeLimit } from '../platform/settings';
import { onDidFocusWindow } from '../platform/tabs';
import { LatestTask } from '../platform/tasks';
import type { Services } from '../services';
import type { Job } from '../solvers/solvers';
import { Levels, SolverFile } from './storage';

interface Parts extends Services {
  readonly learn: LearnPanel;
  readonly levels: Levels;
  readonly solverFile: SolverFile;
}

/** Gives the function that fills a panel. The levels and the solver's clues outlive each panel. */
export function nonogramPages(
  services: Services,
  learn: LearnPanel,
): (panel: vscode.WebviewPanel) => vscode.Disposable {
  const levels = new Levels(services.extensionUri, services.storage);
  const parts = { ...services, learn, levels, solverFile: new SolverFile(services.workspaceStorage) };
  return (panel) => connect(panel, parts);
}

const gameSettings = (): GameSettings => ({
  hearts: setting('nonogram.hearts', v.boolean(), true),
  autoCross: setting('nonogram.autoCross', v.boolean(), false),
  showProgress: setting('nonogram.showProgress', v.boolean(), false),
  hintsInStages: hintsInStages(playableNonogram),
  showTimer: showsTimer(),
});

function connect(panel: vscode.WebviewPanel, parts: Parts): vscode.Disposable {
  const { extensionUri, history, learn, levels, library, solverFile, solvers } = parts;
  const { webview } = panel;
  const post = (message: ToNonogramGame) => webview.postMessage(message);
  const postSettings = () => post({ type: 'settings', settings: gameSettings() });
  const postProgress = async () => post({ type: 'progress', progress: await levels.progress() });
  const lessons = learn.linksFor(panel);
  const search = new LatestTask();
  const work = <T>(job: Job<T>) => search.run((signal) => solvers.run(job, signal));

  const functions: NonogramGameHost = {
    async ask({ id, game, action }) {
      const { level } = await levels.withId(id);
      const subject = { kind: playableNonogram.id, puzzle: boardOf(level, resumeGame(level, game)) };
      return (await work((jobs) => jobs.perform(subject, action, newSeed(), timeLimit())))?.outcome;
    },
    async solve({ rows, columns }) {
      const keepAnswer = solverFile.awaitAnswer();
      const puzzle = nonogramFromClues(rows, columns);
      const verdict = await work((jobs) => jobs.solve({ kind: playableNonogram.id, puzzle }, timeLimit()));
      if (verdict) void keepAnswer(verdict);
      return verdict;
    },
    async needs(id) {
      const subject = { kind: playableNonogram.id, puzzle: (await levels.withId(id)).level };
      return solvers.run((jobs) => jobs.techniquesNeeded(subject, timeLimit()));
    },
    cancel: () => search.cancel(),
  };
  const serve = serveCalls(nonogramGameCalls, functions, post, (error) => showFault('finish the search', error));

  async function recordWin(id: string, game: Game): Promise<unknown> {
    const wasSolved = levels.isSolved(id);
    await levels.record(id, game);
    const { level, pack } = await levels.withId(id);
    const { hints, sawSolution, restarted } = game.help ?? {};
    if (sawSolution) return undefined;
    const { beaten } = await history.add({
      game: 'levels',
      level: pack,
      width: level.width,
      height: level.height,
      puzzle: id,
      elapsed: wholeTime(game),
      hints,
      headStart: (await wasSolved) || restarted,
    });
    return post({ type: 'best', id, beaten });
  }

  async function receive(message: FromNonogramGame): Promise<unknown> {
    switch (message.type) {
      case 'ready':
        lessons.pageIsReady();
        search.cancel();
        await postSettings();
        await post({ type: 'solver', state: await solverFile.read() });
        return post({ type: 'levels', levels: await levels.all(), progress: await levels.progress() });
      case 'played':
        return message.game.status === 'won'
          ? recordWin(message.id, message.game)
          : levels.record(message.id, message.game);
      case 'time':
        return levels.keepTime(message.id, message.elapsed);
      case 'lesson':
        return lessons.open(message.topic);
      case 'openSettings':
        return vscode.commands.executeCommand('workbench.action.openSettings', 'gridwise.nonogram');
      case 'call':
        return serve(message);
      case 'solver':
        return solverFile.keep(message.state);
      case 'openAsFile':
        return library.start(
          playableNonogram,
          'my-nonogram',
          playableNonogram.print(nonogramFromClues(message.rows, message.columns)),
        );
      case 'close':
        return panel.dispose();
    }
  }

  panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icons', 'nonogram.svg');
  return vscode.Disposable.from(
    showPage(webview, {
      extensionUri,
      name: 'nonogram-game',
      title: panel.title,
      schema: fromNonogramGameSchema,
      receive,
    }),
    onDidChangeSettings(postSettings),
    // Levels may have been won in another window meanwhile.
    onDidFocusWindow(() => panel.visible && postProgress()),
    { dispose: () => search.cancel() },
  );
}
