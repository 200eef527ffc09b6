import * as fontkit from '@cantoo/fontkit';
import { decodePDFRawStream, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { sheetFont } from '../../../scripts/sheet-font';
import { tidied } from '../../../src/core/sheets/lettering';
import { layOut } from '../../../src/core/sheets/layout';
import { inVisualOrder, pdfPrinter } from '../../../src/core/sheets/pdf';
import { renderSvg, SVG_TYPEFACE } from '../../../src/core/sheets/svg';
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
  let printer, boldArimo;
  before(() => {
    const family = sheetFont();
    printer = pdfPrinter(family);
    boldArimo = fontkit.create(Buffer.from(family.bold.base64, 'base64'));
  });

  const sheetsOf = (entries, options = {}) => layOut(entries, { ...A4, ...options }, printer.typeface);
  const rendered = (pages, title) => buffer(printer.render(pages, title));
  const bytesOf = (entries, options = {}) => rendered(sheetsOf(entries, options).pages, 'Puzzles');
  const textOf = (stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');

  const lookUp = (dictionary, ...keys) => keys.reduce((found, key) => found.lookup(PDFName.of(key)), dictionary);
  const fontFileOf = (font) => lookUp(lookUp(font, 'DescendantFonts').lookup(0), 'FontDescriptor', 'FontFile2');

  /** The first line of the first page as a viewer would copy it. Each embedded glyph must be Arimo's for its character. */
  async function firstLineOf(bytes) {
    const { node } = (await PDFDocument.load(bytes)).getPage(0);
    const [, name, hex] = /BT\n.*? \/(\S+) [\d.]+ Tf <(\w+)> Tj/.exec(textOf(node.Contents()));
    const font = lookUp(node.Resources(), 'Font', name);
    if (!font.has(PDFName.of('ToUnicode'))) return Buffer.from(hex, 'hex').toString('latin1');
    const toUnicode = textOf(lookUp(font, 'ToUnicode'));
    const subset = fontkit.create(decodePDFRawStream(fontFileOf(font)).decode());
    const characters = hex.match(/..../g).map((code) => {
      const point = parseInt(new RegExp(`^<${code}> <(\\w+)>$`, 'm').exec(toUnicode)[1], 16);
      const outline = subset.getGlyph(parseInt(code, 16)).path.toSVG();
      assert.equal(outline, boldArimo.glyphForCodePoint(point).path.toSVG());
      assert.equal(outline === '', point === 0x20);
      return String.fromCodePoint(point);
    });
    return characters.join('');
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

  it('lists every object at its true place in the file', async () => {
    const text = (await bytesOf([monday({ title: 'Среда' }), monday()])).toString('latin1');
    const table = text.slice(Number(/startxref\n(\d+)\n%%EOF\n$/.exec(text)[1]));
    const offsets = Array.from(table.matchAll(/^(\d{10}) 00000 n/gm), ([, offset]) => Number(offset));
    assert.match(table, new RegExp(`^xref\\n0 ${offsets.length + 1}\\n[^]*/Size ${offsets.length + 1}\\n`));
    offsets.forEach((offset, index) => assert.ok(text.startsWith(`${index + 1} 0 obj\n`, offset)));
  });

  it('puts each text in its place, although it states only the step from the last', async () => {
    const entries = [stripes(40, 40, ['#cc0000', '#008800'])];
    const { node } = (await PDFDocument.load(await bytesOf(entries))).getPage(0);
    let [x, y] = [0, 0];
    const places = Array.from(textOf(node.Contents()).matchAll(/(\S+) (\S+) T([md]) /g), ([, right, down, kind]) => {
      [x, y] = kind === 'm' ? [Number(right), Number(down)] : [x + Number(right), y - Number(down)];
      return [x, y];
    });
    const texts = [...sheetsOf(entries).pages][0].shapes.filter(({ type }) => type === 'text');
    assert.equal(places.length, texts.length);
    texts.forEach(({ text, x, y, size, bold, anchor }, index) => {
      const left = x - { start: 0, middle: 0.5, end: 1 }[anchor] * size * printer.typeface.widthOf(text, bold);
      assert.ok(Math.hypot(places[index][0] - left, places[index][1] - y) < 0.01, text);
    });
  });

  it('is the same every time, and has no date', async () => {
    const entries = [monday({ title: 'Среда' }), stripes(9, 9, ['#cc0000', '#008800'])];
    const bytes = await bytesOf(entries);
    assert.deepEqual(await bytesOf(entries), bytes);
    const document = await PDFDocument.load(bytes, { updateMetadata: false });
    assert.deepEqual([document.getCreationDate(), document.getModificationDate()], [undefined, undefined]);
  });

  for (const title of ['Crème (brûlée) \\', 'Łódź – Şişli', 'Їжак и ёж', 'Ωραίο παζλ', 'Tiếng Việt €', 'Ἀρχή ♥ fi']) {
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
    ['שָׁלוֹם', 'שלום'],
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

  // As lists of words, because an editor reorders Hebrew too. The second list is the page from left to right.
  const [AB, BA, GD, DG] = ['אב', 'בא', 'גד', 'דג'];
  for (const [what, written, printed] of [
    ['a closing sign', [AB, `${GD}!`], [`!${DG}`, BA]],
    ['brackets at the start', [`(${AB})`, GD], [DG, `(${BA})`]],
    ['nested brackets', [AB, `[${GD}`, '{12}]'], ['[{12}', `${DG}]`, BA]],
    ['a number at the start', ['3.5', AB], [BA, '3.5']],
    ['a Latin word inside', [AB, '(Dan)', GD], [DG, '(Dan)', BA]],
    ['a Latin word at the start', ['By', AB, GD, '(12)'], ['By', '(12)', DG, BA]],
  ]) {
    it(`prints a Hebrew title with ${what}`, async () => {
      assert.equal(await firstLineOf(await bytesOf([monday({ title: written.join(' ') })])), printed.join(' '));
    });
  }

  it('can print each of its characters between Hebrew letters, where brackets and signs are mirrored', () => {
    const { has } = printer.typeface;
    const characters = boldArimo.characterSet.map((point) => String.fromCodePoint(point)).filter(has);
    assert.ok(characters.length > 2000);
    assert.deepEqual(
      characters.filter((character) => ![...inVisualOrder(AB + character + GD)].every(has)),
      [],
    );
  });

  it('embeds only the weights and the glyphs that it uses', async () => {
    async function glyphCountsOf(labels) {
      const { node } = (await PDFDocument.load(await bytesOf([monday(labels)]))).getPage(0);
      const fonts = lookUp(node.Resources(), 'Font');
      const embedded = fonts
        .keys()
        .map((name) => fonts.lookup(name))
        .filter((font) => font.has(PDFName.of('ToUnicode')));
      return embedded.map((font) => fontkit.create(decodePDFRawStream(fontFileOf(font)).decode()).numGlyphs);
    }
    assert.deepEqual(await glyphCountsOf({ title: 'Crème', by: 'Dan' }), []);
    // Every font also has a glyph for missing characters.
    assert.deepEqual(await glyphCountsOf({ title: 'ЖЖЯ' }), [3]);
    assert.deepEqual(await glyphCountsOf({ title: 'ЖЖЯ', by: 'Ж' }), [3, 5]);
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
        const line = await firstLineOf(await rendered(pages, tidied(title)));
        assert.ok(remarks.length > 0 || line === inVisualOrder(tidied(title) || 'Sudoku'));
      }),
      { seed: 7, numRuns: 40 },
    ));
});
