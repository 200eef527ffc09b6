import { Window } from 'happy-dom';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { kindOfFence, mayHavePuzzles } from '../../src/core/exchange/fenced';
import { fencesIn, offsetInMarkdown, textOfFence } from '../../src/core/markdown/fences';
import { PLAYABLES } from '../../src/core/playables';
import { FencedPuzzles } from '../../src/host/markdown/fenced-puzzles';
import { drawFences } from '../../src/host/markdown/preview';
import { itInFull } from '../fixtures/full';
import { MONDAY } from '../fixtures/sudokus';

describe('the fences of Markdown', () => {
  for (const [what, [markdown, ...fences]] of Object.entries({
    'backticks and tildes': ['```a\nx\n```\n~~~ b c\ny\n~~~~', 'a:x\n', ' b c:y\n'],
    'Windows line ends': ['```a\r\nx\r\n\r\ny\r\n```\r\n', 'a:x\n\ny\n'],
    'an indented one': ['  ```a\n   x\n y\n```', 'a: x\ny\n'],
    'one in a list in a quote': ['> 1. Text\n>\n>    ```a\n>    x\n>    ```', 'a:x\n'],
    'one that starts an item, with tabs': ['-\t```a\n\tx\n\t```', 'a:x\n'],
    'one after a line that goes on with an item': ['10. Text\nmore\n    ```a\n    x', 'a:x\n'],
    'one that its quote ends': ['> ```a\n> x\ny\n', 'a:x\n'],
    'one that is never closed': ['```a\nx\n~~~\n``` y', 'a:x\n~~~\n``` y\n'],
    'the outer of two': ['````md\n```a\nx\n```\n````', 'md:```a\nx\n```\n'],
    'none in indented code': ['    ```a\n    x\n    ```'],
    'none in code within a line': ['```a``` and x'],
    'none in a comment': ['<!--\n\n```a\nx\n```\n-->'],
    'none straight below a rule in HTML': ['Text\n<hr>\n```a\nx\n```'],
    'one below a document type': ['Text\n<!DOCTYPE html>\n2. ```a\n   x', 'a:x\n'],
    'one in HTML only after an empty line': ['<details>\n```a\n```\n\n```b\n```\n</details>', 'b:'],
  })) {
    it(`finds ${what}`, () =>
      assert.deepEqual(
        fencesIn(markdown).map((fence) => `${fence.info}:${textOfFence(fence)}`),
        fences,
      ));
  }

  it('leads from a place in a fence to the same place in the document', () => {
    const markdown = 'Text\r\n> ```a\r\n> one\r\n>two!\r\n> ```';
    const [fence] = fencesIn(markdown);
    assert.equal(offsetInMarkdown(fence, textOfFence(fence).indexOf('!')), markdown.indexOf('!'));
    assert.equal(markdown.slice(fence.opening.start, fence.opening.end), '```a');
  });

  it('knows a puzzle by its name in any case, as the grammar does', () => {
    const { patterns } = JSON.parse(readFileSync('media/languages/markdown.tmLanguage.json', 'utf8'));
    const grammars = patterns.map(({ begin }) => new RegExp(begin.replace('|\\G', '').replace('(?i:', '(?:'), 'i'));
    const names = { sudoku: 'sudoku', ' SUDOKU {a}': 'sudoku', Nono: 'nonogram', 'nonogram:b': 'nonogram' };
    for (const [info, id] of [...Object.entries(names), ['sudokus'], ['js sudoku'], ['']]) {
      const coloured = PLAYABLES[grammars.findIndex((grammar) => grammar.test(`~~~${info}`))];
      assert.deepEqual([kindOfFence(info)?.id, coloured?.id], [id, id], info);
      if (id) assert.ok(mayHavePuzzles(`~~~${info}`));
    }
    assert.equal(mayHavePuzzles('A sudoku, and ```js code'), false);
  });
});

