import assert from 'node:assert/strict';
import { decodePDFRawStream, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { sheetFont } from '../../../scripts/sheet-font';
import { layOut } from '../../../src/core/sheets/layout';
import { pdfPrinter } from '../../../src/core/sheets/pdf';
import { renderSvg, SVG_TYPEFACE } from '../../../src/core/sheets/svg';
import { inVisualOrder, tidied } from '../../../src/core/sheets/typesetting';
import { A4, monday, stripes, textsOf } from './entries';

/** Any UTF-16 at all, halves of pairs included. */
const anyTitle = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.string({ unit: fc.constantFrom(...'<>&"\'\\()\0\x1b\n\uffff\u202eé', '\ud800', ']]>', '\u0301'), minLength: 1 }),
);

describe('a sheet in SVG', () => {
  function svgOf(title) {
    const [page] = layOut([monday({ title })], A4, SVG_TYPEFACE).pages;
    return parseXml(renderSvg(page, tidied(title))).root;
  }
  const elementsOf = (root) => root.children.filter(({ type }) => type === 'element');

  it('has the size of its paper, and keeps a title as text', () => {
    const title = '<script>&amp; "数独" 🎉';
    const root = svgOf(title);
    assert.deepEqual([root.attributes.width, root.attributes.height], ['210mm', '297mm']);
    const named = elementsOf(root).filter(({ text }) => text === title);
    assert.deepEqual(
      named.map(({ name }) => name),
      ['title', 'text'],
    );
  });

  it('is well formed whatever the title', () => {
    fc.assert(
      fc.property(anyTitle, (title) => {
        const names = new Set(elementsOf(svgOf(title)).map(({ name }) => name));
        assert.deepEqual([...names], ['title', 'rect', 'text', 'path']);
      }),
      { seed: 7, numRuns: 100 },
    );
  });
});

describe('a sheet in PDF', function () {
  this.timeout(20_000);
  let printer;
  before(() => (printer = pdfPrinter(sheetFont())));

  const sheetsOf = (entries, options = {}) => layOut(entries, { ...A4, ...options }, printer.typeface);
  const bytesOf = (entries, options = {}) => printer.render(sheetsOf(entries, options).pages, 'Puzzles');
  const textOf = (stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');

  /** The first line of the first page, read back through the glyphs that the file names and draws. */
  async function firstLineOf(bytes) {
    const { node } = (await PDFDocument.load(bytes)).getPage(0);
    const [line] = /BT .*? ET/.exec(textOf(node.Contents()));
    const runs = Array.from(line.matchAll(/\/(\w+) [\d.]+ Tf <(\w+)>/g), ([, name, hex]) => {
      const font = node.Resources().lookup(PDFName.of('Font')).lookup(PDFName.of(name));
      const codes = Buffer.from(hex, 'hex');
      if (!font.has(PDFName.of('CharProcs'))) return codes.toString('latin1');
      const differences = font.lookup(PDFName.of('Encoding')).lookup(PDFName.of('Differences')).asArray();
      const characters = Array.from(codes, (code) => {
        const glyph = differences[differences.findIndex((item) => item.asNumber?.() === code) + 1];
        const character = String.fromCharCode(parseInt(glyph.decodeText().slice(3), 16));
        assert.equal(
          / m\n[^]*\nf$/.test(textOf(font.lookup(PDFName.of('CharProcs')).lookup(glyph))),
          character !== ' ',
        );
        return character;
      });
      return characters.join('');
    });
    return runs.join('');
  }

  it('has the pages and the paper that were asked for', async () => {
    const sizesOf = async (...args) =>
      (await PDFDocument.load(await bytesOf(...args)))
        .getPages()
        .map((page) => `${page.getWidth()}×${page.getHeight()}`);
    const seven = Array(7).fill(monday());
    assert.deepEqual(await sizesOf(seven, { perPage: 2 }), Array(4).fill('595.28×841.89'));
    assert.deepEqual(await sizesOf(seven, { paper: 'letter', perPage: 4, solutions: true }), Array(4).fill('612×792'));
    assert.deepEqual(await sizesOf([stripes(60, 20)], { paper: 'letter' }), ['792×612']);
  });

  it('is the same every time, and has no date', async () => {
    const entries = [monday({ title: 'Среда' }), stripes(9, 9, ['#cc0000', '#008800'])];
    const bytes = await bytesOf(entries);
    assert.deepEqual(await bytesOf(entries), bytes);
    const document = await PDFDocument.load(bytes, { updateMetadata: false });
    assert.deepEqual([document.getCreationDate(), document.getModificationDate()], [undefined, undefined]);
  });

  for (const title of ['Crème (brûlée) \\', 'Łódź – Şişli', 'Їжак и ёж', 'Ωραίο παζλ', 'Tiếng Việt €']) {
    it(`prints the title "${title}"`, async () => {
      const entries = [monday({ title: title.normalize('NFD') })];
      assert.deepEqual(sheetsOf(entries).remarks, []);
      assert.equal(await firstLineOf(await bytesOf(entries)), title);
    });
  }

  for (const [title, printed] of [
    ['数独 3', 'Sudoku'],
    ['سودوكو', 'Sudoku'],
    ['Party 🎉 time 👨‍👩‍👧', 'Party time'],
    ['Tokyo 東京 2020', 'Tokyo … 2020'],
    ['Ｗｉｄｅ', 'Wide'],
  ]) {
    it(`reports "${title}", and prints "${printed}"`, () => {
      const { pages, remarks } = sheetsOf([monday({ title })]);
      assert.equal(textsOf([...pages][0])[0], printed);
      assert.deepEqual(
        remarks.map(({ message }) => message.includes(`title "${title}"`)),
        [true],
      );
    });
  }

  it('sets Hebrew from right to left, but not its numbers or Latin words', () => {
    assert.equal(inVisualOrder('1. אב (גד) 12 by Dan'), '1. 12 (דג) בא by Dan');
  });

  it('shrinks and wraps a long title, and reports one that it has to cut', () => {
    const title = 'The quick brown fox jumps over the lazy dog, and then does it again on Sunday';
    const fitting = sheetsOf([monday({ title })]);
    assert.deepEqual(
      [
        textsOf([...fitting.pages][0])
          .slice(0, 2)
          .join(' '),
        fitting.remarks,
      ],
      [title, []],
    );
    const endless = sheetsOf([monday({ title: 'x'.repeat(1_000_000) })]);
    assert.match(textsOf([...endless.pages][0])[1], /^x+…$/);
    assert.match(endless.remarks[0].message, /cut short/);
  });

  it('prints or reports any title', () =>
    fc.assert(
      fc.asyncProperty(anyTitle, async (title) => {
        const { pages, remarks } = sheetsOf([monday({ title })]);
        const line = await firstLineOf(await printer.render(pages, tidied(title)));
        assert.ok(remarks.length > 0 || line === inVisualOrder(tidied(title) || 'Sudoku'));
      }),
      { seed: 7, numRuns: 40 },
    ));
});
