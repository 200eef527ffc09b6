import * as vscode from 'vscode';
import type { LearnPanel } from '../learn/panel';
import { command } from '../platform/commands';
import { SinglePanel } from '../platform/panel';
import type { Services } from '../services';
import type { nonogramPages } from './page';

/** The panel with the levels and the clue solver. */
export function registerNonogramGame(services: Services, learn: LearnPanel): vscode.Disposable {
  let connect: ReturnType<typeof nonogramPages> | undefined;
  const panel = new SinglePanel({
    viewType: 'gridwise.nonogramGame',
    title: 'Nonograms',
    async connect(opened) {
      const page = await import('./page');
      return (connect ??= page.nonogramPages(services, learn))(opened);
    },
  });
  return vscode.Disposable.from(
    panel,
    command('playNonograms', () => panel.show()),
  );
}
