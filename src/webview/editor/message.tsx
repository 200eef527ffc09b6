import type { ComponentChildren, JSX } from 'preact';
import { looseCount } from '../../core/puzzle/analysis';
import type { Fix } from '../../core/puzzle/fix';
import type { Severity } from '../../core/puzzle/problem';
import type { Report } from '../../core/puzzle/report';
import { capitalised } from '../../core/text/wording';
import { Card, ReportCard, Searching } from '../shared/card';
import { Button } from '../shared/controls';
import { CONTROL } from '../shared/keys';
import { VERDICTS } from '../shared/verdicts';
import { ask, coachOf, fixesOf, isBlank, send, type Session } from './session';
import { SolvedCard } from './solved';

/** The way into a kind's mode for setting a puzzle. */
export interface EditButton {
  readonly label: string;
  readonly onClick: () => void;
}

interface MessageProps {
  session: Session;
  note: ComponentChildren;
  editButton?: EditButton;
}

/** The card at the top of the side column, if there is anything to say. */
export function Message({ session, note, editButton }: MessageProps): JSX.Element {
  const buttons = fixButtons(session, editButton);
  return <>{answerOf(session, note, buttons) ?? note ?? gravestProblem(session, buttons)}</>;
}

/** The buttons for a puzzle with several solutions or none, which no move can put right. */
function fixButtons(session: Session, editButton?: EditButton): JSX.Element | undefined {
  const { verdict, editMode, readOnly, foreignFormat } = session;
  if ((verdict !== 'multiple' && verdict !== 'none') || editMode || readOnly || foreignFormat) return undefined;
  return (
    <div class="buttons">
      {editButton && <Button look="secondary" {...editButton} />}
      {fixesOf(session).map((fix) => fix.problem && <FixButton fix={fix} />)}
    </div>
  );
}

function answerOf(session: Session, note: ComponentChildren, buttons?: JSX.Element): JSX.Element | undefined {
  const { busy, report, solved, editMode, readOnly } = session;
  if (busy) return <Searching onCancel={() => send({ type: 'cancel' })} />;
  if (solved && !editMode) return <SolvedCard session={session} />;
  if (!report || session.list) return undefined;
  // An answer that asks for no decision leaves the setter's card in view.
  const keepsNote = editMode && !report.fix && !report.offer;
  return (
    <>
      {keepsNote && note}
      {/* A new card for each answer, so that one which repeats the last is read out too. */}
      <ReportCard
        key={session.answer?.serial}
        report={report}
        coach={coachOf(session)}
        readOnly={readOnly}
        applyLabel={report.offer?.isReveal ? 'Reveal' : undefined}
      >
        {report.blamesPuzzle && buttons}
      </ReportCard>
    </>
  );
}

/** A problem at a Sudoku's cell has no full stop, as is usual in Problems. */
const asSentence = (message: string) => message.replace(/(?<=\w)$/, '.');

/** The gravest problem is too important for a collapsed list. Showing it here also has it read out. */
function gravestProblem({ problems, verdict }: Session, buttons?: JSX.Element): JSX.Element | undefined {
  const first = (wanted: Severity) => problems.find(({ severity }) => severity === wanted);
  const problem = first('error') ?? first('warning') ?? first('info');
  return (
    problem && (
      <Card tone={problem.severity} heading={problem.title}>
        <p>{asSentence(problem.message)}</p>
        {(problem.blamesPuzzle === true || (verdict === 'none' && !problem.isMistake)) && buttons}
      </Card>
    )
  );
}

interface EditModeCardProps {
  session: Session;
  heading: string;
  /** What to do first, for as long as the puzzle is blank. */
  intro: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** Says how a puzzle stands while it is being set, and offers the fixes. */
export function EditModeCard({ session, heading, intro, children }: EditModeCardProps): JSX.Element {
  const isEmpty = isBlank(session);
  const [tone, verdict, detail] = standingOf(session);
  return (
    <Card tone={isEmpty ? 'info' : tone} icon="edit" heading={heading}>
      <p>
        {isEmpty ? intro : <strong>{verdict}</strong>} {!isEmpty && detail}
      </p>
      <div class="buttons">
        {fixesOf(session).map((fix, index) => (
          <FixButton fix={fix} isFirst={index === 0} />
        ))}
        {children}
      </div>
    </Card>
  );
}

function FixButton({ fix, isFirst = false }: { fix: Fix; isFirst?: boolean }): JSX.Element {
  const { id, label, tooltip, problem } = fix;
  return (
    <Button
      look={isFirst && problem ? 'primary' : 'secondary'}
      label={label}
      tooltip={tooltip}
      shortcut={isFirst ? `${CONTROL}.` : undefined}
      onClick={() => ask({ type: 'fix', id })}
    />
  );
}

function standingOf(session: Session): [Report['tone'], string, string?] {
  // Until such an error is fixed, the verdict is not about what the setter sees.
  const fixable = fixesOf(session).map(({ problem }) => problem);
  const fault = session.problems.find(({ severity, code }) => severity === 'error' && fixable.includes(code));
  if (fault) return ['error', `${fault.title}.`, fault.message];
  if (!session.verdict) return ['info', 'Checking…'];
  const { tone, heading } = VERDICTS[session.verdict];
  return [tone, `${heading}.`, detailOf(session)];
}

function detailOf({ verdict, ambiguity, rating, problems }: Session): string | undefined {
  switch (verdict) {
    case 'unique': {
      const figure = rating?.rating === undefined ? '' : `, rated ${rating.rating.toFixed(1)}`;
      return rating && `${capitalised(rating.level)}${figure}.`;
    }
    case 'multiple':
      return ambiguity && `${looseCount(ambiguity)}.`;
    case 'none': {
      const error = problems.find(({ severity }) => severity === 'error');
      return error && (error.cause ?? asSentence(error.message));
    }
    default:
      return problems.find(({ code }) => code === 'undecided')?.cause ?? 'The search ran out of time.';
  }
}
