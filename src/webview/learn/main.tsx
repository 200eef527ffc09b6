import '../shared/base.css';
import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/learn/drill';
import type { LearnState, ToLearn } from '../../protocol/learn';
import { learnFifteen } from '../fifteen/learn-board';
import { learnNonogram } from '../nonogram/learn-board';
import { useHost } from '../shared/host';
import { learnSudoku } from '../sudoku/learn-board';
import type { LearnGame } from './board';
import { Drill } from './drill';
import { Lesson } from './lesson';
import { Summary } from './summary';

const GAMES: Record<Game, unknown> = { sudoku: learnSudoku, nonogram: learnNonogram, fifteen: learnFifteen };

function Learn(): JSX.Element | null {
  const [state, setState] = useState<LearnState>();
  useHost((message: ToLearn) => setState(message.state));
  if (!state) return null;
  const { screen } = state;
  if (screen.type === 'summary') return <Summary screen={screen} />;
  const game = GAMES[screen.topic.game] as LearnGame;
  return screen.type === 'lesson' ? (
    <Lesson key={screen.topic.id} {...{ screen, game }} busy={state.busy} />
  ) : (
    <Drill {...{ state, screen, game }} />
  );
}

document.body.dataset.vscodeContext = JSON.stringify({ preventDefaultContextMenuItems: true });
render(<Learn />, document.body.appendChild(document.createElement('div')));
