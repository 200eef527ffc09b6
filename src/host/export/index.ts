import type * as vscode from 'vscode';
import type { Games } from '../documents/games';
import { command } from '../platform/commands';
import type { Services } from '../services';

export const registerExport = (services: Services, games: Games): vscode.Disposable[] =>
  (['export', 'copyAs', 'newBooklet'] as const).map((name) =>
    command(name, async (...args) => (await import('./commands')).exportCommands(services, games)[name](...args)),
  );
