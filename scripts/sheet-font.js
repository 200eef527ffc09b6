const { readFileSync } = require('node:fs');
const fontkit = require('@cantoo/fontkit');

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek', 'hebrew'];

/** The letters of living alphabets, punctuation and currency signs. Phonetic and historic ones would double the size. */
const WANTED =
  /[ -~\xa1-\u017f\u018f\u01a0\u01a1\u01af\u01b0\u01cd-\u01dc\u0218-\u021b\u0259\u02bb\u02bc\u0384-\u03ce\u0400-\u045f\u0490-\u04e9\u05be\u05d0-\u05f4\u1e9e-\u1ef9\u2010-\u2212]/;

const LETTERS = { moveTo: 'm', lineTo: 'l', quadraticCurveTo: 'q' };

const fileOf = (name) => readFileSync(require.resolve(`@fontsource/arimo/${name}`));

/** Each point is given from the one before it, which compresses to half the size. */
function outlineOf(glyph, scale) {
  const last = [0, 0];
  const step = (value, index) => -last[index % 2] + (last[index % 2] = Math.round(value * scale));
  return glyph.path.commands
    .filter(({ command }) => command !== 'closePath')
    .map(({ command, args }) => LETTERS[command] + args.map(step).join(' '))
    .join('');
}

function glyphsOf(weight) {
  const glyphs = {};
  for (const subset of SUBSETS) {
    const font = fontkit.create(fileOf(`files/arimo-${subset}-${weight}-normal.woff`));
    const scale = 1000 / font.unitsPerEm;
    for (const point of font.characterSet) {
      const character = String.fromCodePoint(point);
      const glyph = WANTED.test(character) && font.glyphForCodePoint(point);
      if (glyph?.id) glyphs[character] ??= [Math.round(glyph.advanceWidth * scale), outlineOf(glyph, scale)];
    }
  }
  return glyphs;
}

/** Arimo as the `Font` of core/sheets/pdf-font.ts, so that the package needs no reader of font files. */
const sheetFont = () => ({ regular: glyphsOf(400), bold: glyphsOf(700) });

const sheetFontLicence = () => fileOf('LICENSE').toString();

module.exports = { sheetFont, sheetFontLicence };
