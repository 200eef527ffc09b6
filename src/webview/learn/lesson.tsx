import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Example } from '../../core/learn/drill';
import type { LessonText } from '../../core/learn/lesson';
import type { LessonScreen } from '../../protocol/learn';
import { announce } from '../shared/announce';
import { Card } from '../shared/card';
import { Button } from '../shared/controls';
import { hintView, type HintView } from '../shared/hint-view';
import { usePersistedState } from '../shared/host';
import { anyOf, commandKeys, isPlain, keyName, useKeys, type KeyHandler } from '../shared/keys';
import { ShapeKey, WalkBar } from '../shared/proof';
import { Toolbar } from '../shared/toolbar';
import type { LearnGame } from './board';
import { Layout, panelKeys, send, Waiting } from './layout';
import { MasteryBadge, nextTopicKey, TopicProgress } from './progress';
import * as css from './lesson.module.css';

const PRACTISE = { drill: 'Back to the Drill', review: 'Back to the Review', fresh: 'Practise' };

const practise = () => send({ type: 'practise' });

export function Lesson({ screen, game, busy }: { screen: LessonScreen; game: LearnGame; busy: boolean }): JSX.Element {
  const { topic, text, example } = screen;
  const [kept, keep] = usePersistedState('frame', { topic: topic.id, index: 0 });
  const last = (example?.frames.length ?? 1) - 1;
  const index = kept.topic === topic.id ? Math.min(kept.index, last) : 0;
  const goTo = (next: number) => keep({ topic: topic.id, index: Math.max(0, Math.min(last, next)) });
  const frame = example?.frames.at(index);
  const view = useMemo(
    () => frame && hintView({ ...frame, tone: 'info', heading: text.name, legend: example?.legend }),
    [frame],
  );
  // Whoever comes back from a drill wants the example from its start. A page that is only hidden does not get here.
  useLayoutEffect(() => () => goTo(0), []);
  useLayoutEffect(() => announce(`${text.name}. ${text.summary}`), []);
  useLayoutEffect(() => frame && announce(frame.text), [frame?.text]);

  const walkKey: KeyHandler = (event) => {
    const [before, after] = [index - 1, index + 1];
    const target = { ArrowLeft: before, ',': before, ArrowRight: after, '.': after, Home: 0, End: last }[
      keyName(event)
    ];
    if (target === undefined || !isPlain(event)) return false;
    goTo(target);
    return true;
  };
  const goOn = () => (index < last ? goTo(index + 1) : practise());
  useKeys(anyOf(walkKey, nextTopicKey(topic.next), commandKeys({ Enter: example && goOn, p: practise }), panelKeys));

  const label = PRACTISE[screen.returnsTo ?? 'fresh'];
  return (
    <Layout
      screen="lesson"
      toolbar={
        <Toolbar title={text.name} facts={<MasteryBadge progress={topic.progress} />}>
          <Button
            look={example && index === last ? 'primary' : 'secondary'}
            icon="target"
            label={label}
            tooltip="Find it yourself"
            shortcut="P"
            onClick={practise}
          />
        </Toolbar>
      }
      lead={text.summary}
      board={
        example && view ? (
          <game.Board board={frame?.board ?? example.board} view={view} />
        ) : (
          <Waiting busy={busy} what="an example" />
        )
      }
    >
      {example && view && <ExampleCard {...{ example, view, index, goTo }} />}
      <Sentences text={text} />
      {example && game.Rules && <game.Rules board={example.board} />}
      <TopicProgress topic={topic} />
    </Layout>
  );
}

interface ExampleCardProps {
  example: Example;
  view: HintView;
  index: number;
  goTo: (index: number) => void;
}

/** Its buttons stand above the sentence, whose length differs from frame to frame. */
function ExampleCard({ example: { frames }, view, index, goTo }: ExampleCardProps): JSX.Element {
  const isLast = index === frames.length - 1;
  return (
    <Card
      tone="info"
      icon="mortar-board"
      heading="Example"
      corner={
        <WalkBar unit="Step" end={isLast ? 1 : index === 0 ? -1 : undefined} onStep={(step) => goTo(index + step)}>
          {index + 1} of {frames.length}
        </WalkBar>
      }
    >
      <div class={css.meter} style={{ '--share': (index + 1) / frames.length }} />
      <p class={css.frame} data-frame>
        {view.text}
      </p>
      {view.key.length > 0 && <ShapeKey hint={view} />}
    </Card>
  );
}

function Sentences({ text: { why, spot, terms } }: { text: LessonText }): JSX.Element {
  return (
    <div class={css.sentences}>
      <h2>Why it works</h2>
      <p>{why}</p>
      <h2>How to spot it</h2>
      <p>{spot}</p>
      {terms.map(({ word, meaning }) => {
        const start = meaning.indexOf(word);
        return (
          <p class={css.term}>
            {meaning.slice(0, Math.max(0, start))}
            <dfn>{word}</dfn>
            {start < 0 ? `: ${meaning}` : meaning.slice(start + word.length)}
          </p>
        );
      })}
    </div>
  );
}
