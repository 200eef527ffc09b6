import assert from 'node:assert/strict';
import { linesOf, summaryOf } from '../../../src/core/exchange/notes';
import { makesSeveralFiles } from '../../../src/core/exchange/file-names';
import { DEFAULT_SHEET_OPTIONS } from '../../../src/core/sheets/options';
import { waysToOpen } from '../../../src/host/export/ways-to-open';
import { exportJobs } from '../../../src/worker/export';
import { itInFull } from '../../fixtures/full';
import { MONDAY, POINTING } from '../../fixtures/sudokus';

const DOT = 'width 1\nheight 1\nrows\n1\ncolumns\n1\n';

const sourcesOf = (files) => Object.entries(files).map(([name, content]) => ({ name, content }));
const exported = (files, format, sheets = DEFAULT_SHEET_OPTIONS) =>
  exportJobs.export({ sources: sourcesOf(files), format, sheets }, 60_000);

describe('an export that leaves something out', () => {
  it('names one with its cause', async () => {
    const result = await exported({ 'a.sudoku': MONDAY, 'dot.nono': DOT }, 'sdk');
    assert.equal(summaryOf(result), 'Left out dot.nono:1: A nonogram cannot be written as "sdk"; only a Sudoku can.');
  });

  it('names each file, whatever is wrong with it', async () => {
    const files = {
      'empty.sudoku': '',
      'a.sudoku': MONDAY,
      'letter.txt': 'Dear reader,',
      'short.sudoku': MONDAY.slice(1),
      'scan.sdk': Buffer.from('\x89PNG\r\n', 'latin1'),
      'dot.nono': DOT,
    };
    const result = await exported(files, 'sdk');
    assert.equal(result.count, 1);
    assert.equal(summaryOf(result), 'Left out empty.sudoku:1, letter.txt:1, short.sudoku:1, scan.sdk and dot.nono:1.');
  });

  it('lists every puzzle of a collection, however many', async () => {
    const lines = Array.from({ length: 40 }, (_, index) => (index % 2 ? MONDAY.slice(1) : POINTING));
    const result = await exported({ 'week.sdm': lines.join('\n') }, 'sdk');
    assert.match(summaryOf(result), /^Left out week\.sdm:2, .*week\.sdm:10 and 15 more\.$/);
    assert.deepEqual(
      linesOf(result).map((line) => Number(/^Left out week\.sdm:(\d+): \w/.exec(line)[1])),
      Array.from({ length: 20 }, (_, index) => 2 * index + 2),
    );
  });

  it('is the only one with a warning', async () => {
    assert.equal(summaryOf(await exported({ 'a.sudoku': MONDAY }, 'sdk')), undefined);
  });
});

describe('an export of a stated solution', () => {
  const sudoku = (solution) => `format: 2\nsolution: ${solution}\n\n1...\n....\n....\n....`;
  const warningOf = async (text, format) => summaryOf(await exported({ a: text }, format));

  it('says that it is wrong, in the formats that write it', async () => {
    const wrong = [
      [sudoku('2134 3412 1243 4321'), ['sudoku', 'fpuzzles'], ['line', 'link']],
      [`${DOT}goal "0"`, ['nono', 'non', 'xml'], ['link', 'svg']],
    ];
    for (const [text, writing, omitting] of wrong) {
      for (const format of writing)
        assert.match(await warningOf(text, format), /^a:\d: The .+ contradicts .* written as it is/);
      for (const format of omitting) assert.equal(await warningOf(text, format), undefined);
    }
  });

  it('says nothing of a right one', async () => {
    assert.equal(await warningOf(sudoku('1234 3412 2143 4321'), 'sudoku'), undefined);
    assert.equal(await warningOf(`${DOT}goal "1"`, 'nono'), undefined);
  });
});

describe('an export of large nonograms', () => {
  const COMBS = ['rows', 'columns'].map((side) => `${side}\n${`${Array(100).fill(1).join()}\n`.repeat(200)}`);
  const large = (count) => ({
    'a.nono': Array(count)
      .fill(`width 200\nheight 200\n${COMBS.join('')}`)
      .join('====\n'),
  });

  it('is known to need spreading', () => {
    const hasLarge = (files) => exportJobs.surveyExport(sourcesOf(files)).hasLarge;
    assert.deepEqual([hasLarge({ 'a.sudoku': MONDAY, 'dot.nono': DOT }), hasLarge(large(1))], [false, true]);
  });

  it('is refused before any is solved, if it spreads over too many pages', async () => {
    const { remarks, fileCount } = await exported(large(27), 'svg', { ...DEFAULT_SHEET_OPTIONS, spread: true });
    assert.equal(fileCount, 0);
    assert.match(String(remarks), /^SVG takes at most 1,000 pages of puzzles at a time, and these spread over 1,\d+\./);
  });

  itInFull('hands over its files a few at a time', async () => {
    const request = { sources: sourcesOf(large(4)), format: 'svg', sheets: DEFAULT_SHEET_OPTIONS };
    const [first, second] = [await exportJobs.export(request, 1), await exportJobs.moreFiles()];
    const footers = [...first.files, ...second.files].map(
      (file) => /Page \d of \d/.exec(Buffer.from(file).toString())[0],
    );
    assert.deepEqual(
      footers,
      [1, 2, 3, 4].map((page) => `Page ${page} of 4`),
    );
    assert.throws(() => exportJobs.moreFiles(), /No export has files left/);
  });
});

describe('the number of exported files', () => {
  it('is known to be several before they are made', async () => {
    for (const count of [1, 2, 3]) {
      const files = { 'week.sdm': Array(count).fill(MONDAY).join('\n') };
      const { previews } = exportJobs.surveyExport(sourcesOf(files));
      for (const preview of previews.filter(({ id }) => id !== 'pdf')) {
        for (const solutions of [false, true]) {
          const sheets = { paper: 'a4', perPage: 2, solutions };
          const made = (await exported(files, preview.id, sheets)).files.length;
          assert.equal(makesSeveralFiles(preview, sheets), made > 1, `${count} as ${preview.id}, ${solutions}`);
        }
      }
    }
  });
});

describe('the ways to open an exported file', () => {
  const onDesktop = (fsPath, isInWorkspace = false) => waysToOpen({ fsPath, isLocal: true, isInWorkspace });

  it('show the folder of a PDF that Windows would not open', () => {
    for (const path of ['c:\\Users\\Zoë\\a.pdf', 'D:\\数独.PDF', '\\\\server\\café\\a.pdf']) {
      assert.deepEqual(onDesktop(path), ['folder']);
      assert.deepEqual(onDesktop(path, true), ['folder', 'explorer']);
    }
  });

  it("give any other PDF to the system's viewer, and a text to an editor", () => {
    assert.deepEqual(onDesktop('c:\\My Puzzles\\a.pdf'), ['system', 'folder']);
    assert.deepEqual(onDesktop('/home/zoë/a.pdf', true), ['system', 'explorer']);
    assert.deepEqual(onDesktop('c:\\Users\\Zoë\\a.svg'), ['editor', 'folder']);
  });

  it('download a PDF from another machine, or give its path', () => {
    const remote = { fsPath: '/home/zoë/a.pdf', isLocal: false };
    assert.deepEqual(waysToOpen({ ...remote, isInWorkspace: true }), ['download', 'explorer']);
    assert.deepEqual(waysToOpen({ ...remote, isInWorkspace: false }), ['path']);
  });
});
