import * as vscode from 'vscode';

interface PanelOptions {
  readonly viewType: string;
  readonly title: string;
  /** Fills a panel that is new, or has come back after a reload. The result is disposed when the panel closes. */
  readonly connect: (panel: vscode.WebviewPanel) => vscode.Disposable | Promise<vscode.Disposable>;
}

/** An editor tab of which there is at most one, and which comes back after a reload. */
export class SinglePanel {
  current?: vscode.WebviewPanel;
  private readonly serializer: vscode.Disposable;

  constructor(private readonly options: PanelOptions) {
    this.serializer = vscode.window.registerWebviewPanelSerializer(options.viewType, {
      deserializeWebviewPanel: (panel) => this.adopt(panel),
    });
  }

  async show(): Promise<void> {
    if (this.current) this.current.reveal();
    else await this.adopt(createOnlyPanel(this.options.viewType, this.options.title));
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private async adopt(panel: vscode.WebviewPanel): Promise<void> {
    if (this.current) {
      panel.dispose();
      return;
    }
    this.current = panel;
    panel.onDidDispose(() => (this.current = undefined));
    const connection = await this.options.connect(panel);
    if (this.current === panel) panel.onDidDispose(() => void connection.dispose());
    else connection.dispose();
  }
}

/** VS Code hands a restored panel over only when it is shown, so one that is hidden would stay as a second tab. */
export function createOnlyPanel(viewType: string, title: string): vscode.WebviewPanel {
  const { tabGroups } = vscode.window;
  // A tab's view type has a prefix.
  const restored = tabGroups.all.flatMap(({ tabs }) =>
    tabs.filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType)),
  );
  if (restored.length > 0) void tabGroups.close(restored, true);
  return vscode.window.createWebviewPanel(viewType, title, vscode.ViewColumn.Active);
}
