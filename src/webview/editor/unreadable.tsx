import type { JSX } from 'preact';
import type { EditorState } from '../../protocol/editor';
import { anyOf, commandKeys, useKeys } from '../shared/keys';
import { Notice } from '../shared/notice';
import { send, undoKey } from './session';

const MOST_SHOWN = 5;

/** Stands in for the board while the text does not parse. Nothing here can change the file. */
export function Unreadable({ state: { fileName, problems } }: { state: EditorState }): JSX.Element {
  const [{ line, column, severity }] = problems;
  useKeys(anyOf(undoKey, commandKeys({ q: () => send({ type: 'close' }) })));
  return (
    <Notice
      tone={severity}
      heading={`${fileName} cannot be shown as a board`}
      wayOut={{ label: 'Open as Text', onClick: () => send({ type: 'openAsText', line, column }) }}
    >
      {problems.slice(0, MOST_SHOWN).map((problem) => (
        <p>
          <strong>Line {problem.line}:</strong> {problem.message}
        </p>
      ))}
      {problems.length > MOST_SHOWN && <p>The Problems view lists {problems.length - MOST_SHOWN} more.</p>}
    </Notice>
  );
}
