import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';
import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { printParseErrorCode, visit } from 'jsonc-parser';
import LZString from 'lz-string';
import Papa from 'papaparse';
import type { Parsers } from './parsers';

/** Get these from `parsers()`. An import of this file would run them all at activation. */
export const LIBRARIES = {
  TextDecoder,
  detectEncodings: analyse,
  MarkupParser: Parser,
  decodeEntity: decodeHTMLStrict,
  visitJson: visit,
  jsonErrorName: printParseErrorCode,
  compress: LZString.compressToBase64,
  decompress: LZString.decompressFromBase64,
  parseCsv: (text, delimiter) => Papa.parse<string[]>(text, { delimiter, newline: '\n' }),
} satisfies Parsers;
