import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { atExit } from '../../../scripts/lib/processes.mjs';
import { createProfile, removeProfile } from '../../../scripts/lib/profile.mjs';
import { launch } from './application';
import { eventually, PATIENCE_MS } from './eventually';
import { makePortable } from './keyboard';
import * as quickInput from './quick-input';
import { applySettings, DRIVER_SETTINGS, THEMES, WEB_SETTINGS, WORKSPACE_SETTINGS } from './settings';
import { editorWebview, sideBarWebview } from './webviews';

export const openWorkbenches = new Set();

let shared;

function write(profile, name, text) {
  const file = path.join(profile.workspace, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/**
 * A window of a real VS Code, with gridwise.vsix installed in a scratch profile. Actions wait until they can be done.
 * Readings (`isDirty`, `problems`, `editorText`, …) tell what is shown now, so assert on them inside `eventually`.
 */
export class Workbench {
  /** Playwright's page. */
  page;
  /** What the windows on one profile share: `{ application, profile, changedSettings }`. */
  #instance;
  #hasOpenedBoard = false;

  /** `files` maps names in the workspace to their texts. With `web`, the extension runs in the web extension host. */
  static async start({ settings = {}, files = {}, web = false, trusted = true } = {}) {
    const profile = createProfile({ ...DRIVER_SETTINGS, ...(web && WEB_SETTINGS), ...settings });
    for (const [name, text] of Object.entries({ [WORKSPACE_SETTINGS]: '{}', ...files })) write(profile, name, text);
    atExit(() => removeProfile(profile));
    const application = await launch(profile, !trusted);
    return new Workbench(application.page, { application, profile, changedSettings: {} }).#setUp();
  }

  /**
   * One window for all the suites that need nothing special, since a start costs as much as ten tests. Each finds it
   * without settings, stored progress or an open view. It is in Restricted Mode, where Gridwise has to work as anywhere.
   */
  static async shared() {
    if (shared) await (await shared).#reset();
    return (shared ??= Workbench.start({ trusted: false }));
  }

  constructor(page, instance) {
    this.page = page;
    this.#instance = instance;
    page.setDefaultTimeout(PATIENCE_MS);
    makePortable(page.keyboard);
    // The browser asks before leaving a page whose unsaved changes are not yet backed up. Staying keeps them.
    page.on('dialog', (dialog) => dialog.dismiss());
    openWorkbenches.add(this);
    page.on('close', () => openWorkbenches.delete(this));
  }

  /** Opens a second window, with no editors, on the same profile and folder. */
  async newWindow() {
    const window = await new Workbench(await this.#instance.application.openWindow(this), this.#instance).#setUp();
    // It restores the editors that VS Code last stored, which may have been closed since.
    await window.closeAll();
    return window;
  }

  /** Closes this window. Closing the first one stops VS Code. */
  async stop() {
    const { application } = this.#instance;
    await (this.page === application.page ? application.stop() : this.page.close());
  }

  /** Reloads the window, keeping unsaved changes. Frames taken before it are no longer valid. */
  async reload() {
    await eventually(async () => {
      const command = await this.#findCommand('Developer: Reload Window');
      const reloading = this.page.waitForEvent('request', {
        predicate: (request) => request.isNavigationRequest() && request.frame() === this.page.mainFrame(),
        timeout: 5_000,
      });
      const old = await this.page.evaluateHandle('document');
      await Promise.all([reloading, command.click()]);
      await eventually(() => assert.rejects(old.evaluate(() => true)));
    });
    this.#hasOpenedBoard = false;
    await this.#ready();
  }

  pathOf(name) {
    return path.join(this.#instance.profile.workspace, name);
  }

  /** A path in the extension's global storage. */
  storagePath(...names) {
    return path.join(path.dirname(this.#instance.profile.settings), 'globalStorage', 'gridwise.gridwise', ...names);
  }

  writeFile(name, text) {
    write(this.#instance.profile, name, text);
  }

  readFile(name) {
    return readFileSync(this.pathOf(name), 'utf8');
  }

  /** Opens a file of the workspace in its default editor. */
  async open(name) {
    const label = path.basename(name);
    const editor = this.page.locator('.editor-group-container.active .editor-instance:visible');
    await eventually(async () => {
      await quickInput.choose(await quickInput.search(this.page, this.pathOf(name), label));
      await eventually(async () => assert.equal(await this.activeTab(), label));
      if (this.#hasOpenedBoard || !/\.(sudoku|nono)$/.test(name)) return;
      // In a window's first seconds VS Code may not know of the boards yet, and gives no sign of when it does.
      await editor.locator('[aria-flowto], .view-lines').first().waitFor({ state: 'attached' });
      this.#hasOpenedBoard = (await editor.locator('[aria-flowto]').count()) > 0;
      if (!this.#hasOpenedBoard) await this.command('View: Close Editor');
      assert.ok(this.#hasOpenedBoard, `${name} opened as text.`);
    });
  }

  /** Runs a command by its whole title in the palette, such as "Gridwise: Solve". It does not wait for the result. */
  async command(title) {
    await quickInput.choose(await this.#findCommand(title));
  }

  /** Chooses the entry of a quick pick that has this whole label, or matches this pattern. */
  async pick(label) {
    await quickInput.choose(await quickInput.filter(this.page, label));
  }

  /** Answers an input box. */
  async answer(text) {
    await quickInput.answer(this.page, text);
  }

  /** Puts a text on the clipboard and presses the keys that paste it. */
  async paste(text) {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
    await this.page.keyboard.press('ControlOrMeta+v');
  }

  /** Answers the file dialog that has this title with a file at the top of the workspace. */
  async chooseFile(title, name) {
    await quickInput.chooseFile(this.page, title, this.pathOf(name), path.dirname(WORKSPACE_SETTINGS));
  }

  /** Closes every editor, discarding changes, and the panel and notifications too. */
  async closeAll() {
    await quickInput.dismiss(this.page);
    const isEmpty = (await this.tabs()).length === 0 && (await this.#groups().count()) === 1;
    // A key would be quicker, and could overtake a board's last move, whose edit then opens the file again.
    if (!isEmpty) await this.command('View: Close All Editor Groups');
    const discard = this.page.locator('.monaco-dialog-box').getByRole('button', { name: /Don.t Save/ });
    await eventually(async () => {
      if (await discard.isVisible()) await discard.click({ timeout: 3_000 });
      assert.deepEqual(await this.tabs(), []);
    });
    if (await this.page.locator('.part.panel').isVisible()) await this.command('View: Toggle Panel Visibility');
    if ((await this.notifications()).length > 0) await this.command('Notifications: Clear All Notifications');
  }

  /** Playwright's frame for the webview in an editor. `group` counts editor groups from 0, left to right. */
  webview(group) {
    return editorWebview(this.page, this.#groups(group));
  }

  /** Playwright's frame for the webview view that the side bar shows. */
  sideBarView() {
    return sideBarWebview(this.page);
  }

  tabs() {
    return this.#groups().locator('.tab .label-name').allTextContents();
  }

  async activeTab() {
    return (await this.#activeTab().locator('.label-name').allTextContents())[0];
  }

  /** Whether the active editor has unsaved changes. */
  async isDirty() {
    return /\bdirty\b/.test(await this.#activeTab().getAttribute('class'));
  }

  /** The lines in view in a text editor: the one in `group`, or else the first. */
  editorText(group) {
    const editor = this.#groups(group).locator('.editor-instance .view-lines:visible').first();
    return editor.evaluate((lines) =>
      [...lines.children]
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((line) => line.textContent.replaceAll('\u00a0', ' '))
        .join('\n'),
    );
  }

  /** The messages in view in Problems. If that view is closed, this opens it, which takes the focus. */
  async problems() {
    const view = this.page.locator('.markers-panel');
    if (!(await view.isVisible())) await this.command('View: Focus Problems (Errors, Warnings, Infos)');
    await view.waitFor();
    return view
      .locator('.monaco-list-row:has(.marker-icon):visible')
      .evaluateAll((rows) =>
        rows
          .sort((a, b) => a.dataset.index - b.dataset.index)
          .map((row) => row.querySelector('.marker-message').textContent),
      );
  }

  notifications() {
    return this.page.locator('.notification-list-item-message:visible').allTextContents();
  }

  /** Overrides the user's settings in the running window. `undefined` takes an override away. */
  async setSettings(changes) {
    await applySettings(this, Object.assign(this.#instance.changedSettings, changes));
  }

  /** `theme` is dark, light, high-contrast or high-contrast-light. */
  async setTheme(theme) {
    assert.ok(theme in THEMES, `There is no theme "${theme}". There are ${Object.keys(THEMES).join(', ')}.`);
    await this.setSettings({ 'workbench.colorTheme': THEMES[theme].name });
    await this.page.locator(`.monaco-workbench.${THEMES[theme].className}`).waitFor();
  }

  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    const grid = this.page.locator('.monaco-workbench > .monaco-grid-view .part.statusbar');
    await eventually(async () => {
      const box = await grid.boundingBox();
      assert.deepEqual([box.width, box.y + box.height], [width, height]);
    });
  }

  async screenshot(file) {
    await this.page.screenshot({ path: file });
  }

  async #reset() {
    await this.command('View: Show Explorer');
    await this.closeAll();
    this.#instance.changedSettings = {};
    await this.setSettings({});
    await this.resize(1280, 800);
    rmSync(this.storagePath(), { recursive: true, force: true, maxRetries: 5 });
  }

  async #setUp() {
    await this.page.setViewportSize({ width: 1280, height: 800 });
    await this.#ready();
    return this;
  }

  /** Waits until the extension's commands have reached the palette. */
  async #ready() {
    await this.page.locator('.monaco-workbench .part.editor').waitFor({ timeout: 2 * PATIENCE_MS });
    await quickInput.search(this.page, '>Gridwise: ', /^Gridwise: /, { timeout: 1_000 });
    await quickInput.dismiss(this.page);
  }

  #findCommand(title) {
    return quickInput.search(this.page, `>${title}`, title);
  }

  #groups(index) {
    const groups = this.page.locator('.editor-group-container');
    return index === undefined ? groups : groups.nth(index);
  }

  #activeTab() {
    return this.page.locator('.editor-group-container.active .tab.active');
  }
}
