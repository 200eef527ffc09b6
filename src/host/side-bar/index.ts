// The side bar's list. Its sections are one tree, since each view of its own would take room from Fifteen's board.
import * as vscode from 'vscode';
import { logFault } from '../platform/faults';
import type { Row, Section } from './rows';

/** Shows the sections in this order. Each is asked again only after it has changed. */
export function registerSideBar(sections: readonly Section[]): vscode.Disposable {
  const changed = new vscode.EventEmitter<undefined>();
  const known = new Map<Section, Promise<Row | undefined>>();
  const paths = new WeakMap<Row, string>();

  function rowOf(section: Section): Promise<Row | undefined> {
    const row = known.get(section) ?? Promise.resolve(section).then(() => section.row());
    known.set(section, row);
    return row.catch(logFault);
  }

  const treeDataProvider: vscode.TreeDataProvider<Row> = {
    onDidChangeTreeData: changed.event,
    getTreeItem: (row) => itemOf(row, paths.get(row)),
    async getChildren(parent) {
      const rows = (parent?.children ?? (await Promise.all(sections.map(rowOf)))).filter((row) => row !== undefined);
      for (const row of rows) paths.set(row, parent ? `${paths.get(parent)}/${row.id}` : row.id);
      return rows;
    },
  };
  return vscode.Disposable.from(
    vscode.window.createTreeView('gridwise.play', { treeDataProvider, canSelectMany: true }),
    ...sections.flatMap(
      (section) => section.onDidChange?.(() => known.delete(section) && changed.fire(undefined)) ?? [],
    ),
    changed,
  );
}

function itemOf(row: Row, id: string | undefined): vscode.TreeItem {
  const { label, description, icon, children, isOpen } = row;
  const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
  const [command, ...args] = row.command ?? [];
  const whole = description ? `${label}, ${description}` : label;
  return Object.assign(new vscode.TreeItem(label), {
    id,
    description,
    tooltip: row.tooltip ?? whole,
    accessibilityInformation: { label: whole },
    iconPath: icon && new vscode.ThemeIcon(icon),
    contextValue: row.menu,
    collapsibleState: children ? (isOpen ? Expanded : Collapsed) : None,
    command: command === undefined ? undefined : { title: label, command, arguments: args },
  });
}
