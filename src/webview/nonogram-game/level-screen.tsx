import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../core/lists';
import { HEARTS, markedCount, type Game, type GameLevel } from '../../core/nonogram/game';
import { capitalised, clockTime, counted, listed } from '../../core/text/wording';
import type { LevelEntry } from '../../protocol/nonogram-game';
import { KeyList } from '../shared/key-list';
import { Stage } from '../nonogram/stage';
import { useTools } from '../nonogram/use-tools';
import { useAnnouncedChange } from '../shared/announce';
import { branchKey, TryFromHere, Trying } from '../shared/branch';
import { Card, Question, ReportCard } from '../shared/card';
import { SolveQuestionCard, useBoardKeys } from '../shared/coach-keys';
import { Button, Icon, keepFocus, Section } from '../shared/controls';
import { focusHome } from '../shared/focus';
import { useJustBecame } from '../shared/hooks';
import { usePersistedState } from '../shared/host';
import {
  anyOf,
  commandKeys,
  historyKey,
  ignoreHistory,
  isPlain,
  keyName,
  useKeys,
  withControl,
  type KeyHandler,
} from '../shared/keys';
import { Notice } from '../shared/notice';
import { walkKey } from '../shared/proof';
import { refuse } from '../shared/refusal';
import { Timer, TOOLS } from '../shared/toolbar';
import * as css from './level-screen.module.css';
import { Screen } from './screen';
import { close, levelAfter, levelsOf, numberOf, routeTo, send, type Route, type Session } from './session';
import { useLevel, type LevelPlay } from './use-level';
import { useLevelTarget } from './use-level-target';
import { Win } from './win';

interface LevelScreenProps {
  session: Session;
  entry: LevelEntry;
  isFromGallery?: boolean;
}

export function LevelScreen(props: LevelScreenProps): JSX.Element {
  const play = useLevel(props.entry, props.session);
  return play.isPaused ? <Paused play={play} {...props.session.settings} /> : <Playing play={play} {...props} />;
}

function Paused({ play, showTimer }: { play: LevelPlay; showTimer: boolean }): JSX.Element {
  const resume = () => play.setPaused(false);
  useKeys(anyOf(commandKeys({ p: resume, ' ': resume, Enter: resume, Escape: resume, q: close }), ignoreHistory));
  return (
    <Notice tone="info" icon="debug-pause" heading="Paused" wayOut={{ label: 'Resume', onClick: resume }}>
      {showTimer && <p>You have played for {clockTime(play.clock.elapsed)}.</p>}
    </Notice>
  );
}

