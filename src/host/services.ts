import type * as vscode from 'vscode';
import type { Library } from './library/library';
import type { Solvers } from './solvers/solvers';
import type { History } from './today/history';

/** What the parts of the extension share. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  /** The folder that all windows share. */
  readonly storage: vscode.Uri;
  /** The folder for what each window comes back to. It is `storage` while no workspace is open. */
  readonly workspaceStorage: vscode.Uri;
  /** This is the web extension host, and not one on a computer or a server. */
  readonly runsInBrowser: boolean;
  readonly solvers: Solvers;
  readonly library: Library;
  readonly history: History;
}
