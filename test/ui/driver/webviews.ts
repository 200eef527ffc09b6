import assert from 'node:assert/strict';
import { eventually } from './eventually';

/** VS Code nests a webview's page in a second frame, which it marks active once the page has loaded. */
async function contentOf(iframe) {
  const [element] = await iframe.elementHandles();
  const outer = await element?.contentFrame();
  assert.ok(outer, 'The webview is not shown.');
  // Not by a locator, which would have Playwright compile its large script in one more frame.
  const names = await outer.evaluate(() => Array.from(document.querySelectorAll('iframe'), ({ id }) => id));
  assert.deepEqual(names, ['active-frame'], 'The webview has not loaded.');
  const [content, ...replaced] = outer.childFrames();
  assert.ok(content && replaced.length === 0, 'The webview is changing its page.');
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
