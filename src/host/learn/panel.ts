import * as vscode from 'vscode';
import { findTopic, type TopicId } from '../../core/learn/course';
import { fromLearnSchema, type FromLearn, type LearnState, type ToLearn } from '../../protocol/learn';
import type { MasteredTopics } from '../../protocol/page';
import { command } from '../platform/commands';
import { guarded } from '../platform/faults';
import { showPage } from '../platform/page';
import { onDidChangeSettings, showsTimer } from '../platform/settings';
import { batched, Queue } from '../platform/tasks';
import type { Solvers } from '../solvers/solvers';
import { Classroom } from './classroom';
import type { Learner } from './learner';
import { placeFile } from './place';
import { pickTopic } from './topic-picker';

const VIEW_TYPE = 'gridwise.learn';
const TITLE = 'Learn';

export interface LessonLinks {
  /** Tells the page what is mastered, as each later change will too. */
  readonly pageIsReady: () => void;
  /** Opens a lesson, and leaves the page in view. */
  readonly open: (topic: TopicId) => Promise<void>;
}

/** The panel with lessons, drills and reviews. There is at most one, and it comes back after a reload. */
export class LearnPanel implements vscode.Disposable {
  private open?: { readonly panel: vscode.WebviewPanel; readonly classroom: Classroom };
  private readonly registrations: vscode.Disposable;

  constructor(
    private readonly learner: Learner,
    private readonly solvers: Solvers,
    private readonly context: vscode.ExtensionContext,
  ) {
    const drill = async (topic?: TopicId) => {
      if (topic) await this.show().openDrill(topic);
    };
    this.registrations = vscode.Disposable.from(
      command('learn.lesson', async (id) => {
        const topic = findTopic(id)?.id ?? (await pickTopic(learner, TITLE));
        if (topic) await this.show().openLesson(topic);
      }),
      command('learn.drill', async (id) => drill(findTopic(id)?.id ?? (await pickTopic(learner, 'Practise')))),
      command('sudoku.practise', async (technique) => {
        const topic = typeof technique === 'string' ? findTopic(`sudoku/${technique}`) : undefined;
        return drill(topic?.id ?? (await pickTopic(learner, 'Practise a Technique')));
      }),
      command('learn.review', () => this.show().openReview()),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel) => Promise.resolve(panel).then((restored) => this.takeBack(restored)),
      }),
    );
  }

  /** What a command for puzzles does in the drill that is the active editor. Nothing, if it is not for a drill. */
  runInDrill(name: string): Promise<void> | undefined {
    const type = name === 'hint' ? 'help' : name === 'restart' ? name : undefined;
    return type && this.drill?.act({ type });
  }

  /** Serves a panel whose hints lead to lessons, until it is closed. */
  linksFor(panel: vscode.WebviewPanel | vscode.WebviewView): LessonLinks {
    let isOpen = true;
    const tellMastery = guarded(async () => {
      const topics = await this.learner.mastered();
      if (isOpen) await panel.webview.postMessage({ type: 'mastered', topics } satisfies MasteredTopics);
    });
    const listener = this.learner.onDidChange(tellMastery);
    panel.onDidDispose(() => {
      isOpen = false;
      listener.dispose();
    });
    return {
      pageIsReady: () => void tellMastery(),
      open: (topic) => this.show(('viewColumn' in panel ? panel.viewColumn : undefined) ?? true).openLesson(topic),
    };
  }

  dispose(): void {
    this.registrations.dispose();
    this.open?.classroom.dispose();
  }

  /** The classroom, while a drill is the active editor. */
  private get drill(): Classroom | undefined {
    return this.open?.panel.active && this.open.classroom.showsDrill ? this.open.classroom : undefined;
  }

  /** `beside` is the column of a puzzle that is to stay in view, or `true` for the active one. */
  private show(beside?: vscode.ViewColumn | true): Classroom {
    const { tabGroups } = vscode.window;
    const puzzleColumn = beside === true ? tabGroups.activeTabGroup.viewColumn : beside;
    const side = puzzleColumn && columnAfter(puzzleColumn);
    if (this.open) {
      const { panel, classroom } = this.open;
      const own = columnOf(panel);
      panel.reveal(own === puzzleColumn && !panel.visible ? side : own);
      return classroom;
    }
    // VS Code hands a restored panel over only when it is shown. The new one takes its place, and its drill.
    const restored = tabsOfLearn();
    const classroom = this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, side ?? vscode.ViewColumn.Active));
    if (restored.length > 0) {
      void tabGroups.close(restored, true);
      void guarded(() => classroom.restore())();
    }
    return classroom;
  }

  private takeBack(panel: vscode.WebviewPanel): void {
    if (this.open) panel.dispose();
    else void guarded(() => this.adopt(panel).restore())();
  }

  private adopt(panel: vscode.WebviewPanel): Classroom {
    const classroom = new Classroom(this.learner, this.solvers, placeFile(this.context));
    this.open = { panel, classroom };
    let isDrill = false;
    const updateContext = () => {
      const next = this.drill !== undefined;
      if (next !== isDrill) void vscode.commands.executeCommand('setContext', 'gridwise.isDrill', (isDrill = next));
    };
    const listeners = vscode.Disposable.from(
      classroom.onDidChange(updateContext),
      panel.onDidChangeViewState(updateContext),
    );
    panel.onDidDispose(() => {
      this.open = undefined;
      listeners.dispose();
      updateContext();
    });
    connect(panel, classroom, this.learner, this.context.extensionUri);
    return classroom;
  }
}

