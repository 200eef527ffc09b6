// What the parts of the extension give to the side bar's list.
import type * as vscode from 'vscode';

export interface Row {
  /** Tells it from the rows beside it. VS Code remembers by this whether it is open. */
  readonly id: string;
  readonly label: string;
  readonly description?: string;
  readonly tooltip?: string;
  /** A codicon's name. */
  readonly icon?: string;
  /** A command's whole id, and its arguments. */
  readonly command?: readonly [id: string, ...args: unknown[]];
  /** The `viewItem` of its menus in the manifest. A command in them gets the row. */
  readonly menu?: string;
  /** The puzzle's file, if it stands for one. */
  readonly uri?: vscode.Uri;
  readonly children?: readonly Row[];
  /** Its children show until the player hides them. */
  readonly isOpen?: boolean;
}

/** One row at the top level, with all that is under it. It is asked for only while the side bar shows. */
export interface Section {
  readonly onDidChange?: vscode.Event<unknown>;
  /** Gives nothing while the section is empty. */
  row(): Row | undefined | Promise<Row | undefined>;
}
