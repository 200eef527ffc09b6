import '../shared/base.css';
import { render, type JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { NonogramScreen } from '../nonogram/screen';
import { SudokuScreen } from '../sudoku/screen';
import { Collection } from './collection';
import { send, useSession, type Session } from './session';
import { Unreadable } from './unreadable';

/** By the id of the kind of puzzle, which the host's state vouches for. */
const SCREENS: Record<string, (props: { session: never }) => JSX.Element> = {
  sudoku: SudokuScreen,
  nonogram: NonogramScreen,
};

function Editor(): JSX.Element | null {
  const { state, session } = useSession();
  useLayoutEffect(() => {
    // A right click then shows this kind of puzzle's own commands, without Cut, Copy and Paste.
    const context = { preventDefaultContextMenuItems: !state?.listing, gridwiseBoard: session?.kind };
    document.body.dataset.vscodeContext = JSON.stringify(context);
  }, [session?.kind, !state?.listing]);
  if (state?.listing) return <Collection fileName={state.fileName} listing={state.listing} />;
  if (!session) return state ? <Unreadable state={state} /> : null;
  const Screen = SCREENS[session.kind] as (props: { session: Session }) => JSX.Element;
  return <Screen session={session} />;
}

document.addEventListener('paste', ({ target, clipboardData }) => {
  const isField = target instanceof Element && target.closest('input, textarea');
  if (clipboardData && !isField) send({ type: 'paste', text: clipboardData.getData('text/plain') });
});
render(<Editor />, document.body.appendChild(document.createElement('div')));
