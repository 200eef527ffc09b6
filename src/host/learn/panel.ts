import * as vscode from 'vscode';
import { findTopic, type TopicId } from '../../core/learn/course';
import type { MasteredTopics } from '../../protocol/page';
import { command } from '../platform/commands';
import { guarded, logFault } from '../platform/faults';
import type { Services } from '../services';
import type { Classroom } from './classroom';
import type { Learner } from './learner';
import type { connect } from './page';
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
    private readonly services: Services,
    private readonly learner: Learner,
  ) {
    const drill = async (topic?: TopicId) => {
      if (topic) await (await this.show()).openDrill(topic);
    };
    this.registrations = vscode.Disposable.from(
      command('learn.lesson', async (id) => {
        const topic = findTopic(id)?.id ?? (await pickTopic(learner, TITLE));
        if (topic) await (await this.show()).openLesson(topic);
      }),
      command('learn.drill', async (id) => drill(findTopic(id)?.id ?? (await pickTopic(learner, 'Practise')))),
      command('sudoku.practise', async (technique) => {
        const topic = typeof technique === 'string' ? findTopic(`sudoku/${technique}`) : undefined;
        return drill(topic?.id ?? (await pickTopic(learner, 'Practise a Technique')));
      }),
      command('learn.review', async () => (await this.show()).openReview()),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel) => this.takeBack(panel).catch(logFault),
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
      open: async (topic) =>
        (await this.show(('viewColumn' in panel ? panel.viewColumn : undefined) ?? true)).openLesson(topic),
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
  private async show(beside?: vscode.ViewColumn | true): Promise<Classroom> {
    const page = await import('./page');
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
    const classroom = this.adopt(
      vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, side ?? vscode.ViewColumn.Active),
      page.connect,
    );
    if (restored.length > 0) {
      void tabGroups.close(restored, true);
      void guarded(() => classroom.restore())();
    }
    return classroom;
  }

  private async takeBack(panel: vscode.WebviewPanel): Promise<void> {
    const page = await import('./page');
    if (this.open) panel.dispose();
    else void guarded(() => this.adopt(panel, page.connect).restore())();
  }

  private adopt(panel: vscode.WebviewPanel, connectPage: typeof connect): Classroom {
    const classroom = connectPage(panel, this.learner, this.services);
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
