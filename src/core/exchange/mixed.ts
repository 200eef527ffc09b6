// A list in which the links and game IDs of several kinds of puzzle stand among each other.
import { isBareLink } from '../formats/links';
import type { Finding, Reader } from '../formats/reader';
import { allReaders } from './all-readers';

const linkReaders = () => allReaders().filter(({ readsLinks }) => readsLinks);

const spanOf = (finding: Finding) => (finding.ok ? finding : finding.problems[0]).span;

/** Spaces take the place of what a reader has found, so that all else stays where it is. */
function leftBy(reader: Reader, text: string): string {
  let rest = '';
  for (const finding of reader.read(text)) {
    const { start, end } = spanOf(finding);
    rest = (rest + text.slice(rest.length, start)).padEnd(end);
  }
  return rest + text.slice(rest.length);
}

/** Each reader gets what those before it have left. The findings keep the order of the text. */
function* readInTurn(readers: readonly Reader[], text: string): Iterable<Finding> {
  const [reader, ...others] = readers;
  const own = reader.read(text)[Symbol.iterator]();
  let next = own.next();
  for (const finding of others.length > 0 ? readInTurn(others, leftBy(reader, text)) : []) {
    for (; !next.done && spanOf(next.value).start < spanOf(finding).start; next = own.next()) yield next.value;
    yield finding;
  }
  for (; !next.done; next = own.next()) yield next.value;
}

export const mixedList: Reader = {
  name: 'Links and game IDs',
  extensions: [],
  recognise(text) {
    const [reader, ...others] = linkReaders();
    if (reader.recognise(text) === 'no' || ![...reader.read(text)].some(({ ok }) => ok)) return 'no';
    // The picture of one kind may look like the grid of another, so only a link or a line of cells counts.
    const isListed = (finding: Finding) => {
      const own = text.slice(spanOf(finding).start, spanOf(finding).end);
      return finding.ok ? /[:/~]|\S{60}/.test(own) : isBareLink(own);
    };
    return [...readInTurn(others, leftBy(reader, text))].some(isListed) ? 'surely' : 'no';
  },
  read: (text) => readInTurn(linkReaders(), text),
};
