import * as vscode from 'vscode';
import { fromLearnSchema, type FromLearn, type LearnState, type ToLearn } from '../../protocol/learn';
import { guarded } from '../platform/faults';
import { showPage } from '../platform/page';
import { onDidChangeSettings, showsTimer } from '../platform/settings';
import { batched, Queue } from '../platform/tasks';
import type { Services } from '../services';
import { Classroom } from './classroom';
import type { Learner } from './learner';
import { placeFile } from './place';

/** Gives the panel a classroom, and keeps its page in step with that until the panel is closed. */
export function connect(panel: vscode.WebviewPanel, learner: Learner, services: Services): Classroom {
  const { extensionUri, solvers, workspaceStorage } = services;
  const classroom = new Classroom(learner, solvers, placeFile(workspaceStorage));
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
    showPage(webview, { extensionUri, name: 'learn', title: panel.title, schema: fromLearnSchema, receive }),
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
  return classroom;
}
