import * as vscode from 'vscode';
import type { Side } from '../../core/puzzle/difference';
import type { PuzzleDocument } from '../documents/puzzle-document';
import { guarded } from '../platform/faults';
import { uriOfTab } from '../platform/tabs';

interface Board {
  readonly panel: vscode.WebviewPanel;
  readonly source: PuzzleDocument;
  readonly onChange: () => void;
  /** The other board of its diff, while that is on the screen. */
  partner?: Board;
}

interface Pairing {
  readonly otherSide: Side | undefined;
  dispose(): void;
}

/**
 * VS Code opens the two sides of a diff as two ordinary boards, and tells neither of the other. But a group of editors
 * shows one tab at a time, so two boards that are visible in one group, under a tab that names no file, are a diff.
 */
export class DiffPairs {
  private readonly boards = new Set<Board>();

  /** `onChange` is called when the board's other side comes, goes or is edited. */
  add(panel: vscode.WebviewPanel, source: PuzzleDocument, onChange: () => void): Pairing {
    const board: Board = { panel, source, onChange };
    const pair = guarded(() => this.pair());
    const listeners = vscode.Disposable.from(
      panel.onDidChangeViewState(pair),
      vscode.window.tabGroups.onDidChangeTabs(pair),
      source.onDidChange(() => board.partner?.onChange()),
    );
    this.boards.add(board);
    this.pair();
    return {
      get otherSide() {
        const other = board.partner?.source;
        return other && { kind: other.kind.id, puzzle: other.puzzle };
      },
      dispose: () => {
        listeners.dispose();
        this.boards.delete(board);
        this.pair();
      },
    };
  }

  private pair(): void {
    for (const board of this.boards) {
      const partner = this.partnerOf(board);
      if (partner === board.partner) continue;
      board.partner = partner;
      board.onChange();
    }
  }

  private partnerOf({ panel, source }: Board): Board | undefined {
    const tab = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn === panel.viewColumn)?.activeTab;
    // After a reload that restores a diff, its group seems to have no active tab.
    if (!panel.visible || (tab && uriOfTab(tab))) return undefined;
    // "Split Editor in Group" shows one document twice.
    return [...this.boards].find(
      (other) => other.source !== source && other.panel.visible && other.panel.viewColumn === panel.viewColumn,
    );
  }
}
