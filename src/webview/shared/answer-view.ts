import { useMemo, useState } from 'preact/hooks';
import { offerOf, type StepList } from '../../core/puzzle/report';
import type { Answer } from '../../protocol/editor';
import { hintView, type HintView } from './hint-view';
import type { Walk } from './proof';

/** Where the player is within an answer: at which step of its list, and at which line of that step's proof. */
export interface AnswerView {
  /** The answer as far as it is shown, or the chosen step of its list. */
  readonly report?: HintView;
  readonly list?: StepList;
  readonly chosen: number;
  readonly choose: (index: number) => void;
  readonly walk: Walk;
}

export function useAnswerView(answer?: Answer): AnswerView {
  const [place, setPlace] = useState<{ serial?: number; chosen: number; line?: number; toggled?: number[] }>({
    chosen: 0,
  });
  const { serial, stage } = answer ?? {};
  const { chosen, line, toggled }: typeof place = place.serial === serial ? place : { chosen: 0 };
  const list = answer?.report.list;
  const report = useMemo(() => {
    const step = list?.steps.at(chosen);
    return step
      ? hintView(offerOf(step, step.lesson), undefined, line, toggled)
      : answer && hintView(answer.report, stage, line, toggled);
  }, [serial, stage, chosen, line, toggled]);
  return {
    report,
    list,
    chosen,
    choose: (index) => setPlace({ serial, chosen: index }),
    walk: {
      to: (next) => setPlace({ serial, chosen, line: next, toggled }),
      toggle(next) {
        const others = toggled?.filter((other) => other !== next) ?? [];
        setPlace({ serial, chosen, line: next, toggled: toggled?.includes(next) ? others : [...others, next] });
      },
    },
  };
}
