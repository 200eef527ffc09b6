import * as vscode from 'vscode';
import { command } from '../platform/commands';
import { failedTo } from '../platform/faults';
import type { Learner } from './learner';

export const registerReset = (learner: Learner): vscode.Disposable =>
  command('learn.reset', async () => {
    const detail =
      'The results and times of all your drills are deleted, and every technique is new again. This cannot be undone.';
    const answer = await vscode.window.showWarningMessage(
      'Reset your learning progress?',
      { modal: true, detail },
      'Reset',
    );
    if (answer) await learner.reset().catch(failedTo('delete the results in its storage folder'));
  });
