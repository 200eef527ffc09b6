import { useEffect, useRef, useState } from 'preact/hooks';
import {
  applyToGame,
  boardOf,
  dropBranch,
  isInProgress,
  keepBranch,
  playMove,
  restartGame,
  setBookmark,
  withHelp,
  type Game,
} from '../../core/nonogram/game';
import { NO_HISTORY, remembered, travel, type History } from '../../core/nonogram/history';
import { openGame } from '../../core/nonogram/progress';
import { crossesAfterHint, type PlayMove } from '../../core/nonogram/strokes';
import type { Action } from '../../core/puzzle/actions';
import { bookmarkRefusal, hintedIn, type BookmarkAction } from '../../core/puzzle/attempt';
import { cellName } from '../../core/puzzle/grid';
import { LAST_STAGE, type Outcome, type Report } from '../../core/puzzle/report';
import { moveOf, type CommonMove } from '../../core/puzzle/step';
import type { Answer } from '../../protocol/editor';
import type { LevelEntry } from '../../protocol/nonogram-game';
import type { Clock } from '../../protocol/page';
import { useAnswerView } from '../shared/answer-view';
import type { Branch } from '../shared/branch';
import { useLatestCall } from '../shared/calls';
import type { Coach } from '../shared/card';
import type { HintView } from '../shared/hint-view';
import { usePersistedState } from '../shared/host';
import { refuse } from '../shared/refusal';
import { close, host, openLesson, type Session } from './session';
import { useClock } from './use-clock';

/** How long the third mistake stays on the board before the level starts again. */
const RESTART_DELAY_MS = 1600;

export interface LevelPlay {
  /** What the board shows. */
  readonly game: Game;
  /** Why a game that is over takes no input. */
  readonly over?: string;
  /** There when Solve has finished it, which wins no picture. Returns to the player's own board. */
  readonly takeBackSolve?: () => void;
  readonly report?: HintView;
  /** Tells one report from the next. */
  readonly serial?: number;
  readonly coach: Coach;
  readonly branch: Branch;
  /** The moves are one undo step. */
  readonly play: (...moves: PlayMove[]) => void;
  readonly travel: (direction: keyof History) => void;
  readonly clock: Clock;
  readonly isPaused: boolean;
  readonly setPaused: (paused: boolean) => void;
  /** Restart is waiting for the player to agree. */
  readonly asksToRestart: boolean;
  /** Asks first where there are marks to lose. */
  readonly requestRestart: () => void;
  readonly restart: () => void;
}

interface State {
  /** The player's own game, which alone is stored. */
  readonly own: Game;
  readonly bySolve?: Game;
  readonly answer?: Answer;
  readonly asksToRestart?: boolean;
}

