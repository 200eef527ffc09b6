import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { branchKey, TryFromHere, Trying } from '../shared/branch';
import { SolveQuestionCard, useBoardKeys } from '../shared/coach-keys';
import { Section } from '../shared/controls';
import { DifferenceSummary } from '../shared/difference';
import { usePersistedState } from '../shared/host';
import { anyOf, commandKeys, CONTROL, type KeyHandler } from '../shared/keys';
import { walkKey } from '../shared/proof';
import { KeyList, type KeyHelp } from '../shared/key-list';
import { Message, type EditButton } from './message';
import { pause } from './pause';
import { ProblemList } from './problem-list';
import { coachOf, isBlank, send, undoKey, type Session } from './session';
import { listKey, StepList } from './step-list';
import { EditorToolbar } from './toolbar';
import { branchOf } from './try-from-here';
import * as css from './frame.module.css';

/** A section of "More". */
interface Tool {
  readonly title: string;
  readonly openness: readonly [open: boolean, setOpen: (open: boolean) => void];
  readonly children: ComponentChildren;
}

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
  /** A setter's tools, which stand between the verdict and the solution path. */
  controls?: ComponentChildren;
  /** The one section of this kind of puzzle that is always in view. */
  section?: ComponentChildren;
  tool?: Tool;
  editButton?: EditButton;
  isSquare?: boolean;
  /** The board. */
  children: ComponentChildren;
}

/** All of the editor but the board: the toolbar, the side column and the shared keys. */
export function Frame({ session, takenKeys = '', keyHelp, tool, ...parts }: FrameProps): JSX.Element {
  const { report, walk, editMode } = session;
  const [keysOpen, setKeysOpen] = usePersistedState('keysOpen', false);
  const solveQuestion = useBoardKeys(
    coachOf(session),
    anyOf(
      listKey(session),
      walkKey(report, walk),
      parts.onKey,
      undoKey,
      branchKey(branchOf(session)),
      commandKeys({ '?': () => setKeysOpen(!keysOpen), p: editMode ? undefined : () => pause(session) }),
    ),
  );
  const side = useScrollToNews(session, solveQuestion.isOpen);
  const keys: Tool = {
    title: 'Keys',
    openness: [keysOpen, setKeysOpen],
    children: <KeyList {...{ keyHelp, takenKeys, editMode }} />,
  };
  return (
    <div class={css.editor} data-square={parts.isSquare}>
      <EditorToolbar session={session} takenKeys={takenKeys} onSolve={solveQuestion.open}>
        {parts.switches}
      </EditorToolbar>
      <main class={css.stage}>{parts.children}</main>
      <aside ref={side} class={css.side}>
        <DifferenceSummary />
        <Trying {...branchOf(session)} />
        <div role="status">
          {solveQuestion.isOpen ? (
            <SolveQuestionCard question={solveQuestion} />
          ) : (
            <Message session={session} note={parts.note} editButton={parts.editButton} />
          )}
        </div>
        {!editMode && (
          <p class={css.tip}>
            <kbd>{CONTROL}.</kbd> explains the next step. <kbd>?</kbd>&nbsp;lists&nbsp;the&nbsp;keys.
          </p>
        )}
        {parts.controls}
        {editMode && !isBlank(session) && <StepList session={session} type="path" />}
        {parts.section}
        <ProblemList problems={session.problems} select={parts.select} />
        {editMode ? <Section {...keys} /> : <More session={session} tools={tool ? [tool, keys] : [keys]} />}
      </aside>
    </div>
  );
}

/** What is new appears at the top of the side column, which the player may have scrolled away. */
function useScrollToNews(session: Session, isAsking: boolean): RefObject<HTMLElement | null> {
  const { report, list, answer, busy, solved, bookmark, editMode, verdict } = session;
  const side = useRef<HTMLElement>(null);
  // A list of steps has its own section.
  const card = isAsking
    ? 'question'
    : busy
      ? 'busy'
      : (solved && !editMode) || (!list && (report ? `${answer?.serial} ${answer?.stage}` : editMode && verdict));
  const isTrying = bookmark !== undefined;
  useLayoutEffect(() => {
    if (isTrying) side.current?.scrollTo(0, 0);
  }, [isTrying]);
  useLayoutEffect(() => {
    const [column, status] = [side.current, side.current?.querySelector('[role=status]')];
    if (!card || !column || !status) return;
    column.scrollTo(0, 0);
    // In a short column the bookmark's bar makes way for the card's buttons. `scrollIntoView` could move the board too.
    const [outer, inner] = [column.getBoundingClientRect(), status.getBoundingClientRect()];
    column.scrollTo(0, Math.min(inner.top - outer.top, inner.bottom - outer.bottom));
  }, [card]);
  return side;
}

/** Holds the expert's tools. It is open while a key or a command has opened one, and closing it closes them all. */
function More({ session, tools }: { session: Session; tools: readonly Tool[] }): JSX.Element {
  const [isOpen, setOpen] = usePersistedState('moreOpen', false);
  const isInUse = session.list !== undefined || tools.some(({ openness: [open] }) => open);
  function toggle(open: boolean): void {
    setOpen(open);
    if (open) return;
    if (session.list) send({ type: 'dismiss' });
    for (const { openness } of tools) openness[1](false);
  }
  return (
    <Section title="More" openness={[isOpen || isInUse, toggle]}>
      <TryFromHere {...branchOf(session)} />
      <StepList session={session} type="allSteps" />
      <StepList session={session} type="path" />
      {tools.map((tool) => (
        <Section key={tool.title} {...tool} />
      ))}
    </Section>
  );
}
