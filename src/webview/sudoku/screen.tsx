import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { range } from '../../core/lists';
import { brokenClues, EMPTY, isClassic, type Sudoku } from '../../core/sudoku/board';
import { symbolOf } from '../../core/sudoku/digits';
import { hasClues } from '../../core/sudoku/geometry';
import type { SudokuMove } from '../../core/sudoku/moves';
import { FILL_CANDIDATES, RULES } from '../../core/sudoku/step-by-step';
import { Frame } from '../editor/frame';
import type { KeyHelp } from '../shared/key-list';
import { ask, coachOf, type Session } from '../editor/session';
import { useAnnouncedChange, useAnnouncedSwitch } from '../shared/announce';
import { Card, ReportCard } from '../shared/card';
import { Button, Section } from '../shared/controls';
import { useJustBecame } from '../shared/hooks';
import { usePersistedState } from '../shared/host';
import { anyOf, commandKeys, CONTROL, isPlain, keyName, type KeyHandler } from '../shared/keys';
import { Refusal, refuse } from '../shared/refusal';
import { Board } from './board';
import { BoardArea } from './board-area';
import { useCagePanel } from './cage-panel';
import { cellLooks, shownIn, type BoardView, type CellLook } from './cell-looks';
import { Pad } from './pad';
import { SetterTools, symmetryView } from './setter-tools';
import { Rules } from './rules';
import { ClueRows, cluesAround } from './setting/clue-rows';
import { DrawingPanel, GivensCard } from './setting/panel';
import { isOutside, ToolLayer } from './setting/tool-layer';
import { useDrawing, type Drawing } from './setting/use-drawing';
import { StepByStep } from './step-by-step';
import { useInput, type Input } from './use-input';
import * as css from './screen.module.css';

