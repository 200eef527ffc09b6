import type * as vscode from 'vscode';

interface RecordedEdit {
  readonly before: string;
  readonly after: string;
  readonly swap: () => void;
  isUndone: boolean;
}

/** The edits that changed the play's record too, as Restart does. VS Code undoes only the text, and the record follows. */
export class RecordedEdits {
  private readonly edits: RecordedEdit[] = [];

  constructor(private readonly document: vscode.TextDocument) {}

  /** Says whether the edit was made. `swap` changes to the other record: then, and at each undo and redo. */
  async make(edit: () => Promise<boolean>, swap: () => void): Promise<boolean> {
    const before = this.document.getText();
    if (!(await edit())) return false;
    swap();
    this.edits.push({ before, after: this.document.getText(), swap, isUndone: false });
    return true;
  }

  /** Call it after an undo or a redo, with the text that it replaced. */
  follow(from: string, isUndo: boolean): void {
    const to = this.document.getText();
    const [before, after] = isUndo ? [to, from] : [from, to];
    const edit = this.edits.findLast((one) => one.isUndone !== isUndo && one.before === before && one.after === after);
    if (!edit) return;
    edit.swap();
    edit.isUndone = isUndo;
  }
}
