import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';
import { Parser } from 'htmlparser2';
import { printParseErrorCode, visit } from 'jsonc-parser';
import LZString from 'lz-string';
import Papa from 'papaparse';
import type { Parsers } from './parsers';

/** Get these from `parsers()`. An import of this file would run them all at activation. */
export default {
  TextDecoder,
  detectEncodings: analyse,
  MarkupParser: Parser,
  visitJson: visit,
  jsonErrorName: printParseErrorCode,
  compress: LZString.compressToBase64,
  decompress: LZString.decompressFromBase64,
  parseCsv: (text, delimiter) => Papa.parse<string[]>(text, { delimiter, newline: '\n' }),
} satisfies Parsers;
