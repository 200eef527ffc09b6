import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { DrillScreen, LearnState } from '../../protocol/learn';
import { Keys, type KeyHelp } from '../shared/key-list';
import { announce } from '../shared/announce';
import { Button, Section } from '../shared/controls';
import { usePersistedState } from '../shared/host';
import {
  anyOf,
  commandKeys,
  CONTROL,
  historyKey,
  keyName,
  useKeys,
  withControl,
  type KeyHandler,
} from '../shared/keys';
import { walkKey } from '../shared/proof';
import { refuse } from '../shared/refusal';
import { Timer, Toolbar, TOOLS } from '../shared/toolbar';
import type { LearnGame } from './board';
import { Feedback, offersNext, useRoundView, type Act } from './feedback';
import { Layout, panelKeys, send, Waiting } from './layout';
import { MasteryBadge, nextTopicKey, ReviewProgress, TopicProgress } from './progress';
import { DONE, useAnswering } from './use-answering';

const KEY_HELP: KeyHelp = [
  [[`${CONTROL}.`], 'Show a hint, or more of it'],
  [['Enter'], 'Next position'],
  [['S'], 'Skip this position'],
  [['R'], 'Restart'],
  [['L'], 'Open the lesson'],
  [['Q'], 'Close'],
];

interface DrillProps {
  state: LearnState;
  screen: DrillScreen;
  game: LearnGame;
}

export function Drill({ state, screen, game }: DrillProps): JSX.Element {
  const { topic, round, review, clock } = screen;
  const act: Act = (type) => round && send({ type, round: round.id });
  const openLesson = () => send({ type: 'lesson', topic: topic.id });
  const answering = useAnswering(round, state.settled);
  const { view, walk } = useRoundView(round);
  const [keysOpen, setKeysOpen] = usePersistedState('keysOpen', false);
  useLayoutEffect(() => round && announce(round.drill.question), [round?.id]);

  const hint = () => (round?.isDone ? refuse(DONE) : act('help'));
  const controlKey: KeyHandler = (event) => {
    const history = historyKey(event);
    if (history) answering?.[history]();
    else if (!withControl(event) || keyName(event) !== '.') return false;
    else if (!event.repeat) hint();
    return true;
  };
  const commands = commandKeys({
    // The host knows how the answer stands, which may still be on its way here.
    Enter: () => (round?.result !== undefined || answering?.isPending ? act('goOn') : refuse(UNANSWERED)),
    Escape: () => act('dismiss'),
    s: () => act('next'),
    r: () => act('restart'),
    l: openLesson,
    '?': () => setKeysOpen(!keysOpen),
  });
  useKeys(anyOf(controlKey, walkKey(view, walk), nextTopicKey(review ? undefined : topic.next), commands, panelKeys));

  const facts = (
    <>
      {review ? (
        <span>
          Review {review.index + 1} of {review.items.length}
        </span>
      ) : (
        <MasteryBadge progress={topic.progress} />
      )}
      {state.showTimer && <Timer clock={clock} />}
    </>
  );
  const isOpen = round !== undefined && !round.isDone;
  const toolbar = (
    <Toolbar title={topic.name} facts={facts}>
      <Button {...TOOLS.undo} look="icon" disabled={!answering?.canUndo} onClick={() => answering?.undo()} />
      <Button
        look="icon"
        icon="clear-all"
        label="Restart"
        tooltip="Go back to this drill's position"
        shortcut="R"
        disabled={!round}
        onClick={() => act('restart')}
      />
      <span class="divider" />
      <Button icon="mortar-board" label="Lesson" tooltip="Open the lesson" shortcut="L" onClick={openLesson} />
      <Button {...TOOLS.hint} tooltip="Show a little help" disabled={!isOpen} onClick={hint} />
      <Button
        icon="debug-step-over"
        label="Skip"
        tooltip="Leave this position for another"
        shortcut="S"
        disabled={!isOpen}
        onClick={() => act('next')}
      />
    </Toolbar>
  );
  return (
    <Layout
      screen="drill"
      toolbar={toolbar}
      lead={round?.drill.question}
      board={
        round && view ? (
          <game.Board
            key={`${round.id} ${round.restarts}`}
            board={round.drill.board}
            view={view}
            answering={answering}
          />
        ) : (
          <Waiting busy={state.busy} what="a position" />
        )
      }
    >
      {round && view && (
        <Feedback {...{ screen, round, view, walk, act }} howTo={game.howTo(round.drill)} showsTime={state.showTimer} />
      )}
      {round && game.Rules && <game.Rules board={round.drill.board} />}
      {review ? <ReviewProgress {...review} /> : <TopicProgress topic={topic} hidesNext={offersNext(screen)} />}
      {round && (
        <Section title="Keys" openness={[keysOpen, setKeysOpen]}>
          <Keys keyHelp={[...game.keyHelp(round.drill), ...KEY_HELP]} />
        </Section>
      )}
    </Layout>
  );
}

const UNANSWERED = 'Give your answer on the board, or press S to skip this position.';
