import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The selectors and the names of keyframes that are not nested in another rule. */
function outermost(css) {
  const found = [];
  const open = [];
  for (const [, text, brace] of css.replace(/\/\*[^]*?\*\//g, '').matchAll(/([^{}]*)([{}])/g)) {
    const head = text.trim();
    const isCondition = (rule) => /^@(media|container)/.test(rule);
    if (brace === '{' && open.every(isCondition) && !isCondition(head)) found.push(...head.split(',\n'));
    if (brace === '{') open.push(head);
    else open.pop();
  }
  return found;
}

describe("the style sheets that share the editor's page", () => {
  for (const folder of ['editor', 'sudoku', 'nonogram']) {
    it(`keep every rule of ${folder}/ under a name that starts with "${folder}"`, () => {
      const root = path.join('src', 'webview', folder);
      const rules = readdirSync(root, { recursive: true })
        .filter((name) => name.endsWith('.css'))
        .flatMap((name) => outermost(readFileSync(path.join(root, name), 'utf8')));
      assert.ok(rules.length > 5);
      assert.deepEqual(
        rules.filter((rule) => !rule.includes(`.${folder}`) && !rule.startsWith(`@keyframes ${folder}-`)),
        [],
      );
    });
  }
});