function Playing({ session, entry, isFromGallery, play }: LevelScreenProps & { play: LevelPlay }): JSX.Element {
  const { id, level, pack, lesson } = entry;
  const { settings, go } = session;
  const { game, over, report, coach, branch, asksToRestart, restart, takeBackSolve } = play;
  const won = game.status === 'won';
  const isJustWon = useJustBecame(won);
  const { target, board } = useLevelTarget(level, play, settings);
  const tools = useTools(target, settings, `:${id}`);
  const [moreOpen, setMoreOpen] = usePersistedState('moreOpen', false);
  // A win disables the tools, and one of them may have had the focus.
  useLayoutEffect(() => {
    if (won && document.hasFocus()) focusHome();
  }, [won]);
  useAnnouncedChange(game.hearts, () => (settings.hearts ? `${counted(game.hearts, 'heart')} left.` : undefined));

  const siblings = levelsOf(session, pack);
  const number = numberOf(session, entry);
  const goBy = (steps: number) => () => go(routeTo(siblings[number - 1 + steps], isFromGallery));
  const gallery: Route = { screen: 'gallery', at: id };
  const back: Route = isFromGallery ? gallery : { screen: 'start' };
  const following = levelAfter(session, entry);
  const next = {
    label: following ? 'Next Level' : 'Gallery',
    onClick: () => go(following ? routeTo(following, isFromGallery) : gallery),
  };
  const pause = () => (over ? refuse(over) : play.setPaused(true));

  const levelKey: KeyHandler = (event) => {
    const direction = historyKey(event);
    const isForPlay = isPlain(event)
      ? ['h', 'c', 's'].includes(keyName(event))
      : withControl(event) && keyName(event) === '.';
    if (direction) play.travel(direction);
    else if (isForPlay && over) refuse(over);
    else return false;
    return true;
  };
  const dismiss = takeBackSolve ?? (report || asksToRestart ? coach.dismiss : () => go(back));
  const solveQuestion = useBoardKeys(
    { ...coach, dismiss, ...(won && { applyOffer: next.onClick }) },
    anyOf(
      coach.walk ? walkKey(report, coach.walk) : () => false,
      tools.onKey,
      levelKey,
      branchKey(branch),
      commandKeys({ p: pause, '?': () => setMoreOpen(!moreOpen) }),
    ),
  );

  const message = won ? (
    <Win
      {...{ entry, game, takeBackSolve, restart, next }}
      progress={session.progress[id]}
      isFresh={isJustWon}
      beaten={session.best?.id === id ? session.best.beaten : undefined}
      showTimer={settings.showTimer}
    />
  ) : game.status === 'lost' ? (
    <Card tone="error" icon="heart" heading="Out of hearts">
      <p>The level starts again.</p>
    </Card>
  ) : solveQuestion.isOpen ? (
    <SolveQuestionCard question={solveQuestion} />
  ) : asksToRestart ? (
    <Question takesFocus heading="Restart the level?" yes="Restart" onYes={restart} onNo={coach.dismiss}>
      This clears {lossText(level, game)}.
    </Question>
  ) : (
    report && (
      <ReportCard key={play.serial} {...{ report, coach }} applyLabel={report.offer?.isReveal ? 'Reveal' : undefined} />
    )
  );
  // What is new appears at the top of the column, which the player may have scrolled away.
  const side = useRef<HTMLDivElement>(null);
  const news = [won, solveQuestion.isOpen, asksToRestart, branch.isTrying, report?.text];
  useLayoutEffect(() => side.current?.scrollTo(0, 0), news);

  const facts = (
    <>
      {settings.showTimer && !won && <Timer clock={play.clock} />}
      {!over && <Button look="icon" icon="debug-pause" label="Pause" shortcut="P" onClick={pause} />}
    </>
  );
  const buttons = (
    <>
      <Button look="icon" icon="clear-all" label="Restart Level" onClick={play.requestRestart} />
      <Button look="icon" icon="chevron-left" label="Previous Level" disabled={number === 1} onClick={goBy(-1)} />
      <Button
        look="icon"
        icon="chevron-right"
        label="Next Level"
        disabled={number === siblings.length}
        onClick={goBy(1)}
      />
      <span class="divider" />
      <Button {...TOOLS.undo} look="icon" disabled={won} onClick={() => play.travel('undo')} />
      <Button {...TOOLS.redo} look="icon" disabled={won} onClick={() => play.travel('redo')} />
      <Button {...TOOLS.hint} disabled={won} onClick={() => coach.ask({ type: 'hint' })} />
      <Button {...TOOLS.check} look="icon" disabled={won} onClick={() => coach.ask({ type: 'check' })} />
      <Button {...TOOLS.solve} look="icon" disabled={won} onClick={solveQuestion.open} />
    </>
  );
  const { bestTime } = session.progress[id];

  return (
    <Screen
      {...{ go, back, facts }}
      class={css.level}
      tools={buttons}
      title={capitalised(pack)}
      detail={`Level ${number} of ${siblings.length}`}
    >
      <div class={css.stage} data-pack={pack}>
        <Stage
          {...{ ...tools.stage, ...board }}
          status={game.status}
          report={won ? undefined : report}
          view={won ? 'revealed' : 'marks'}
        >
          {!won && tools.palette}
        </Stage>
      </div>
      <div class={css.controls} data-won={won}>
        {settings.hearts && <Hearts left={game.hearts} />}
        <div class="buttons">{tools.switches}</div>
      </div>
      <div ref={side} class={css.side}>
        <Trying {...branch} />
        <div role="status">{message}</div>
        {lesson && !message && (
          <p class={css.lesson} data-lesson>
            <Icon name="mortar-board" />
            {lesson}
          </p>
        )}
        {!won && settings.showTimer && bestTime !== undefined && !message && (
          <p class={css.best}>Your best time is {clockTime(bestTime)}.</p>
        )}
        {!won && (
          <Section title="More" openness={[moreOpen, setMoreOpen]}>
            <TryFromHere {...branch} />
            <button
              type="button"
              class={css.row}
              title="Hearts, automatic crosses, and lights on the lines that allow progress"
              onMouseDown={keepFocus}
              onClick={() => send({ type: 'openSettings' })}
            >
              <Icon name="gear" />
              Settings
            </button>
            <KeyList keyHelp={tools.keyHelp} takenKeys="" editMode={false} />
          </Section>
        )}
      </div>
    </Screen>
  );
}

function Hearts({ left }: { left: number }): JSX.Element {
  return (
    <span class={css.hearts} role="img" aria-label={`${counted(left, 'heart')} left`}>
      {range(HEARTS).map((index) => (
        <Icon name={index < left ? 'heart-filled' : 'heart'} />
      ))}
    </span>
  );
}

/** "2 marked cells and 1 tick". */
function lossText(level: GameLevel, game: Game): string {
  const [cells, ticks] = [markedCount(level, game), game.ticks?.length ?? 0];
  return listed([cells > 0 ? counted(cells, 'marked cell') : [], ticks > 0 ? counted(ticks, 'tick') : []].flat());
}
