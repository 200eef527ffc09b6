import { lines } from '../nonogram/fixtures';

/** Wider than it is high, unlike its transpose, and with an empty row. */
export const [ROWS, COLUMNS] = ['2 1 / 0 / 4 / 1 2', '1 2 / 1 1 / 1 / 1 2 / 1'];
export const PLAIN_CLUES = `${ROWS} | ${COLUMNS}`;
const COLOUR_CLUES = '1r 1 1 / 2g | 1r 1g / 1 1g / 0 / 1';

export const xmlClues = (type, clues) =>
  [
    `<clues type="${type}">`,
    ...clues
      .split(' / ')
      .map((clue) => `<line>${clue === '0' ? '' : clue.replace(/(\S+) ?/g, '<count>$1</count>')}</line>`),
    '</clues>',
  ].join('\n');

export const xmlPuzzle = (content, attributes = '') => `<puzzle${attributes}>\n${content}\n</puzzle>`;
export const xmlSet = (...puzzles) => `<?xml version="1.0"?>\n<puzzleset>\n${puzzles.join('\n')}\n</puzzleset>\n`;
export const XML_CLUES = `${xmlClues('columns', COLUMNS)}\n${xmlClues('rows', ROWS)}`;

/** By file name: a text, and its clues. */
export const SAMPLES = {
  'plain.non': [lines(`width 5 / height 4 // rows / ${ROWS} // columns / ${COLUMNS}`), PLAIN_CLUES],
  'colour.non': [
    lines(
      'color r #ff0000 / color g #00b000 / width 4 / height 2 / rows / 1r 1 1 / 2g / columns / 1r 1g / 1 1g / 0 / 1',
    ),
    COLOUR_CLUES,
  ],
  'nonny.non': [
    lines(
      'width 4 / height 2 / color red FF0000 # / color green 00B000 0 / rows / red 1 black 1 1 / green 2 / ' +
        'columns / red 1 green 1 / 1 green 1 / 0 / 1',
    ),
    COLOUR_CLUES,
  ],
  'plain.g': [lines(`: rows / ${ROWS} / : columns / ${COLUMNS} / : end`), PLAIN_CLUES],
  'colour.g': [
    lines('#d / 1:* black / r:% red / g:@ #00b000 / : / 1r 1 1 / 2g / : / 1r 1g / 1 1g / 0 / 1 / :'),
    COLOUR_CLUES,
  ],
  'a.nin': [lines(`5 4 / ${ROWS} / ${COLUMNS}`), PLAIN_CLUES],
  'a.mk': [lines(`4 5 / ${ROWS} / # / ${COLUMNS}`), PLAIN_CLUES],
  'a.cwd': [lines(`4 / 5 / ${ROWS} // ${COLUMNS}`), PLAIN_CLUES],
  'pattern.txt': ['5x4:1.2/1.1/1/1.2/1/2.1//4/1.2\n', PLAIN_CLUES],
  'a.xml': [xmlSet(xmlPuzzle(XML_CLUES)), PLAIN_CLUES],
};
