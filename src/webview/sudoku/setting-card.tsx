import type { JSX } from 'preact';
import type { Report } from '../../core/puzzle/report';
import type { Sudoku } from '../../core/sudoku/board';
import { counted } from '../../core/text/wording';
import type { Session } from '../editor/session';
import { Card } from '../shared/card';
import { Button } from '../shared/controls';

const VERDICTS: Record<NonNullable<Session['verdict']>, [Report['tone'], string]> = {
  unique: ['success', 'exactly one solution'],
  multiple: ['info', 'more than one solution so far'],
  none: ['error', 'no solution'],
  unknown: ['warning', 'too hard to check in time'],
};

/** Says how the givens stand while they are being typed. */
export function SettingCard({ session }: { session: Session<Sudoku> }): JSX.Element {
  const givens = session.puzzle.cells.filter(({ given }) => given).length;
  const [tone, verdict] = session.verdict ? VERDICTS[session.verdict] : (['info', 'checking…'] as const);
  return (
    <Card tone={tone} icon="edit" heading="Edit Givens">
      <p>
        {givens === 0 ? 'Type the digits that the puzzle starts with.' : `${counted(givens, 'given')}: ${verdict}.`}
      </p>
      <div class="buttons">
        <Button
          look="primary"
          label="Done"
          tooltip="Start playing"
          shortcut="Enter"
          onClick={() => session.setSetting(false)}
        />
      </div>
    </Card>
  );
}