export function SudokuScreen({ session }: { session: Session<Sudoku, SudokuMove> }): JSX.Element {
  const { bookmark, editMode, readOnly, problems, report } = session;
  const size = session.puzzle.width;
  const input = useInput(session, (cell) => shownIn(looks[cell]));
  const { selection, chosenMark } = input;
  const drawing = useDrawing(session, selection);
  const cages = useCagePanel(session, selection.cells);
  const trueCandidates = useTrueCandidates(session);
  const showsTrue = trueCandidates.isOn && !session.list;
  const sudoku = useMemo(
    () => (showsTrue ? withoutEntries(drawing.preview) : drawing.preview),
    [drawing.preview, showsTrue],
  );
  const [candidatesOn, setCandidatesOn] = usePersistedState('candidates', false);
  const [rulesOpen, setRulesOpen] = usePersistedState<boolean | undefined>('rulesOpen', undefined);
  const { filter, ...filterTool } = useFilter(size, session);

  // A rule that was run as a command needs the same view of the board.
  useLayoutEffect(() => {
    if (RULES.some(({ id }) => id === session.answer?.tool)) setRulesOpen(true);
  }, [session.answer?.serial]);
  const usesRules = rulesOpen === true && !editMode;
  // A rule's answer goes under the list, so that the list stays put from one click to the next.
  const ruleReport = usesRules && session.answer?.tool !== undefined ? report : undefined;
  // A hint argues from the digits that really fit.
  const asWritten = usesRules && (ruleReport !== undefined || !(report?.showsCandidates ?? false)) && !session.list;
  useAnnouncedSwitch('Candidates', candidatesOn);

  const view: BoardView = {
    ...{ sudoku, bookmark, chosenMark, filter, problems, report },
    breaches: useMemo(() => brokenClues(sudoku), [sudoku]),
    cursor: selection.cursor,
    selected: selection.cells,
    ...(!drawing.tool && symmetryView(session, selection.cells)),
    trueCandidates: showsTrue ? session.trueCandidates : undefined,
    fill: asWritten ? 'all' : candidatesOn || usesRules ? 'fitting' : undefined,
    // On an empty board every cell can differ, which is no news.
    loose:
      editMode && (hasClues(sudoku) || sudoku.cells.some(({ given }) => given)) ? session.ambiguity?.cells : undefined,
  };
  const looks: CellLook[] = cellLooks(view);

  // Only a stated solution can rule out a full grid on which nothing is marked.
  const missesStated =
    sudoku.solution && !session.solved && looks.every(({ digit, invalid }) => digit !== 0 && !invalid);

  const switches = (
    <>
      {trueCandidates.button}
      <Button
        look="icon"
        icon="symbol-numeric"
        label="Candidates"
        tooltip={usesRules ? 'Step by step shows the written candidates' : 'Show all candidates'}
        pressed={candidatesOn || usesRules}
        disabled={usesRules}
        onClick={() => setCandidatesOn(!candidatesOn)}
      />
    </>
  );
  const hasUnwritten = sudoku.cells.some(({ digit, candidates }) => digit === 0 && candidates === undefined);
  // The rules leave out most of a variant's clues, so there they wait until a command runs one.
  const offersRules = isClassic(sudoku) || rulesOpen !== undefined;
  const section = !editMode && (
    <>
      {view.fill && input.pen === 'centre' && hasUnwritten && (
        <p class={css.unwritten}>
          The faint digits are not centre marks yet. Write them in to remove some.
          <Button
            look="secondary"
            label="Write Them In"
            onClick={() => ask({ type: 'tool', id: FILL_CANDIDATES.id })}
          />
        </p>
      )}
      {offersRules && (
        <Section title="Step by step" openness={[usesRules, setRulesOpen]}>
          <StepByStep sudoku={sudoku} last={session.answer?.tool}>
            {ruleReport && <ReportCard report={ruleReport} coach={coachOf(session)} readOnly={readOnly} />}
          </StepByStep>
        </Section>
      )}
    </>
  );
  function changeClue(): void {
    const clue = cluesAround(sudoku, selection.cells).at(0);
    if (clue) drawing.show({ type: 'line', clue });
    else refuse('There is no clue here to change.');
  }
  const setterKeys = commandKeys({ F2: drawing.isOffered ? changeClue : undefined, t: trueCandidates.toggle });
  return (
    <Frame
      switches={switches}
      controls={
        <>
          <DrawingPanel sudoku={session.puzzle} drawing={drawing} />
          <SetterTools session={session} selected={selection.cells} isHidden={Boolean(drawing.tool ?? drawing.panel)} />
        </>
      }
      section={
        <>
          {drawing.isOffered && <ClueRows sudoku={session.puzzle} selected={selection.cells} drawing={drawing} />}
          {cages.panel}
          <Rules sudoku={sudoku} />
          {section}
        </>
      }
      session={ruleReport ? { ...session, report: undefined } : session}
      onKey={anyOf(drawing.onKey, setterKeys, input.onKey, filterTool.onKey, cages.onKey)}
      keyHelp={keyHelpOf(input, drawing, cages.panel !== undefined, symbolOf(size))}
      isSquare
      takenKeys={symbolsUpTo(size).join('').toLowerCase()}
      select={(cell) => selection.select([cell])}
      editButton={{ label: 'Edit Givens', onClick: () => session.setEditMode(true) }}
      note={
        editMode ? <GivensCard session={session} drawing={drawing} /> : missesStated ? <NotStatedCard /> : undefined
      }
      tool={editMode ? undefined : filterTool}
    >
      <BoardArea
        sudoku={sudoku}
        isCelebrating={useJustBecame(session.solved) && !editMode}
        leastMargin={isOutside(drawing.tool) ? 1 : 0}
      >
        <Board
          {...{ view, looks, readOnly }}
          usesRightButton={drawing.tool !== undefined}
          onPress={drawing.tool ? drawing.onPress : input.onPress}
          onDoubleClick={drawing.tool ? undefined : input.onDoubleClick}
        >
          <ToolLayer drawing={drawing} selection={selection} />
        </Board>
        <Pad sudoku={sudoku} input={input} drawing={drawing} disabled={readOnly} />
      </BoardArea>
      <Refusal />
    </Frame>
  );
}

