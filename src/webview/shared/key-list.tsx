import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CONTROL } from './keys';
import * as css from './key-list.module.css';

/** Keys, and what they do. */
export type KeyHelp = readonly (readonly [keys: readonly string[], action: string])[];

const SHARED_KEYS: KeyHelp = [
  [[`${CONTROL}.`], 'Show a hint'],
  [['Enter'], 'Apply the hint'],
  [['H'], 'Reveal a cell'],
  [['C'], 'Check'],
  [['S', 'S'], 'Solve'],
  [['Y'], 'Try from here, or keep the moves'],
  [['Shift', 'Y'], 'Drop the moves'],
  [['P'], 'Pause'],
  [['Q'], 'Close'],
];

const EDIT_MODE_KEYS: KeyHelp = [
  [[`${CONTROL}.`], 'Propose a fix'],
  [['Enter'], 'Apply the fix, or play'],
  [['Q'], 'Close'],
];

interface KeyListProps {
  /** The board's own keys. */
  keyHelp: KeyHelp;
  takenKeys: string;
  editMode: boolean;
}

export function KeyList({ keyHelp, takenKeys, editMode }: KeyListProps): JSX.Element {
  const shared = (editMode ? EDIT_MODE_KEYS : SHARED_KEYS).filter(([[key]]) => !takenKeys.includes(key.toLowerCase()));
  return <Keys keyHelp={[...keyHelp, ...shared]} />;
}

export function Keys({ keyHelp }: { keyHelp: KeyHelp }): JSX.Element {
  const list = useRef<HTMLDListElement>(null);
  useLayoutEffect(() => list.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <dl ref={list} class={css.keys}>
      {keyHelp.map(([keys, action]) => (
        <div>
          <dt>{action}</dt>
          <dd>
            {keys.map((key) => (
              <kbd>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