/** `Beside` is taken from the active editor, which VS Code changes only after a page has acted on a click. */
function columnAfter(column: vscode.ViewColumn): vscode.ViewColumn {
  const { Two, Three, Four, Beside } = vscode.ViewColumn;
  return [Two, Three, Four].find((other) => other > column) ?? Beside;
}

const tabsOfLearn = (): vscode.Tab[] =>
  vscode.window.tabGroups.all.flatMap(({ tabs }) =>
    tabs.filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE)),
  );

/** A hidden panel's own `viewColumn` is not kept up to date. */
const columnOf = (panel: vscode.WebviewPanel): vscode.ViewColumn | undefined =>
  tabsOfLearn().at(0)?.group.viewColumn ?? panel.viewColumn;

/** Keeps the page in step with the classroom until the panel is closed. */
function connect(panel: vscode.WebviewPanel, classroom: Classroom, learner: Learner, extensionUri: vscode.Uri): void {
  const { webview } = panel;
  const sending = new Queue();
  let settled = 0;
  let isOpen = true;

  async function send(): Promise<void> {
    const wasBusy = classroom.isBusy;
    const screen = isOpen && panel.visible ? await classroom.screen() : undefined;
    if (!screen || !isOpen) return;
    const state: LearnState = { screen, settled, busy: wasBusy || classroom.isBusy, showTimer: showsTimer() };
    await webview.postMessage({ type: 'state', state } satisfies ToLearn);
  }
  const sendSoon = batched(() => void guarded(() => sending.add(send))());

  async function receive(message: FromLearn): Promise<unknown> {
    classroom.setInView(panel.visible);
    switch (message.type) {
      case 'ready':
        settled = 0;
        sendSoon();
        return undefined;
      case 'lesson':
        return classroom.openLesson(message.topic);
      case 'drill':
        return classroom.openDrill(message.topic);
      case 'practise':
        return classroom.practise();
      case 'retry':
        return classroom.retry();
      case 'next':
        return classroom.next(message.round);
      case 'goOn':
        return classroom.goOn(message.round);
      case 'give':
        return classroom.act(message, message.round).finally(() => {
          settled = message.serial;
          sendSoon();
        });
      case 'erase':
        return classroom.act(message, message.round);
      case 'close':
        return panel.dispose();
      default:
        return classroom.act({ type: message.type }, message.round);
    }
  }

  panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icons', 'learn.svg');
  const listeners = vscode.Disposable.from(
    classroom,
    showPage(webview, { extensionUri, name: 'learn', title: TITLE, schema: fromLearnSchema, receive }),
    classroom.onDidChange(sendSoon),
    learner.onDidChange(sendSoon),
    onDidChangeSettings(sendSoon),
    // A hidden page is destroyed, and the time goes on when its successor speaks.
    panel.onDidChangeViewState(() => {
      if (panel.visible) sendSoon();
      else classroom.setInView(false);
    }),
  );
  panel.onDidDispose(() => {
    isOpen = false;
    listeners.dispose();
  });
}
