import '../shared/base.css';
import { render, type JSX } from 'preact';
import { NonogramScreen } from '../nonogram/screen';
import { SudokuScreen } from '../sudoku/screen';
import './editor.css';
import { useSession, type Session } from './session';
import { Unreadable } from './unreadable';

/** By the id of the kind of puzzle, which the host's state vouches for. */
const SCREENS: Record<string, (props: { session: never }) => JSX.Element> = {
  sudoku: SudokuScreen,
  nonogram: NonogramScreen,
};

function Editor(): JSX.Element | null {
  const { state, session } = useSession();
  if (!session) return state ? <Unreadable state={state} /> : null;
  const Screen = SCREENS[session.kind] as (props: { session: Session }) => JSX.Element;
  return <Screen session={session} />;
}

// A right click then shows the puzzle's own commands, without Cut, Copy and Paste.
document.body.dataset.vscodeContext = JSON.stringify({ preventDefaultContextMenuItems: true });
render(<Editor />, document.body.appendChild(document.createElement('div')));
