import type { ComponentChildren, JSX } from 'preact';
import { capitalised, clockTime } from '../../core/text/wording';
import { Card, ConfirmSolve, ReportCard, Searching } from '../shared/card';
import { useCoachKeys } from '../shared/coach-keys';
import { Button, Section } from '../shared/controls';
import { useKept } from '../shared/host';
import { CONTROL, type KeyHandler } from '../shared/keys';
import { walkKey } from '../shared/proof';
import { ProblemList } from './problem-list';
import { coachOf, send, undoKey, type Session } from './session';
import { listKey, StepList } from './step-list';
import { Toolbar } from './toolbar';

/** Keys, and what they do. */
export type KeyHelp = readonly (readonly [keys: readonly string[], action: string])[];

interface FrameProps {
  session: Session;
  onKey: KeyHandler;
  keyHelp: KeyHelp;
  /** The letter keys that the board takes as values. */
  takenKeys?: string;
  select: (cell: number) => void;
  switches: ComponentChildren;
  /** Shown while the host has nothing to say. */
  note?: ComponentChildren;
  sections?: ComponentChildren;
  /** The board. */
  children: ComponentChildren;
}

const SHARED_KEYS: KeyHelp = [
  [[`${CONTROL}.`], 'Show a hint'],
  [['Enter'], 'Apply the hint'],
  [['H'], 'Reveal a cell'],
  [['C'], 'Check'],
  [['S', 'S'], 'Solve'],
  [['Q'], 'Close'],
];

const SETTING_KEYS: KeyHelp = [
  [[`${CONTROL}.`], 'Propose a fix'],
  [['Enter'], 'Apply the fix, or play'],
  [['Q'], 'Close'],
];

/** All of the editor but the board: the toolbar, the side column and the shared keys. */
export function Frame({ session, takenKeys = '', ...parts }: FrameProps): JSX.Element {
  const { report, walkTo, setting } = session;
  const walking = walkKey({
    lines: report?.proof ?? [],
    line: report?.line,
    walkTo: report?.walkable ? walkTo : undefined,
  });
  const handlers = [listKey(session), walking, parts.onKey, undoKey];
  const confirmingSolve = useCoachKeys(coachOf(session), (event) => handlers.some((handler) => handler(event)));
  const sharedKeys = setting ? SETTING_KEYS : SHARED_KEYS;
  const keyHelp = [...parts.keyHelp, ...sharedKeys.filter(([[key]]) => !takenKeys.includes(key.toLowerCase()))];
  return (
    <div class="editor">
      <Toolbar session={session} takenKeys={takenKeys}>
        {parts.switches}
      </Toolbar>
      <main class="stage">{parts.children}</main>
      <aside class="side">
        <div class="message" role="status">
          {confirmingSolve ? (
            <ConfirmSolve />
          ) : (
            (messageOf(session, parts.note) ?? parts.note ?? gravestProblem(session))
          )}
        </div>
        {!setting && (
          <>
            <p class="tip">
              Stuck? <kbd>{CONTROL}.</kbd> explains the next step.
            </p>
            <StepList session={session} type="allSteps" />
          </>
        )}
        <StepList session={session} type="path" />
        {parts.sections}
        <ProblemList problems={session.problems} select={parts.select} />
        <Section openness={useKept('keysOpen', false)} title="Keys">
          <dl class="keys">
            {keyHelp.map(([keys, action]) => (
              <div>
                <dt>{action}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </Section>
      </aside>
    </div>
  );
}

function messageOf(session: Session, note: ComponentChildren): JSX.Element | undefined {
  const { busy, report, solved, setting, readOnly, showTimer, clock } = session;
  if (busy) return <Searching onCancel={() => send({ type: 'cancel' })} />;
  if (solved && !setting) {
    const time = showTimer && clock.elapsed >= 1000 ? ` in ${clockTime(clock.elapsed)}` : '';
    return (
      <Card tone={report?.tone === 'warning' ? 'warning' : 'success'} heading="Solved">
        <p>{report?.text ?? `Well done. You finished${time}.`}</p>
        <div class="buttons">
          <Button look="secondary" label="Play Another" onClick={() => send({ type: 'playAnother' })} />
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
      <ReportCard report={report} coach={coachOf(session)} readOnly={readOnly} />
    </>
  );
}

/** The gravest problem is too important for a collapsed list. Showing it here also has it read out. */
function gravestProblem({ problems }: Session): JSX.Element | undefined {
  const problem = problems.find(({ severity }) => severity === 'error') ?? problems.at(0);
  return (
    problem && (
      <Card tone={problem.severity} heading={capitalised(problem.code.replaceAll('-', ' '))}>
        <p>{problem.message}</p>
      </Card>
    )
  );
}
