import { render, type JSX } from 'preact';
import '../shared/base.css';
import { historyKey, useKeys } from '../shared/keys';
import { GameScreen } from './game-screen';
import { RecordsScreen } from './records-screen';
import { useSession } from './session';

function Fifteen(): JSX.Element | null {
  const session = useSession();
  // On every screen, and before the first: VS Code would give these keys to an open file.
  useKeys((event) => historyKey(event) !== undefined);
  if (!session) return null;
  return session.records ? <RecordsScreen records={session.records} /> : <GameScreen session={session} />;
}

document.body.dataset.vscodeContext = JSON.stringify({ preventDefaultContextMenuItems: true });
render(<Fifteen />, document.body.appendChild(document.createElement('main')));
