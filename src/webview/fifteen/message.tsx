import type { JSX } from 'preact';
import { earnsRecord, showsFaces } from '../../core/fifteen/game';
import { counted } from '../../core/text/wording';
import type { Advice } from '../../protocol/fifteen';
import { Card, ConfirmSolve, Searching } from '../shared/card';
import { Button } from '../shared/controls';
import { send, type Session } from './session';
import { pushOf, resultOf } from './wording';

const dismiss = () => send({ type: 'dismiss' });

/** What the view has to say under the board, if anything. */
export function Message(props: { session: Session; confirmingSolve: boolean }): JSX.Element | null {
  const { session } = props;
  const { game, advice } = session;
  const { state } = game.phase;
  if (state === 'over') return <Result session={session} />;
  if (props.confirmingSolve) return <ConfirmSolve />;
  if (state === 'paused') return <p class="tip">Paused</p>;
  if (advice) return <Coaching session={session} advice={advice} />;
  if (state === 'playing') return null;
  return (
    <p class="tip">
      {game.rules.hardMode ? 'Look well: your first move hides the faces.' : 'Click a tile, or use the arrow keys.'}
    </p>
  );
}

function Coaching({ session: { game, way }, advice }: { session: Session; advice: Advice }): JSX.Element | null {
  const { task, plan, searching } = advice;
  if (!way) return plan ? null : <Searching onCancel={dismiss} />;
  const length = counted(way.movesLeft, game.rules.moveMode === 'run' ? 'single-tile move' : 'move');
  const quality = way.optimal ? 'the shortest way' : searching ? 'looking for fewer…' : 'perhaps not the fewest';
  const isHint = task === 'hint';
  return (
    <Card
      tone="info"
      icon={searching && !way.optimal ? 'loading' : isHint ? 'lightbulb' : 'wand'}
      heading={isHint ? `Slide ${pushOf(game.board, way.tile, showsFaces(game))}` : 'Solving'}
      corner={isHint && <Button look="icon" icon="close" label="Dismiss" shortcut="Escape" onClick={dismiss} />}
    >
      <p aria-live={isHint ? undefined : 'off'}>
        {length} to go, {quality}
      </p>
    </Card>
  );
}

function Result({ session: { game, shortest, recorded } }: { session: Session }): JSX.Element {
  const byPlayer = earnsRecord(game);
  const isPerfect = byPlayer && !game.usedHint && game.tileMoves === shortest;
  return (
    <Card
      tone={byPlayer ? 'success' : 'info'}
      icon={isPerfect ? 'star-full' : undefined}
      heading={isPerfect ? 'Solved perfectly' : byPlayer ? 'Solved' : 'Finished by Solve, so no record'}
    >
      <p>{resultOf(game, shortest)}</p>
      <div class="buttons">
        <Button look="primary" label="Shuffle" shortcut="N" onClick={() => send({ type: 'shuffle' })} />
        {byPlayer && !recorded ? (
          <Button look="secondary" label="Save Record" onClick={() => send({ type: 'saveRecord' })} />
        ) : (
          <Button look="secondary" label="Records" shortcut="R" onClick={() => send({ type: 'showRecords' })} />
        )}
      </div>
    </Card>
  );
}
