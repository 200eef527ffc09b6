import assert from 'node:assert/strict';
import { eventually } from './eventually';

/** VS Code nests a webview's page in a second frame, which it marks active once the page has loaded. */
async function contentOf(iframe) {
  const outer = await (await iframe.elementHandle({ timeout: 1_000 })).contentFrame();
  const content = await (await outer.$('#active-frame'))?.contentFrame();
  assert.ok(content, 'The webview has not loaded.');
  return content;
}

/** The webview shown in one of `groups`: the active group's if it shows one, and otherwise the first. */
export function editorWebview(page, groups) {
  // A webview is not inside its editor. It floats above, and the editor points at it.
  const editors = groups.locator('.editor-instance:visible [aria-flowto]');
  return eventually(async () => {
    const id = await editors.evaluateAll((all) =>
      (all.find((editor) => editor.closest('.editor-group-container.active')) ?? all[0])?.getAttribute('aria-flowto'),
    );
    assert.ok(id, 'No editor shows a webview.');
    return contentOf(page.locator(`[id="${id}"] iframe.webview.ready:visible`));
  });
}

/** The webview that no editor has claimed. The `purpose` in a view's address would not do: hiding the view drops it. */
export function sideBarWebview(page) {
  const iframe = page.locator(':not([data-parent-flow-to-element-id]) > iframe.webview.ready:visible');
  return eventually(() => contentOf(iframe));
}
