import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { nonogramFromClues, undecided, type Nonogram } from '../../core/nonogram/board';
import { BACKGROUND } from '../../core/nonogram/clue';
import type { Verdict } from '../../core/puzzle/verdict';
import { counted } from '../../core/text/wording';
import { only } from '../../core/value-set';
import { Board } from '../nonogram/board';
import { Card, Searching } from '../shared/card';
import { Button } from '../shared/controls';
import { useKept } from '../shared/host';
import { ClueFields, SizeChoice } from './clue-fields';
import { BLANK_SHEET, readingsOf, SIDES, type Sheet, type Side } from './clue-sheet';
import { Header } from './header';
import { askHost, forget, send } from './host';
import type { World } from './places';

type Result = Verdict | { readonly status: 'searching' | 'bad-clue'; readonly solution?: undefined };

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

function differences(result?: Result): number[] {
  if (result?.status !== 'multiple') return [];
  return [...result.solution.keys()].filter((cell) => result.solution[cell] !== result.other[cell]);
}

interface ResultCardProps {
  result: Result;
  onCancel: () => void;
  onOther: () => void;
}

function ResultCard({ result, onCancel, onOther }: ResultCardProps): JSX.Element {
  switch (result.status) {
    case 'searching':
      return <Searching onCancel={onCancel} />;
    case 'bad-clue':
      return (
        <Card tone="error" heading="Check the marked field">
          <p>It has to be mended before the puzzle can be solved.</p>
        </Card>
      );
    case 'unique':
      return <Card tone="success" heading="Exactly one solution" />;
    case 'multiple':
      return (
        <Card tone="warning" heading="More than one solution">
          <p>Another picture differs in the {counted(differences(result).length, 'marked cell')}.</p>
          <div class="buttons">
            <Button look="secondary" label="Show the Other" onClick={onOther} />
          </div>
        </Card>
      );
    case 'none':
      return (
        <Card tone="error" heading="No Solution">
          <p>{result.cause ?? 'No picture meets all of these clues.'}</p>
        </Card>
      );
    case 'unknown':
      return (
        <Card tone="warning" heading="Too hard to decide">
          <p>
            {result.solution
              ? 'This picture meets the clues, and there may be others.'
              : 'The search reached its limit without finding a picture.'}
          </p>
        </Card>
      );
  }
}
