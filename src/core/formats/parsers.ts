import type { Parser } from 'htmlparser2';
import type { printParseErrorCode, visit } from 'jsonc-parser';

/** The libraries that read text. Some of their own types would bring Node's into core, so those are stated here. */
export interface Parsers {
  detectEncodings: (bytes: Uint8Array) => { name: string }[];
  TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };
  MarkupParser: typeof Parser;
  decodeEntity: (reference: string) => string;
  visitJson: typeof visit;
  jsonErrorName: typeof printParseErrorCode;
  compress: (text: string) => string;
  decompress: (base64: string) => string | null;
  parseCsv: (text: string, delimiter: string) => { data: string[][]; errors: { code: string }[] };
}

declare function require(path: './libraries'): { LIBRARIES: Parsers };
let loaded: Parsers | undefined;

/** They are bundled, but run only at the first call, so that activation does not wait for them. A reader cannot await. */
export const parsers = (): Parsers => (loaded ??= require('./libraries').LIBRARIES);
