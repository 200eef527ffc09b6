import { writeSettings } from '../../../scripts/lib/profile.mjs';
import { eventually } from './eventually';

export const DRIVER_SETTINGS = {
  // Otherwise a file would reopen in the editor that it last had, not in its default one.
  'search.quickOpen.includeHistory': false,
  'window.dialogStyle': 'custom',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.editor.enablePreview': false,
  // A webview that takes the focus as it loads would close the palette.
  'workbench.quickOpen.closeOnFocusLost': false,
};

export const WEB_SETTINGS = { 'remote.extensionKind': { 'gridwise.gridwise': ['ui'] } };

/** Each theme's name in the settings, and the class that it gives the workbench. */
export const THEMES = {
  dark: { name: 'Default Dark Modern', className: 'vs-dark' },
  light: { name: 'Default Light Modern', className: 'vs' },
  'high-contrast': { name: 'Default High Contrast', className: 'hc-black' },
  'high-contrast-light': { name: 'Default High Contrast Light', className: 'hc-light' },
};

let revision = 0;

/**
 * Writes the user's settings, and waits until the window has read them. VS Code gives no sign of that, so the file
 * also sets the colour of an icon that is never shown to a new value, which appears in the page as a CSS variable.
 */
export async function applySettings(page, profile, settings) {
  const stamp = `#${(++revision).toString(16).padStart(6, '0')}`;
  const colours = { ...settings['workbench.colorCustomizations'], 'debugIcon.stepBackForeground': stamp };
  const shows = (colour) =>
    getComputedStyle(document.querySelector('.monaco-workbench'))
      .getPropertyValue('--vscode-debugIcon-stepBackForeground')
      .trim() === colour;
  // Written again if need be, since a window that has just opened is not yet watching the file.
  await eventually(async () => {
    writeSettings(profile, { ...settings, 'workbench.colorCustomizations': colours });
    await page.waitForFunction(shows, stamp, { timeout: 3_000, polling: 50 });
  });
}
