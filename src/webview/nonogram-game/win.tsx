import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game, Help } from '../../core/nonogram/game';
import { isFlawless, isUnaided, wholeTime, type Progress } from '../../core/nonogram/progress';
import { hintsTaken, type Needs } from '../../core/puzzle/recap';
import { clockTime, counted } from '../../core/text/wording';
import type { LevelEntry } from '../../protocol/nonogram-game';
import { Button, Icon } from '../shared/controls';
import { Recap } from '../shared/recap';
import { host, openLesson } from './session';
import type { LevelPlay } from './use-level';
import * as css from './win.module.css';

interface WinProps extends Pick<LevelPlay, 'game' | 'takeBackSolve' | 'restart'> {
  entry: LevelEntry;
  progress: Progress;
  /** It has only just been won. */
  isFresh: boolean;
  /** The best time of its size in its pack, which it has beaten. */
  beaten?: number;
  showTimer: boolean;
  next: { readonly label: string; readonly onClick: () => void };
}

/** What a finished level says, and where it leads. */
export function Win({
  game,
  takeBackSolve,
  restart,
  entry,
  progress,
  isFresh,
  beaten,
  showTimer,
  next,
}: WinProps): JSX.Element {
  return (
    <div class={css.win} data-fresh={isFresh}>
      {!takeBackSolve && <p class="unseen">Solved.</p>}
      <h2>{entry.level.title}</h2>
      {takeBackSolve ? (
        <p>Solve showed this one.{!progress.solved && ' Find it yourself to win it for the gallery.'}</p>
      ) : (
        <>
          <p>{winText(game.help)}</p>
          <ul>
            {showTimer && <Times game={game} bestTime={progress.bestTime} />}
            {showTimer && beaten !== undefined && (
              <li>
                <Icon name="rocket" />A new best for this pack
                <small> It was {clockTime(beaten)}.</small>
              </li>
            )}
            <Mistakes game={game} flawless={progress.flawless} />
          </ul>
        </>
      )}
      <div class="buttons">
        <Button look="primary" shortcut="Enter" {...next} />
        {takeBackSolve ? (
          <Button look="secondary" label="Keep Playing" shortcut="Escape" onClick={takeBackSolve} />
        ) : (
          <Button look="secondary" label="Play Again" onClick={restart} />
        )}
      </div>
      {!takeBackSolve && <LevelRecap entry={entry} help={game.help} />}
    </div>
  );
}

function LevelRecap({
  entry: { id, level },
  help = {},
}: {
  entry: LevelEntry;
  help?: Pick<Help, 'hinted'>;
}): JSX.Element {
  const [needs, setNeeds] = useState<Needs>();
  // The host tells of a fault itself.
  useEffect(() => void host.needs(id).then(setNeeds, () => undefined), [id]);
  return (
    <div class={css.recap}>
      <Recap kind="nonogram" {...{ needs, openLesson }} hints={hintsTaken(level, help)} />
    </div>
  );
}

function Times({ game, bestTime }: { game: Game; bestTime?: number }): JSX.Element | null {
  const time = wholeTime(game);
  if (time === undefined) return null;
  const best = bestTime === undefined ? 'A win without help sets a best time' : `Your best is ${clockTime(bestTime)}`;
  return (
    <li>
      <Icon name="watch" />
      {clockTime(time)}
      {isUnaided(game) && time === bestTime ? ', your best time' : <small> {best}.</small>}
    </li>
  );
}

function Mistakes({ game, flawless }: { game: Game; flawless?: boolean }): JSX.Element | null {
  const mistakes = game.help?.mistakes ?? 0;
  if (!flawless && mistakes === 0) return null;
  const earlier = flawless ? 'An earlier win has the star' : 'A win with none gets a star';
  return (
    <li>
      <Icon name={flawless ? 'star-full' : 'star-empty'} />
      {isFlawless(game) ? 'No mistakes' : mistakes > 0 ? counted(mistakes, 'mistake') : earlier}
      {mistakes > 0 && <small> {earlier}.</small>}
    </li>
  );
}

/** How a level was won. It claims nothing that is not known. */
function winText(help?: Help): string {
  if (!help) return 'This picture is in your gallery.';
  if (help.sawSolution) return 'You finished it after Solve had shown the picture.';
  return help.hints > 0 ? `You finished it with ${counted(help.hints, 'hint')}.` : 'You finished it without hints.';
}
