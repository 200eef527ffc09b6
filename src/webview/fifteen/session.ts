import { useRef, useState } from 'preact/hooks';
import { act, takesMoves, timePlayed, withSince, type Game } from '../../core/fifteen/game';
import { stageAt, tileToPush, type Stage } from '../../core/fifteen/method/method';
import { nextTile } from '../../core/fifteen/plan';
import type { FifteenState, FromFifteen, PageState, PlayerAction, ToFifteen } from '../../protocol/fifteen';
import { postToHost, useHost } from '../shared/host';
import { croppedSquare } from './crop';

export const send: (message: FromFifteen) => void = postToHost;

/**
 * The host's state, with the actions that are still on their way to it, so that a tile never waits for an answer.
 * The times in `game` are by this page's clock.
 */
export interface Session extends FifteenState, PageState, Guidance {
  readonly picture?: string;
  /** It can be ahead of the one drawn. */
  readonly latestGame: () => Game;
  /**
   * Takes the action for the latest game. Says whether it was allowed.
   * `at` is the time of the key or the pointer, which is earlier than now when the page is busy.
   */
  readonly play: (choose: (game: Game) => PlayerAction | undefined, at?: number) => boolean;
}

/** What the coach that is on says of a game. */
interface Guidance {
  readonly stage?: Stage;
  readonly nextTile?: number;
}

interface Received {
  state?: FifteenState & PageState;
  picture?: string;
  pending: { readonly serial: number; readonly action: PlayerAction; readonly at: number }[];
  serial: number;
}

const predictedGame = ({ game }: FifteenState, { pending }: Received): Game =>
  pending.reduce((before, { action, at }) => act(before, action, at), game);

function byOwnClock({ game, clock, since }: FifteenState & PageState): Game {
  return withSince(game, since ?? performance.now() - (clock.elapsed - game.elapsedMs));
}

export function guidanceFor(game: Game, { showsMethod, advice }: FifteenState): Guidance {
  const { board, rules } = game;
  if (!takesMoves(game)) return {};
  const stage = showsMethod ? stageAt(board) : undefined;
  if (stage) return { stage, nextTile: tileToPush(board, stage, rules.moveMode) };
  return { nextTile: advice?.plan && nextTile(advice.plan, board, rules.moveMode) };
}

export function useSession(): Session | undefined {
  const received = useRef<Received>({ pending: [], serial: 0 }).current;
  const [, setDrawn] = useState(0);
  const redraw = () => setDrawn((count) => count + 1);

  useHost((message: ToFifteen) => {
    if (message.type === 'crop') {
      void croppedSquare(message.image).then((url) => send({ type: 'cropped', url }));
    } else if (message.type === 'picture') {
      received.picture = message.url;
    } else if (message.type === 'state') {
      received.state = { ...message.state, game: byOwnClock(message.state) };
      received.pending = received.pending.filter(({ serial }) => serial > message.state.settled);
      redraw();
    }
  });

  const { state, picture, pending } = received;
  if (!state) return undefined;

  const latestGame = () => predictedGame(received.state ?? state, received);
  const play: Session['play'] = (choose, at = performance.now()) => {
    const before = latestGame();
    const action = choose(before);
    if (!action) return false;
    // Sent even if it looks refused: the host may have shuffled or resumed since.
    const sent = { serial: ++received.serial, action, at };
    received.pending.push(sent);
    send({ type: 'action', ...sent });
    redraw();
    return act(before, action, at) !== before;
  };
  const game = latestGame();
  const clock = { elapsed: timePlayed(game, performance.now()), running: game.phase.state === 'playing' };
  const isInUse = state.isInUse || pending.length > 0;
  return { ...state, ...guidanceFor(game, state), game, clock, isInUse, picture, latestGame, play };
}