/** The entries of a test game would cover the true candidates. */
const withoutEntries = (sudoku: Sudoku): Sudoku => ({
  ...sudoku,
  cells: sudoku.cells.map((cell) => (cell.given || cell.digit === 0 ? cell : EMPTY)),
});

const symbolsUpTo = (size: number) => range(size).map((index) => symbolOf(index + 1));

function keyHelpOf({ pen, modeKeys }: Input, { isOffered }: Drawing, hasCages: boolean, largest: string): KeyHelp {
  const setting: KeyHelp = [
    [['L'], 'List the clues and rules'],
    [['Enter'], 'Draw the chosen clue'],
    [[',', '.'], 'Previous or next tool'],
    [['Escape'], 'Back to givens'],
    [['F2'], "Change a clue's line"],
    [['T'], 'True candidates'],
  ];
  const combinations: KeyHelp = [[['K'], "Go to a cage's combinations"]];
  const marking: KeyHelp = [
    [['Shift', `1–${largest}`], 'Corner mark'],
    [[`${CONTROL}1–9`], 'Centre mark'],
    [Object.values(modeKeys).map((key) => key.toUpperCase()), 'Digit, corner, centre, colour'],
    [['V'], 'Filter by the next digit'],
  ];
  return [
    [[`1–${largest}`], 'Enter a digit'],
    [['Space'], 'Erase'],
    ...(pen === 'given' ? [] : marking),
    ...(isOffered ? setting : []),
    ...(hasCages ? combinations : []),
    [['Shift', 'Arrows'], 'Select more cells'],
    [['='], 'Select equal cells'],
  ];
}

/** The setter's switch. The host keeps it, since it has to search for the digits. */
function useTrueCandidates({ editMode, editOptions, setEditOptions }: Session) {
  const isOn = editMode && Boolean(editOptions.trueCandidates);
  useAnnouncedChange(isOn, () => (editMode ? `True candidates ${isOn ? 'on' : 'off'}.` : undefined));
  const toggle = editMode ? () => setEditOptions({ trueCandidates: isOn ? '' : 'on' }) : undefined;
  const button = toggle && (
    <Button
      icon="telescope"
      label="True Candidates"
      tooltip="Show every digit that some solution has"
      shortcut="T"
      pressed={isOn}
      onClick={toggle}
    />
  );
  return { isOn, toggle, button };
}

/** The digit whose places are picked out, or 0, and its section of More. Closing that turns the filter off. */
function useFilter(size: number, { editMode, busy, answer }: Session) {
  const [isOpen, setOpen] = usePersistedState('highlighterOpen', false);
  const [kept, setFilter] = usePersistedState('filter', 0);
  const filter = kept <= size && isOpen && !editMode ? kept : 0;
  useAnnouncedChange(filter, () => (filter === 0 ? 'Filter off.' : `Filter by ${symbolOf(filter)}.`));
  const onKey: KeyHandler = (event) => {
    if (event.key === 'Escape' && filter !== 0 && !busy && !answer) {
      setFilter(0);
      return true;
    }
    if (!isPlain(event) || keyName(event) !== 'v' || editMode) return false;
    setFilter((filter + (event.shiftKey ? size : 1)) % (size + 1));
    setOpen(true);
    return true;
  };
  function show(open: boolean): void {
    setOpen(open);
    setFilter(0);
  }
  const children = (
    <div class={css.filter} role="group" aria-label="Filter by a digit">
      {symbolsUpTo(size).map((symbol, index) => (
        <Button
          label={symbol}
          tooltip={`Pick out each ${symbol} and its marks`}
          shortcut="V"
          pressed={filter === index + 1}
          onClick={() => setFilter(filter === index + 1 ? 0 : index + 1)}
        />
      ))}
    </div>
  );
  return { filter, onKey, title: 'Filter', openness: [isOpen, show] as const, children };
}

function NotStatedCard(): JSX.Element {
  return (
    <Card tone="warning" heading="Not the setter's solution">
      <p>
        The digits follow every rule that Gridwise knows, but the setter states another solution. Check the other rules.
      </p>
    </Card>
  );
}
