import * as vscode from 'vscode';
import { Games } from './host/documents/games';
import { registerBoardEditor } from './host/editor/board-editor';
import { registerPuzzleCommands } from './host/editor/commands';
import { registerExport } from './host/export';
import { registerFifteen } from './host/fifteen';
import { registerImport } from './host/import';
import { registerLanguages } from './host/language';
import { Learner } from './host/learn/learner';
import { LearnPanel } from './host/learn/panel';
import { registerReset } from './host/learn/reset';
import { learnSection } from './host/learn/section';
import { registerLibrary } from './host/library';
import { Library } from './host/library/library';
import { continueSection, solvedSection } from './host/library/sections';
import { MarkdownPuzzles } from './host/markdown';
import { registerNonogramGame } from './host/nonogram-game';
import { closeLog } from './host/platform/faults';
import type { Services } from './host/services';
import { registerSideBar } from './host/side-bar';
import { MAKE, NEW } from './host/side-bar/starts';
import { Solvers } from './host/solvers/solvers';
import { spawn } from './host/solvers/spawn';
import { registerToday } from './host/today';
import { History } from './host/today/history';

export function activate(context: vscode.ExtensionContext): Pick<MarkdownPuzzles, 'extendMarkdownIt'> {
  const {
    subscriptions,
    extension,
    extensionUri,
    globalStorageUri: storage,
    storageUri: workspaceStorage = storage,
  } = context;
  const runsInBrowser = vscode.env.uiKind === vscode.UIKind.Web && extension.extensionKind === vscode.ExtensionKind.UI;
  const solvers = new Solvers(() => spawn(extensionUri));
  const library = new Library(storage);
  const history = new History(storage);
  const services: Services = { extensionUri, storage, workspaceStorage, runsInBrowser, solvers, library, history };
  const learner = new Learner(extensionUri, storage);
  const learn = new LearnPanel(services, learner);
  const games = new Games(services);
  const fifteen = registerFifteen(services, learn);
  const today = registerToday(services, fifteen.daily);
  const markdown = new MarkdownPuzzles(library);
  subscriptions.push(
    games,
    history,
    learn,
    learner,
    library,
    markdown,
    solvers,
    ...registerBoardEditor(services, games, learn),
    ...registerPuzzleCommands(games, learn),
    ...registerLanguages(games),
    ...registerLibrary(services, games),
    registerImport(library),
    ...registerExport(services, games),
    registerNonogramGame(services, learn),
    fifteen,
    today,
    registerReset(learner),
    registerSideBar([today, continueSection(services), NEW, learnSection(learner), MAKE, solvedSection(services)]),
    { dispose: closeLog },
  );
  games.start();
  return { extendMarkdownIt: markdown.extendMarkdownIt };
}
