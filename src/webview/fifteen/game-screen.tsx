import type { JSX } from 'preact';
import { sideOf } from '../../core/fifteen/board';
import { Button, Icon, keepFocus } from '../shared/controls';
import { Timer } from '../shared/timer';
import { TOOLS } from '../shared/toolbar';
import { Board } from './board';
import './game-screen.css';
import { togglePause, useGameKeys } from './keys';
import { Message } from './message';
import { send, type Session } from './session';
import { useFeedback } from './use-feedback';

export function GameScreen({ session }: { session: Session }): JSX.Element {
  const refuse = useFeedback(session);
  const confirmingSolve = useGameKeys(session, refuse);
  const isOver = session.game.phase.state === 'over';
  return (
    <div class="game">
      <h1 class="unseen">Fifteen</h1>
      <Scores session={session} />
      <Board session={session} refuse={refuse} />
      <div class="below">
        {!isOver && <Tools session={session} />}
        <div role="status">
          <Message session={session} confirmingSolve={confirmingSolve} />
        </div>
      </div>
    </div>
  );
}

function Scores({ session: { game, clock, settings, picture } }: { session: Session }): JSX.Element {
  const size = sideOf(game.board);
  return (
    <div class="scores">
      <p class="score">
        <span class="caption">Moves</span> <span class="moves">{game.moves}</span>
      </p>
      {settings.showTimer && (
        <p class="score">
          <span class="caption">Time</span> <Timer clock={clock} />
        </p>
      )}
      <button
        type="button"
        class="button choice"
        title="Choose the board's size and type"
        onMouseDown={keepFocus}
        onClick={() => send({ type: 'chooseBoard' })}
      >
        {size}×{size}
        <Icon name="chevron-down" />
      </button>
      {settings.boardType === 'picture' && <img class="goal" src={picture} alt="The finished picture" />}
    </div>
  );
}

const STOP = { icon: 'debug-stop', label: 'Stop', tooltip: 'Stop solving', shortcut: 'Escape' };

function Tools({ session: { game, advice, play } }: { session: Session }): JSX.Element {
  const { state } = game.phase;
  const isPaused = state === 'paused';
  const isSolving = advice?.task === 'solve';
  return (
    <div class="tools">
      <Button
        {...TOOLS.undo}
        disabled={isPaused || game.undoCells.length === 0}
        onClick={() => play(() => ({ type: 'undo' }))}
      />
      <Button
        {...TOOLS.redo}
        disabled={isPaused || game.redoCells.length === 0}
        onClick={() => play(() => ({ type: 'redo' }))}
      />
      <Button icon="sync" label="Shuffle" shortcut="N" onClick={() => send({ type: 'shuffle' })} />
      <Button
        icon="debug-pause"
        label="Pause"
        shortcut="Space"
        pressed={isPaused}
        disabled={state === 'waiting'}
        onClick={() => play(togglePause)}
      />
      <Button {...TOOLS.hint} onClick={() => send({ type: 'hint' })} />
      <Button {...(isSolving ? STOP : TOOLS.solve)} onClick={() => send({ type: isSolving ? 'dismiss' : 'solve' })} />
    </div>
  );
}
