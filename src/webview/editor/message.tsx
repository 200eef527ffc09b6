import type { ComponentChildren, JSX } from 'preact';
import { capitalised, clockTime } from '../../core/text/wording';
import { Card, ReportCard, Searching } from '../shared/card';
import { Button } from '../shared/controls';
import { VERDICTS } from '../shared/verdicts';
import { coachOf, send, type Session } from './session';

/** The card at the top of the side column, if there is anything to say. */
export function Message({ session, note }: { session: Session; note: ComponentChildren }): JSX.Element {
  return <>{answerOf(session, note) ?? note ?? gravestProblem(session)}</>;
}

function answerOf(session: Session, note: ComponentChildren): JSX.Element | undefined {
  const { busy, report, solved, setting, readOnly, showTimer, clock } = session;
  if (busy) return <Searching onCancel={() => send({ type: 'cancel' })} />;
  if (solved && !setting) {
    const time = showTimer && clock.elapsed >= 1000 ? ` in ${clockTime(clock.elapsed)}` : '';
    // The reason for a last step is of no use any more.
    const result = report?.tone === 'info' ? undefined : report;
    return (
      <Card tone={result?.tone === 'warning' ? 'warning' : 'success'} heading="Solved">
        <p>{result?.text ?? `Well done. You finished${time}.`}</p>
        <div class="buttons">
          <Button look="primary" label="Play Another" shortcut="Enter" onClick={() => send({ type: 'playAnother' })} />
        </div>
      </Card>
    );
  }
  if (!report || session.list) return undefined;
  // An answer that asks for no decision leaves the setter's card in view.
  const keepsNote = setting && !report.proposal && !report.offer;
  return (
    <>
      {keepsNote && note}
      {/* A new card for each answer, so that one which repeats the last is read out too. */}
      <ReportCard key={session.answer?.serial} report={report} coach={coachOf(session)} readOnly={readOnly} />
    </>
  );
}

const headingOf = (code: string) =>
  code === 'multiple-solutions' ? VERDICTS.multiple.heading : capitalised(code.replaceAll('-', ' '));

/** The gravest problem is too important for a collapsed list. Showing it here also has it read out. */
function gravestProblem({ problems }: Session): JSX.Element | undefined {
  const problem = problems.find(({ severity }) => severity === 'error') ?? problems.at(0);
  return (
    problem && (
      <Card tone={problem.severity} heading={headingOf(problem.code)}>
        <p>{problem.message}</p>
      </Card>
    )
  );
}