describe('the preview of Markdown', () => {
  const window = new Window();
  after(() => window.happyDOM.close());

  /** Each fence is its name and its text, and starts ten lines after the last. */
  function preview(fences, puzzles = new FencedPuzzles()) {
    const { rules } = drawFences(
      { renderer: { rules: { fence: () => '<pre></pre>' } } },
      puzzles,
      assert.ifError,
    ).renderer;
    const tokens = fences.map(([info, content], index) => ({
      type: 'fence',
      info,
      content,
      map: [10 * index, 10 * index + 9],
    }));
    return tokens.map((_, index) => rules.fence(tokens, index));
  }

  const pageOf = (...fences) =>
    Object.assign(window.document.createElement('div'), { innerHTML: preview(fences).join('') });
  const textsOf = (page, selector) => [...page.querySelectorAll(selector)].map(({ textContent }) => textContent);

  it('draws a Sudoku with its entries and marks, and names and describes it', () => {
    const page = pageOf(['js', ''], ['sudoku', 'title: Tiny\n1 +2 [34] (4)\n. . . .\n. . . .\n. . . .']);
    assert.deepEqual(
      [...page.children].map(({ localName }) => localName),
      ['pre', 'figure'],
    );
    assert.equal(page.querySelector('figure').dataset.line, '10');
    assert.equal(page.querySelector('[role=img]').getAttribute('aria-label'), 'Tiny, Sudoku, 4 by 4');
    assert.deepEqual(textsOf(page, 'svg text'), ['1', '2', '34', '4']);
    assert.match(textsOf(page, 'desc')[0], /^Row 1: 1, entry 2, candidates 3 4, corner marks 4\. Row 2: empty,/);
  });

  it("states a variant's rules, and keeps a dot's colour in every theme", () => {
    const page = pageOf(['sudoku', 'format: 2\nsize: 4\nblack-dot: r1c1 r1c2']);
    assert.deepEqual(textsOf(page, 'li span'), ['Digits joined by a black dot have a ratio of 1 to 2.']);
    assert.match(textsOf(page, 'desc')[0], /The black dot at r1c1\.$/);
    const blacks = new Set(
      [...page.querySelectorAll('g[color="#000000"]')].map((group) => group.getAttribute('style').includes('var(')),
    );
    assert.deepEqual(blacks, new Set([true, false]));
  });

  it('shows nothing of a goal or a stated solution', () => {
    const withoutId = (fence) => preview([fence])[0].replace(/data-vscode-context="[^"]*"/, '');
    const [nonogram, sudoku] = ['rows\n1a\n1b\ncolumns\n1a\n1b\n', 'format: 2\nsize: 4\nodd: r1c1\n'];
    assert.match(withoutId(['nono', nonogram]), /Row 1: 1 blue\./);
    assert.equal(withoutId(['nono', `${nonogram}goal "a00b"`]), withoutId(['nono', nonogram]));
    assert.equal(withoutId(['sudoku', `${sudoku}solution: 1234 3412 2143 4321`]), withoutId(['sudoku', sudoku]));
  });

  it('keeps all text as text', () => {
    const words = `"'></svg><img src=x>&amp;`;
    const labels = ['title', 'by', 'rules', 'other-rule'].map((key) => `${key}: ${words}\n`).join('');
    const page = pageOf(
      ['sudoku', `format: 2\nsize: 4\n${labels}drawn-text: 1,1 0.5 ${JSON.stringify(words)}`],
      ['sudoku', 'format: 2\nsize: 4\ncage: <img>'],
    );
    assert.equal(page.querySelectorAll('img').length, 0);
    assert.deepEqual(textsOf(page, 'figure strong, svg text, li span'), Array(4).fill(words));
    assert.ok(page.querySelector('[role=img]').getAttribute('aria-label').startsWith(words));
    assert.match(textsOf(page, '[role=note] li')[0], /"<img"/);
  });

  for (const [what, [text, cause]] of Object.entries({
    'a short row': ['1...\n..\n....\n....', /^Line 13: Row 2 has 2 cells/],
    'no text': ['', /^Line 12: There is no puzzle here: the text is empty/],
    'two puzzles': [`${MONDAY}\n${MONDAY}`, /^Line 13: A second puzzle starts here/],
    'too much text': ['1'.repeat(1_000_001), /^Line 12: This is more than 1 MB/],
  })) {
    it(`keeps a fence with ${what} as code, under the cause and its line`, () => {
      const page = pageOf(['js', ''], ['sudoku', text]);
      assert.deepEqual(
        [...page.children].map(({ localName }) => localName),
        ['pre', 'div', 'pre'],
      );
      assert.match(textsOf(page, '[role=note] li')[0], cause);
    });
  }

  for (const [what, [fence, ...warnings]] of Object.entries({
    'givens that clash': [
      ['sudoku', '. . . .\n1 . . 1\n. . . .\n. . . .'],
      'Line 3: r2c1: 1 is also at r2c4 in row 2',
      'Line 3: r2c4: 1 is also at r2c1 in row 2',
    ],
    'a clue that the givens break': [['sudoku', 'format: 2\neven: r1c1\n1...\n....\n....\n....'], /^Line 3: .*r1c1/],
    'totals that differ': [['nono', 'rows\n2\n1\ncolumns\n2\n2'], /^Line \d: .*\b3\b.*\b4\b/],
    'nothing in a wrong entry, which the reader may be meant to find': [
      ['sudoku', '1 . . +1\n. . . .\n. . . .\n. . . .'],
    ],
  })) {
    it(`draws the board, and warns of ${what}`, () => {
      const shown = textsOf(pageOf(fence), 'figure .gridwise-problems li');
      assert.equal(shown.length, warnings.length, shown.join());
      warnings.forEach((warning, index) => assert.match(shown[index], new RegExp(warning)));
    });
  }

  it('draws at most 500 puzzles of a document', () => {
    const [last, next] = preview(Array(501).fill(['sudoku', MONDAY])).slice(-2);
    assert.match(last, /^<figure/);
    assert.match(next, /at most 500 puzzles/);
  });

  itInFull('lets Play find its puzzle for as long as the fence is in use', () => {
    const puzzles = new FencedPuzzles();
    const idOf = (title) => puzzles.read([{ info: 'nono', content: `title "${title}"\nrows\n1\ncolumns\n1` }])[0].id;
    const [used, unused] = [idOf('used'), idOf('unused')];
    for (let edit = 0; edit < 2000; edit++) idOf(edit % 1000 === 0 ? 'used' : edit);
    idOf('one more');
    assert.deepEqual([puzzles.withId(used).finding.puzzle.title, puzzles.withId(unused)], ['used', undefined]);
  });

  it('draws every sample', () => {
    const fences = readdirSync('media/samples').map((name) => [
      name.split('.')[1],
      readFileSync(`media/samples/${name}`, 'utf8'),
    ]);
    for (const html of preview(fences)) assert.match(html, /^<figure(?!.*(?:NaN|undefined))/s);
  });
});
