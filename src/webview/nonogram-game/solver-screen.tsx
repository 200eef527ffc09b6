import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { nonogramFromClues, undecided, type Nonogram } from '../../core/nonogram/board';
import { BACKGROUND } from '../../core/nonogram/clue';
import { only } from '../../core/value-set';
import { Board } from '../nonogram/board';
import { Button } from '../shared/controls';
import { useKept } from '../shared/host';
import { commandKeys, useKeys } from '../shared/keys';
import { ClueFields, SizeChoice } from './clue-fields';
import { BLANK_SHEET, readingsOf, SIDES, type Sheet, type Side } from './clue-sheet';
import { Header } from './header';
import { askHost, close, forget, send } from './host';
import type { World } from './places';
import { differences, ResultCard, type Result } from './result-card';
import './solver-screen.css';

export function SolverScreen({ go }: Pick<World, 'go'>): JSX.Element {
  const [sheet, setSheet] = useKept('sheet', BLANK_SHEET);
  const [result, setResult] = useState<Result>();
  const [showsOther, setShowsOther] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const answerPane = useRef<HTMLDivElement>(null);

  const cluesOf = (side: Side) => readingsOf(sheet, side).map((reading) => (reading.ok ? [...reading.clue] : []));
  const clues = useMemo(() => ({ rows: cluesOf('rows'), columns: cluesOf('columns') }), [sheet]);
  const solution = result?.status === 'multiple' && showsOther ? result.other : result?.solution;
  const puzzle = useMemo((): Nonogram => {
    const blank = nonogramFromClues(clues.rows, clues.columns);
    return solution
      ? { ...blank, cells: solution.map((value) => (value === BACKGROUND ? undecided(blank) : only(value))) }
      : blank;
  }, [clues, solution]);
  const flagged = useMemo(() => ({ doubtful: differences(result) }), [result]);

  // In a narrow pane the answer lies below all the fields.
  useEffect(() => {
    if (result && result.status !== 'bad-clue') answerPane.current?.scrollIntoView({ block: 'nearest' });
  }, [result]);

  function stop(): void {
    forget();
    setResult(undefined);
  }

  function change(next: Sheet): void {
    stop();
    setSheet(next);
  }

  const escape = () => (result?.status === 'searching' ? stop() : go({ screen: 'start' }));
  useKeys(commandKeys({ Escape: escape, q: close }));

  /** Where a field is wrong, goes there instead. */
  const whenValid = (proceed: () => void) => (event: Event) => {
    event.preventDefault();
    const wrong = form.current?.querySelector<HTMLElement>('input:invalid, [aria-invalid=true]');
    wrong?.focus();
    if (wrong) setResult({ status: 'bad-clue' });
    else proceed();
  };

  const solve = whenValid(() => {
    setResult({ status: 'searching' });
    setShowsOther(false);
    askHost(
      (serial) => ({ type: 'solve', serial, ...clues }),
      (answer) => setResult(answer.type === 'verdict' ? answer.verdict : undefined),
    );
  });

  return (
    <div class="solver">
      <Header title="Solver" detail={`${sheet.width}×${sheet.height}`} go={go} />
      <main>
        <form ref={form} noValidate onSubmit={solve}>
          <SizeChoice sheet={sheet} onChange={change} />
          <div class="fields">
            {SIDES.map((side) => (
              <ClueFields {...{ sheet, side }} onChange={change} />
            ))}
          </div>
          <div class="buttons">
            <button type="submit" class="button primary" title="Find the picture (Enter in the last field)">
              Solve
            </button>
            <Button
              look="secondary"
              label="Open as File"
              tooltip="Make a .nono file of these clues"
              onClick={whenValid(() => send({ type: 'openAsFile', ...clues }))}
            />
            <Button
              label="Clear"
              tooltip="Empty every field"
              onClick={() => change({ ...sheet, rows: [], columns: [] })}
            />
          </div>
        </form>
        <div class="answer" ref={answerPane}>
          <div role="status">
            {result && <ResultCard result={result} onCancel={stop} onOther={() => setShowsOther(!showsOther)} />}
          </div>
          <Board puzzle={puzzle} flagged={flagged} zoom="whole" />
        </div>
      </main>
    </div>
  );
}
