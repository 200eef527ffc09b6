import { eventually } from './eventually';

export const WORKSPACE_SETTINGS = '.vscode/settings.json';

export const DRIVER_SETTINGS = {
  'files.exclude': { '.vscode': true },
  // The desktop would open the system's file dialogs, which no test can reach.
  'files.simpleDialog.enable': true,
  // Otherwise a file would reopen in the editor that it last had, not in its default one.
  'search.quickOpen.includeHistory': false,
  // A workspace that is not trusted then stays in Restricted Mode, without a question or a banner.
  'security.workspace.trust.startupPrompt': 'never',
  'security.workspace.trust.banner': 'never',
  'window.dialogStyle': 'custom',
  'workbench.colorTheme': 'Dark Modern',
  'workbench.editor.enablePreview': false,
  // Whatever the machine prefers.
  'workbench.reduceMotion': 'off',
  // A sticky row would cover the one that a test has scrolled to.
  'workbench.tree.enableStickyScroll': false,
  // A webview that takes the focus as it loads would close the palette.
  'workbench.quickOpen.closeOnFocusLost': false,
};

export const WEB_SETTINGS = { 'remote.extensionKind': { 'gridwise.gridwise': ['ui'] } };

/** Each theme's name in the settings, and the class that it gives the workbench. */
export const THEMES = {
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  light: { name: 'Light Modern', className: 'vs' },
  'high-contrast': { name: 'Default High Contrast', className: 'hc-black' },
  'high-contrast-light': { name: 'Default High Contrast Light', className: 'hc-light' },
};

let revision = 0;

/**
 * Writes the workspace's settings, and waits until the window has read them. VS Code gives no sign of that, so the file
 * also sets the colour of an icon that is never shown to a new value, which appears in the page as a CSS variable.
 * The user's settings would not do: code-server does not watch their file.
 */
export async function applySettings(workbench, settings) {
  const stamp = `#${(++revision).toString(16).padStart(6, '0')}`;
  const colours = { ...settings['workbench.colorCustomizations'], 'debugIcon.stepBackForeground': stamp };
  const shows = (colour) =>
    getComputedStyle(document.querySelector('.monaco-workbench'))
      .getPropertyValue('--vscode-debugIcon-stepBackForeground')
      .trim() === colour;
  // Written again if need be, since a window that has just opened is not yet watching the file.
  await eventually(async () => {
    workbench.writeFile(WORKSPACE_SETTINGS, JSON.stringify({ ...settings, 'workbench.colorCustomizations': colours }));
    await workbench.page.waitForFunction(shows, stamp, { timeout: 3_000, polling: 50 });
  });
}
