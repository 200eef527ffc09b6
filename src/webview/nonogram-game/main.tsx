import '../shared/base.css';
import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/nonogram/game';
import { progressAfter, withTime, type Progress } from '../../core/nonogram/progress';
import type { GameSettings, LevelEntry, SolverState, ToNonogramGame } from '../../protocol/nonogram-game';
import { useHost, usePersistedState } from '../shared/host';
import { BLANK_SHEET, grownToFit } from './clue-sheet';
import { Gallery } from './gallery';
import { LevelScreen } from './level-screen';
import { send, type Route, type Session } from './session';
import { SolverScreen } from './solver-screen';
import { StartScreen } from './start-screen';

function NonogramGame(): JSX.Element | null {
  const [levels, setLevels] = useState<readonly LevelEntry[]>();
  const [progress, setProgress] = useState<Record<string, Progress>>({});
  const [settings, setSettings] = useState<GameSettings>();
  const [route, go] = usePersistedState<Route>('place', { screen: 'start' });
  const [solver, setSolver] = useState<SolverState>();
  const [best, setBest] = useState<Session['best']>();
  // Gridwise 0.1 kept the Solver's clues in the page alone.
  const [pageSheet] = usePersistedState('sheet', BLANK_SHEET);

  useHost((message: ToNonogramGame) => {
    if (message.type === 'levels') {
      setLevels(message.levels);
      setProgress(message.progress);
    } else if (message.type === 'progress') setProgress(message.progress);
    else if (message.type === 'best') setBest(message);
    else if (message.type === 'settings') setSettings(message.settings);
    else if (message.type === 'solver') setSolver(message.state ?? { sheet: grownToFit(pageSheet) });
  });
  if (!levels || !solver || !settings) return null;

  function record(id: string, game: Game): void {
    send({ type: 'played', id, game });
    setBest(undefined);
    setProgress((all) => ({ ...all, [id]: progressAfter(all[id], game, Date.now()) }));
  }

  function keepTime(id: string, elapsed: number): void {
    send({ type: 'time', id, elapsed });
    setProgress((all) => ({ ...all, [id]: withTime(all[id], elapsed) }));
  }

  function keepSolver(state: SolverState): void {
    send({ type: 'solver', state });
    setSolver(state);
  }

  const session = { levels, progress, settings, best, go, record, keepTime };
  if (route.screen === 'level') {
    const entry = levels.find(({ id }) => id === route.id);
    if (entry) return <LevelScreen key={entry.id} {...{ session, entry }} isFromGallery={route.isFromGallery} />;
  }
  if (route.screen === 'gallery') return <Gallery session={session} at={route.at} />;
  if (route.screen === 'solver') return <SolverScreen go={go} state={solver} keep={keepSolver} />;
  return <StartScreen session={session} />;
}

render(<NonogramGame />, document.body.appendChild(document.createElement('div')));