/** One level in play. Moves are judged here, since a wrong cell has to end a drag at once; the session stores the result. */
export function useLevel({ id, level }: LevelEntry, { progress, settings, record, keepTime }: Session): LevelPlay {
  const [state, setState] = useState<State>(() => ({ own: openGame(level, progress[id]) }));
  const { own, bySolve, answer, asksToRestart = false } = state;
  // A drag, or a call to the host, outlives the render in which it began.
  const latest = useRef(state);
  const request = useLatestCall(host.cancel);
  const hinted = useRef<string>(undefined);
  const answers = useRef(0);
  const history = useHistory(id);
  const [paused, setPaused] = usePersistedState<string | undefined>('paused', undefined);
  const isPaused = paused === id && own.status === 'playing';
  const isRunning = own.status === 'playing' && !bySolve && !isPaused;
  const stopwatch = useClock(own.elapsed ?? 0, isRunning, (elapsed) => keepTime(id, elapsed));
  const { report, walk } = useAnswerView(answer);

  function show(next: State): void {
    request.cancel();
    const isChanged = next.own !== latest.current.own;
    latest.current = isChanged ? { ...next, own: { ...next.own, elapsed: stopwatch.read() } } : next;
    if (isChanged) record(id, latest.current.own);
    setState(latest.current);
  }

  /** Shows a game as the next step of the history. */
  function advance(next: Game, told?: Answer): void {
    history.set(next.status === 'playing' ? remembered(history.get(), latest.current.own) : NO_HISTORY);
    show({ own: next, answer: told });
  }

  function restart(): void {
    stopwatch.reset();
    history.set(NO_HISTORY);
    show({ own: restartGame(level, latest.current.own) });
  }

  useEffect(() => {
    if (own.status !== 'lost') return undefined;
    const timer = setTimeout(restart, RESTART_DELAY_MS);
    return () => clearTimeout(timer);
  }, [own.status]);

  const answerOf = (told: Report): Answer => ({
    report: told,
    stage: settings.hintsInStages ? 0 : LAST_STAGE,
    serial: ++answers.current,
  });

  function helped(game: Game, moves: readonly CommonMove[]): Game {
    const crosses = settings.autoCross ? crossesAfterHint(boardOf(level, game), moves) : [];
    return [...moves, ...crosses].reduce((all, move) => applyToGame(level, all, move), game);
  }

  function receive(outcome: Outcome, { type }: Action): void {
    const { moves, report: told } = outcome;
    const game = latest.current.own;
    const after = (start: Game) => helped(start, moves as CommonMove[]);
    if (moves.length > 0) {
      if (type === 'solve') show({ own: withHelp(game, 'solution'), bySolve: after(game) });
      else advance(after(withHelp(game, 'hint', hintedIn(outcome))), answerOf(told));
      return;
    }
    // Check tells of tentative fills without taking a heart, so it is a hint there.
    const isHint = told.offer !== undefined || (type === 'check' && game.bookmark !== undefined);
    // A hint counts whether or not it is applied, but only once on the same board.
    const isNewHint = isHint && hinted.current !== String(game.cells);
    if (isHint) hinted.current = String(game.cells);
    show({ own: isNewHint ? withHelp(game, 'hint', hintedIn(outcome)) : game, answer: answerOf(told) });
  }

  const over = overText(bySolve ?? own, bySolve !== undefined);
  const coach: Coach = {
    ask(action) {
      if (over) return;
      if (action.type === 'hint' && answer?.report.lesson) {
        show({ own, answer: { ...answer, stage: answer.stage + 1 } });
        return;
      }
      const call = host.ask({ id, action, game: latest.current.own });
      request.follow(call, (outcome) => outcome && receive(outcome, action));
    },
    applyOffer() {
      if (answer?.report.offer) advance(helped(own, [moveOf(answer.report.offer)]));
    },
    dismiss: () => show({ own, bySolve }),
    close,
    walk,
    openLesson,
  };

  function actOnBookmark(action: BookmarkAction): void {
    const attempt = { bookmark: own.bookmark && id };
    const reason = over ?? bookmarkRefusal(action, { readOnly: false, editMode: false, solved: false, attempt });
    if (reason) refuse(reason);
    else if (action === 'keep') keep();
    else advance(action === 'set' ? setBookmark(own) : dropBranch(own));
  }

  function keep(): void {
    const kept = keepBranch(level, own, settings);
    const miss = kept.misses.at(own.misses.length);
    const text = `${cellName(level, miss ?? 0)} was filled wrongly, and now shows what it is. The other moves are still tentative.`;
    advance(kept, miss === undefined ? undefined : answerOf({ tone: 'error', heading: 'Not kept', text }));
  }

  function step(direction: keyof History): void {
    const next = over ? undefined : travel(level, own, history.get(), direction, settings);
    if (!next) {
      const rule = settings.hearts && direction === 'undo' ? ' With hearts, fills and mistakes stay.' : '';
      refuse(over ?? `There is nothing to ${direction}.${rule}`);
      return;
    }
    history.set(next.history);
    show({ own: next.game });
  }

  return {
    ...{ over, report, coach, isPaused, asksToRestart, restart },
    game: bySolve ?? own,
    takeBackSolve: bySolve && (() => show({ own })),
    serial: answer?.serial,
    branch: { isTrying: own.bookmark !== undefined && !over, act: actOnBookmark },
    play: (...moves) =>
      advance(moves.reduce((game, move) => playMove(level, game, move, settings), latest.current.own)),
    travel: step,
    clock: stopwatch.clock,
    setPaused: (on) => setPaused(on ? id : undefined),
    // The question is put over the player's own board, which shows what would be lost.
    requestRestart: () => (isInProgress(level, own) ? show({ own, asksToRestart: true }) : restart()),
  };
}

/** The history of the level that was played last outlives the page. */
function useHistory(id: string): { get: () => History; set: (history: History) => void } {
  const [kept, keep] = usePersistedState('history', { id, ...NO_HISTORY });
  const latest = useRef<History>(kept.id === id ? kept : NO_HISTORY);
  return {
    get: () => latest.current,
    set(history) {
      latest.current = history;
      keep({ ...history, id });
    },
  };
}

function overText({ status }: Game, isBySolve: boolean): string | undefined {
  if (status === 'playing') return undefined;
  if (status === 'lost') return 'You are out of hearts. The level starts again in a moment.';
  return isBySolve
    ? 'This is the solution. Keep Playing returns to your own board.'
    : 'This level is won. Play Again starts it again.';
}
