import '../shared/base.css';
import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/nonogram/game';
import type { LevelEntry, Progress, ToNonogramGame } from '../../protocol/nonogram-game';
import { useHost, useKept } from '../shared/host';
import './cover.css';
import { Gallery } from './gallery';
import { deliver, forget, send } from './host';
import { LevelScreen } from './level-screen';
import type { Place } from './places';
import { SolverScreen } from './solver-screen';
import { StartScreen } from './start-screen';

function NonogramGame(): JSX.Element | null {
  const [levels, setLevels] = useState<readonly LevelEntry[]>();
  const [progress, setProgress] = useState<Record<string, Progress>>({});
  const [hearts, setHearts] = useState(true);
  const [place, setPlace] = useKept<Place>('place', { screen: 'start' });

  useHost((message: ToNonogramGame) => {
    if (message.type === 'levels') {
      setLevels(message.levels);
      setProgress(message.progress);
    } else if (message.type === 'rules') setHearts(message.hearts);
    else deliver(message);
  });
  if (!levels) return null;

  function go(next: Place): void {
    forget();
    setPlace(next);
  }

  function record(id: string, game: Game): void {
    send({ type: 'played', id, game });
    setProgress((all) => {
      const solved = all[id].solved || game.status === 'won';
      return { ...all, [id]: game.status === 'playing' ? { solved, game, playedAt: Date.now() } : { solved } };
    });
  }

  const world = { levels, progress, go };
  const entry = place.screen === 'level' ? levels.find(({ id }) => id === place.id) : undefined;
  if (entry) return <LevelScreen key={entry.id} {...world} {...{ entry, hearts, record }} />;
  if (place.screen === 'gallery') return <Gallery {...world} />;
  return place.screen === 'solver' ? <SolverScreen go={go} /> : <StartScreen {...world} />;
}

render(<NonogramGame />, document.body.appendChild(document.createElement('div')));
