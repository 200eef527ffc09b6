import type { JSX } from 'preact';
import { earnsRecord, showsFaces } from '../../core/fifteen/game';
import type { Stage } from '../../core/fifteen/method/method';
import { movesLeft } from '../../core/fifteen/plan';
import { speedOf } from '../../core/fifteen/record';
import { replayOf } from '../../core/fifteen/replay';
import { isRace, singleTime, type Standing } from '../../core/fifteen/standing';
import { counted } from '../../core/text/wording';
import type { Advice } from '../../protocol/fifteen';
import { Card, Searching } from '../shared/card';
import { SolveQuestionCard, type SolveQuestion } from '../shared/coach-keys';
import { Button, keepFocus } from '../shared/controls';
import { LessonLink, useIsMastered } from '../shared/lesson-link';
import { openLesson, switchCoach } from './keys';
import { send, type Session } from './session';
import { headingOf, isPerfect, pushOf, raceTime, resultOf, tipsFor } from './wording';
import * as css from './message.module.css';

interface MessageProps {
  session: Session;
  question: SolveQuestion;
  /** The player has just clicked a tile that would push others. */
  refusedRun: boolean;
}

const dismiss = () => send({ type: 'dismiss' });

/** What the game has to say beside the board, if anything. */
export function Message(props: MessageProps): JSX.Element {
  const { session } = props;
  return (
    // Of the method's card, only the sentence that has changed is read out.
    <div class={css.message} role="status" aria-live={session.isInUse ? 'polite' : 'off'} aria-atomic={!session.stage}>
      <Content {...props} />
    </div>
  );
}

function Content({ session, question, refusedRun }: MessageProps): JSX.Element | null {
  const { game, advice, stage, standing, settings } = session;
  const { state } = game.phase;
  if (state === 'over') return <Result session={session} />;
  if (question.isOpen) return <SolveQuestionCard question={question} />;
  if (stage) return <StageCard session={session} stage={stage} refusedRun={refusedRun} />;
  if ((advice || refusedRun) && state !== 'paused') {
    return (
      <>
        {refusedRun && (
          <p class={css.tip}>
            <RunTip session={session} />
          </p>
        )}
        {advice && <AdviceCard session={session} advice={advice} />}
      </>
    );
  }
  return (
    <>
      {tipsFor(session).map((tip) => (
        <p class={css.tip}>{tip}</p>
      ))}
      {state === 'waiting' && settings.showTimer && standing?.of5.current !== undefined && (
        <p class={css.tip}>
          <Figures standing={standing} />
        </p>
      )}
    </>
  );
}

function RunTip({ session }: { session: Session }): JSX.Element {
  if (session.settings.moveMode === 'run') {
    return <>In this game only a tile next to the gap slides. The next game lets you push several.</>;
  }
  return (
    <>
      Only a tile next to the gap slides. To push several at once, change the setting{' '}
      <button
        type="button"
        class={css.link}
        title="Open the settings"
        onMouseDown={keepFocus}
        onClick={() => send({ type: 'openSettings' })}
      >
        Move Mode
      </button>{' '}
      to "run".
    </>
  );
}

const OTHER_COACH = {
  shortest: { icon: 'rocket', label: 'Shortest Way', tooltip: 'Show the shortest way instead' },
  method: { icon: 'checklist', label: 'Method', tooltip: 'Show the method instead, row by row' },
};

function HintTools({ session }: { session: Session }): JSX.Element {
  const other = OTHER_COACH[session.showsMethod ? 'shortest' : 'method'];
  return (
    <>
      <Button {...other} look="icon" shortcut="M" onClick={() => switchCoach(session)} />
      <Button look="icon" icon="close" label="Dismiss" shortcut="Escape" onClick={dismiss} />
    </>
  );
}

