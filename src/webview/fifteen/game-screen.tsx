import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAP, shapeName, tilesPushed } from '../../core/fifteen/board';
import { takesMoves, type Game } from '../../core/fifteen/game';
import { marksOf } from '../../core/fifteen/method/marks';
import { shake } from '../shared/cells';
import { Button, Icon, keepFocus } from '../shared/controls';
import { useHomeFocus } from '../shared/focus';
import { Timer, TOOLS } from '../shared/toolbar';
import { Board } from './board';
import { useFeedback } from './feedback';
import { Frame, Score } from './frame';
import { togglePause, useGameKeys } from './keys';
import { Message } from './message';
import { useHoverSliding } from './pointer';
import { send, type Session } from './session';
import { faceOf, raceTime } from './wording';
import * as css from './game-screen.module.css';

/** In pixels: two lines, or a goal of the method with its reason. */
const MESSAGE_HEIGHT = { usual: 62, method: 152 };

export function GameScreen({ session }: { session: Session }): JSX.Element {
  const { game, showsMethod } = session;
  const refuse = useFeedback(session);
  const question = useGameKeys(session, refuse);
  // Until the next move or change of coach, the message says why a tile in line with the gap did not slide.
  const [runRefusedAt, setRunRefusedAt] = useState<string>();
  const position = String([game.moves, game.rules.moveMode, game.board.tiles, showsMethod]);
  function refuseTile(tile: number): void {
    const isRun = tilesPushed(game.board, tile, 'run').length > 1;
    setRunRefusedAt(isRun ? position : undefined);
    refuse(isRun);
  }
  // A card with buttons takes the place of the tools, as there is no room for both.
  const hasTools = game.phase.state !== 'over' && !question.isOpen;
  return (
    <Frame
      title="Fifteen"
      shape={game.board}
      messageHeight={MESSAGE_HEIGHT[showsMethod ? 'method' : 'usual']}
      scores={<Scores session={session} />}
      tools={hasTools && <Tools session={session} askToSolve={question.open} />}
      message={<Message session={session} question={question} refusedRun={runRefusedAt === position} />}
    >
      <GameBoard session={session} onRefused={refuseTile} />
    </Frame>
  );
}

const canPush = (game: Game, tile: number) =>
  takesMoves(game) && tilesPushed(game.board, tile, game.rules.moveMode).length > 0;

function GameBoard({ session, onRefused }: { session: Session; onRefused: (tile: number) => void }): JSX.Element {
  const { game, boardType, settings, picture = '', stage, advice, nextTile, play } = session;
  const { state } = game.phase;
  const grid = useHomeFocus<HTMLDivElement>();
  useHoverSliding(session, grid);

  function press(cell: number, { button, currentTarget, timeStamp }: PointerEvent): void {
    const tile = session.latestGame().board.tiles[cell];
    if (button !== 0 || tile === GAP || !takesMoves(game) || play(() => ({ type: 'slide', tile }), timeStamp)) return;
    shake(currentTarget as Element);
    onRefused(tile);
  }

  return (
    <Board
      {...{ board: game.board, state, settings }}
      marks={stage && marksOf(stage)}
      picture={boardType === 'picture' ? picture : undefined}
      faceOf={(tile) => faceOf(game, tile, stage)}
      hinted={advice?.task === 'solve' ? undefined : nextTile}
      isMovable={(tile) => canPush(game, tile)}
      onPress={press}
      description="An arrow key slides a tile into the gap."
      gridRef={grid}
    >
      {state === 'paused' && (
        <button
          type="button"
          class={css.cover}
          title="Resume (Space)"
          onMouseDown={keepFocus}
          onClick={() => play(() => ({ type: 'resume' }))}
        >
          <Icon name="play" />
          Resume
        </button>
      )}
    </Board>
  );
}

function Scores({ session: { game, boardType, clock, settings, picture } }: { session: Session }): JSX.Element {
  return (
    <>
      <Score caption="Moves">
        <span data-moves>{game.moves}</span>
      </Score>
      {settings.showTimer && (
        <Score caption="Time">
          {game.phase.state === 'over' ? <span role="timer">{raceTime(game.elapsedMs)}</span> : <Timer clock={clock} />}
        </Score>
      )}
      <button
        type="button"
        class={`button ${css.choice}`}
        title="Choose the board's size and type"
        onMouseDown={keepFocus}
        onClick={() => send({ type: 'chooseBoard' })}
      >
        {shapeName(game.board)}
        <Icon name="chevron-down" />
      </button>
      {boardType === 'picture' && <img class={css.goal} src={picture} alt="The finished picture" />}
    </>
  );
}

const STOP = { icon: 'debug-stop', label: 'Stop', tooltip: 'Stop solving', shortcut: 'Escape' };

function Tools({ session, askToSolve }: { session: Session; askToSolve: () => void }): JSX.Element {
  const { game, hasPrevious, advice, play } = session;
  const { state } = game.phase;
  const isPaused = state === 'paused';
  const isSolving = advice?.task === 'solve';
  const bringsBack = state === 'waiting' && hasPrevious;
  return (
    <>
      <Button
        {...TOOLS.undo}
        tooltip={bringsBack ? 'Bring back the previous game' : undefined}
        disabled={!bringsBack && (isPaused || game.undoCells.length === 0)}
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
      <Button
        {...(isSolving ? STOP : TOOLS.solve)}
        onClick={isSolving ? () => send({ type: 'dismiss' }) : askToSolve}
      />
    </>
  );
}
