import * as v from 'valibot';
import * as vscode from 'vscode';
import { DEFAULT_STRICTNESS, type Strictness } from '../../core/puzzle/problem';
import { guarded } from './faults';

/** A setting under `gridwise.`. Users can type anything into their settings, and then get the fallback. */
export function setting<T>(name: string, schema: v.GenericSchema<unknown, T>, fallback: T, scope?: vscode.Uri): T {
  const result = v.safeParse(schema, vscode.workspace.getConfiguration('gridwise', scope).get(name));
  return result.success ? result.output : fallback;
}

/** Changes a setting where it is set now, so that a workspace's value does not hide the change. */
export function changeSetting(name: string, value: unknown): Thenable<void> {
  const configuration = vscode.workspace.getConfiguration('gridwise');
  const inWorkspace = configuration.inspect(name)?.workspaceValue !== undefined;
  return configuration.update(name, value, vscode.ConfigurationTarget[inWorkspace ? 'Workspace' : 'Global']);
}

export function onDidChangeSettings(listener: () => unknown, section = 'gridwise'): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration(
    guarded((event) => (event.affectsConfiguration(section) ? listener() : undefined)),
  );
}

export const strictnessFor = (uri: vscode.Uri): Strictness => ({
  showMistakes: setting('showMistakes', v.boolean(), DEFAULT_STRICTNESS.showMistakes, uri),
  lineErrors: setting(
    'nonogram.lineErrors',
    v.picklist(['off', 'obvious', 'exact']),
    DEFAULT_STRICTNESS.lineErrors,
    uri,
  ),
});

export const usesUniqueness = (): boolean => setting('sudoku.uniquenessTechniques', v.boolean(), true);

export const hintsInStages = (): boolean => setting('sudoku.hintsInStages', v.boolean(), true);

export const showsTimer = (): boolean => setting('showTimer', v.boolean(), true);

/** For a search that the player asked for, in milliseconds. */
export const timeLimit = (): number => 1000 * setting('timeLimit', v.pipe(v.number(), v.minValue(1)), 60);
