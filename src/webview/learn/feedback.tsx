// What a drill says: a stage of help, or how an answer stands.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { topicOf } from '../../core/learn/course';
import type { Judgement } from '../../core/learn/drill';
import { gradeOf, isUnaided, progressOf } from '../../core/learn/mastery';
import { judgementIn, showsAnswer, type Round } from '../../core/learn/round';
import { LAST_STAGE, type Report } from '../../core/puzzle/report';
import type { ProofFrame } from '../../core/puzzle/step';
import type { DrillScreen, FromLearn } from '../../protocol/learn';
import { useAnswerView } from '../shared/answer-view';
import { Card } from '../shared/card';
import { Button } from '../shared/controls';
import type { HintView } from '../shared/hint-view';
import { CONTROL } from '../shared/keys';
import { ShapeKey, Proof, type Walk } from '../shared/proof';
import { NextTopic, seconds, spelledOut } from './progress';
import * as css from './feedback.module.css';

/** Does something to the round on show. */
export type Act = (type: Exclude<Extract<FromLearn, { round: string }>['type'], 'give' | 'erase'>) => void;

const VERDICTS: Record<Judgement['verdict'], Pick<Report, 'tone' | 'heading'> & { icon: string }> = {
  right: { tone: 'success', icon: 'pass-filled', heading: 'Right' },
  partial: { tone: 'success', icon: 'check', heading: 'Right so far' },
  aside: { tone: 'info', icon: 'info', heading: 'True, but not what was asked' },
  wrong: { tone: 'error', icon: 'error', heading: 'That does not follow' },
};

function reportOf(round: Round): Report {
  const { drill, showing } = round;
  const { legend, help } = drill;
  const shapesOr = ({ shapes }: ProofFrame) => (shapes.length > 0 ? shapes : drill.shapes);
  if (showing === undefined) return { tone: 'info', heading: '', text: drill.question, shapes: drill.shapes };
  if (typeof showing !== 'number') {
    return { legend, ...VERDICTS[showing.verdict], ...showing, shapes: shapesOr(showing) };
  }
  const heading = showsAnswer(round) ? 'The answer' : `Hint ${showing + 1} of ${help.length - 1}`;
  const stage = help[showing];
  return { ...stage, shapes: shapesOr(stage), legend, tone: 'info', heading };
}

let lastSerial = 0;

/** What the board draws now, and the way through its proof. */
export function useRoundView(round?: Round): { view?: HintView; walk: Walk } {
  // Each state from the host is a new object, and the place in a proof must outlast those.
  const answer = useMemo(
    () => round && { report: reportOf(round), stage: LAST_STAGE, serial: ++lastSerial },
    [round?.id, JSON.stringify(round?.showing)],
  );
  const { report, walk } = useAnswerView(answer);
  return { view: report, walk };
}

/** Once the technique is understood, a right answer also leads on to the next lesson. */
export const offersNext = ({ round, review, topic }: DrillScreen): boolean =>
  round?.isDone === true && !review && topic.progress.isUnderstood;

interface FeedbackProps {
  screen: DrillScreen;
  round: Round;
  view: HintView;
  walk: Walk;
  act: Act;
  /** Shown while there is nothing else to say. */
  howTo: string;
  showsTime: boolean;
}

export function Feedback({ screen, round, view, walk, act, howTo, showsTime }: FeedbackProps): JSX.Element {
  const verdict = judgementIn(round)?.verdict;
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => status.current?.querySelector('h2')?.scrollIntoView({ block: 'nearest' }), [view.text]);
  // Nothing is left "to place" or "to remove" after a right answer.
  const key = view.key.filter(
    ([name]) => !round.isDone || !['candidate placed', 'candidate eliminated'].includes(name),
  );
  const isLast = screen.review?.index === (screen.review?.items.length ?? 0) - 1;
  const next = (
    <Button look="primary" label={isLast ? 'Finish' : 'Next'} shortcut="Enter" onClick={() => act('next')} />
  );
  return (
    <>
      <div ref={status} role="status" class={css.feedback} data-verdict={verdict}>
        {round.showing !== undefined && (
          <Card
            key={view.text}
            tone={view.tone}
            icon={verdict ? VERDICTS[verdict].icon : 'lightbulb'}
            heading={view.heading}
            corner={round.isDone && next}
          >
            {round.isDone && <p class={css.result}>{resultText(screen, round, showsTime)}</p>}
            <p>{view.text}</p>
            {view.lines.length > 0 && !round.isDone && <Proof hint={view} walk={walk} />}
            <div class="buttons">{buttonsOf(round, act)}</div>
            {key.length > 0 && <ShapeKey hint={{ ...view, key }} />}
            {offersNext(screen) && screen.topic.next && <NextTopic next={screen.topic.next} isProminent />}
          </Card>
        )}
      </div>
      {round.showing === undefined && <p class={css.tip}>{howTo}</p>}
    </>
  );
}

const SHOW_ANSWER = { label: 'Show the Answer', tooltip: 'Show the answer, and count this drill as missed' };

function buttonsOf(round: Round, act: Act): JSX.Element | undefined {
  const { showing, drill } = round;
  if (showsAnswer(round)) return <Button look="primary" label="Apply" shortcut="Enter" onClick={() => act('goOn')} />;
  if (typeof showing === 'number') {
    const words = showing === drill.help.length - 2 ? SHOW_ANSWER : { label: 'Show More' };
    return <Button look="secondary" {...words} shortcut={`${CONTROL}.`} onClick={() => act('help')} />;
  }
  if (showing?.verdict !== 'wrong') return undefined;
  return <Button look="secondary" label="Try Again" shortcut="Escape" onClick={() => act('dismiss')} />;
}

/** How a right answer counts. */
function resultText({ topic }: DrillScreen, { drill, result, isFirstAnswer }: Round, showsTime: boolean): string {
  if (result?.help === drill.help.length) return 'You saw the answer, so this drill is a miss.';
  if (!result?.isRight) return 'Your first answer was wrong, so this drill is a miss.';
  if (!isFirstAnswer) return 'This position was counted already.';
  const { results, mastery, targetMs } = topic.progress;
  const grade = gradeOf(result, topicOf(topic.id));
  const time = showsTime ? `In ${seconds(result.ms)}` : 'Found';
  if (grade === 'helped') return `${time}, with help.`;
  if (grade === 'slow') return `${time}, without help. For mastery, try to take less than ${spelledOut(targetMs)}.`;
  const earlier = results.slice(0, -1);
  const wasMastered = progressOf(topicOf(topic.id), earlier).mastery === 'mastered';
  if (mastery === 'mastered' && !wasMastered) return `${time}. You have mastered this technique.`;
  const unaided = earlier.filter(isUnaided);
  const isBest = showsTime && unaided.length > 0 && unaided.every(({ ms }) => ms > result.ms);
  return isBest ? `${time}. That is your best recent time.` : `${time}, without help.`;
}
