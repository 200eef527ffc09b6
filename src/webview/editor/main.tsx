import '../shared/base.css';
import { render, type JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { playableNonogram } from '../../core/nonogram/playable';
import type { KindId } from '../../core/playables';
import { differenceOf } from '../../core/puzzle/difference';
import type { Playable } from '../../core/puzzle/kind';
import { playableSudoku } from '../../core/sudoku/playable';
import { NonogramScreen } from '../nonogram/screen';
import { DifferenceContext } from '../shared/difference';
import { SudokuScreen } from '../sudoku/screen';
import { Collection } from './collection';
import { Paused } from './pause';
import { send, useSession, type Session } from './session';
import { Unreadable } from './unreadable';

const KINDS: Record<KindId, { playable: Playable; Screen: (props: { session: never }) => JSX.Element }> = {
  sudoku: { playable: playableSudoku, Screen: SudokuScreen },
  nonogram: { playable: playableNonogram, Screen: NonogramScreen },
};

function Editor(): JSX.Element | null {
  const { state, session } = useSession(({ kind }) => KINDS[kind as KindId].playable);
  useLayoutEffect(() => {
    // A right click then shows this kind of puzzle's own commands, without Cut, Copy and Paste.
    const context = {
      preventDefaultContextMenuItems: !state?.listing,
      gridwiseBoard: session?.kind,
      gridwiseEditing: session?.editMode,
      gridwiseReadOnly: session?.readOnly,
    };
    document.body.dataset.vscodeContext = JSON.stringify(context);
  }, [session?.kind, session?.editMode, session?.readOnly, !state?.listing]);
  const difference = useMemo(
    () => session?.otherSide && differenceOf(session.playable, session.puzzle, session.otherSide),
    [session?.puzzle, session?.otherSide],
  );
  if (state?.listing) return <Collection fileName={state.fileName} listing={state.listing} />;
  if (!session) return state ? <Unreadable state={state} /> : null;
  if (session.attempt.paused && !session.editMode) return <Paused session={session} />;
  const Screen = KINDS[session.kind as KindId].Screen as (props: { session: Session }) => JSX.Element;
  return (
    <DifferenceContext.Provider value={difference}>
      <Screen session={session} />
    </DifferenceContext.Provider>
  );
}

document.addEventListener('paste', ({ target, clipboardData }) => {
  const isField = target instanceof Element && target.closest('input, textarea');
  if (clipboardData && !isField) send({ type: 'paste', text: clipboardData.getData('text/plain') });
});
window.addEventListener('focus', () => send({ type: 'focus' }));
if (document.hasFocus()) send({ type: 'focus' });
render(<Editor />, document.body.appendChild(document.createElement('div')));