/** A short side bar has no room for the tip as well, so it takes the place of the reason. */
function StageCard({ session, stage, refusedRun }: Omit<MessageProps, 'question'> & { stage: Stage }): JSX.Element {
  const isMastered = useIsMastered(`fifteen/${stage.topic}`);
  const link = <LessonLink isMastered={isMastered} shortcut="L" onClick={() => openLesson(session)} />;
  const corner = (
    <>
      {isMastered && link}
      <HintTools session={session} />
    </>
  );
  return (
    <Card tone="info" icon="lightbulb" heading={stage.goal} corner={corner}>
      <p class={css.reason} tabIndex={0} data-scrolls onMouseDown={keepFocus}>
        {refusedRun ? <RunTip session={session} /> : stage.reason}
      </p>
      <div class={css.foot}>
        <p class={css.instruction}>{stage.instruction}</p>
        {!isMastered && link}
      </div>
    </Card>
  );
}

function AdviceCard({ session, advice }: { session: Session; advice: Advice }): JSX.Element | null {
  const { game, nextTile } = session;
  const { task, plan, searching } = advice;
  if (!plan) return <Searching onCancel={dismiss} />;
  if (nextTile === undefined) return null;
  const left = movesLeft(plan, game.board)?.length ?? 0;
  const length = counted(left, game.rules.moveMode === 'run' ? 'single-tile move' : 'move');
  const quality = plan.optimal ? 'the shortest way' : searching ? 'looking for fewer…' : 'perhaps not the fewest';
  const isHint = task === 'hint';
  return (
    <Card
      tone="info"
      icon={searching && !plan.optimal ? 'loading' : isHint ? 'lightbulb' : 'wand'}
      heading={isHint ? `Slide ${pushOf(game.board, nextTile, showsFaces(game))}` : 'Solving'}
      corner={isHint && <HintTools session={session} />}
    >
      <p aria-live={isHint ? undefined : 'off'}>
        {length} to go, {quality}
      </p>
    </Card>
  );
}

function Figures({ standing: { best, of5, of12 } }: { standing: Standing }): JSX.Element {
  const figures = { Best: best, 'Avg of 5': of5.current, 'of 12': of12.current };
  return (
    <span class={css.figures}>
      {Object.entries(figures).map(
        ([name, time]) =>
          time !== undefined && (
            <>
              <span>
                {name} <b>{raceTime(time)}</b>
              </span>{' '}
            </>
          ),
      )}
    </span>
  );
}

function Result({ session }: { session: Session }): JSX.Element {
  const { game, shortest, record, standing, entered, retried, settings } = session;
  const isTimed = earnsRecord(game) && settings.showTimer;
  const counts = isTimed && isRace({ usedHint: game.usedHint, entered, retried });
  const isNewBest = counts && record === 'saved' && standing?.isNewBest && standing.best === singleTime(game.elapsedMs);
  const speed = isTimed ? speedOf(game) : undefined;
  return (
    <Card
      tone={earnsRecord(game) ? 'success' : 'info'}
      icon={isNewBest || isPerfect(game, shortest) ? 'star-full' : undefined}
      heading={headingOf(game, shortest, isNewBest)}
    >
      {speed !== undefined && (
        <p class={css.speed} title="Moves a second">
          <span class="unseen">in {raceTime(game.elapsedMs)}, </span>
          {speed.toFixed(2)} moves/s
        </p>
      )}
      <p>{resultOf(game, shortest)}</p>
      {counts && <p class={css.standing}>{record === 'saved' && standing && <Figures standing={standing} />}</p>}
      <div class="buttons">
        {session.day === undefined ? (
          <Button look="primary" label="Shuffle" shortcut="N or Space" onClick={() => send({ type: 'shuffle' })} />
        ) : (
          <Button
            look="primary"
            label="More"
            tooltip="The day's other puzzles"
            onClick={() => send({ type: 'showDay' })}
          />
        )}
        {record === 'unsaved' ? (
          <Button look="secondary" label="Save Record" onClick={() => send({ type: 'saveRecord' })} />
        ) : (
          <Button look="secondary" label="Records" shortcut="R" onClick={() => send({ type: 'showRecords' })} />
        )}
        <Button
          look="icon"
          icon="debug-restart"
          label="Retry"
          tooltip="Retry the same board"
          shortcut="T"
          onClick={() => send({ type: 'retry' })}
        />
        {replayOf(game) && (
          <Button
            look="icon"
            icon="play-circle"
            label="Replay"
            tooltip="Watch the replay"
            shortcut="V"
            onClick={() => send({ type: 'showReplay' })}
          />
        )}
      </div>
    </Card>
  );
}
