import type { JSX } from 'preact';
import { capitalised } from '../../core/text/wording';
import type { Appraisal } from '../../protocol/nonogram-image';
import { Icon } from '../shared/controls';

interface VerdictProps {
  isEmpty: boolean;
  isMending: boolean;
  /** Missing while it is being worked out. */
  appraisal?: Appraisal;
  /** Why the last try to create the puzzle failed. */
  failure?: string;
}

function wordsFor({
  isEmpty,
  isMending,
  appraisal,
  failure,
}: VerdictProps): [icon: string, head: string, rest: string] {
  if (isEmpty) return ['warning', 'Nothing is filled', 'Change the settings, or choose an image with more contrast.'];
  if (isMending) return ['loading', 'Making it unique…', 'Looking for the fewest cells to change.'];
  if (failure) return ['error', 'Not created', failure];
  if (!appraisal) return ['loading', 'Checking…', ''];
  const { status, level } = appraisal;
  if (status === 'unique') {
    return ['pass', level ? `Unique · ${capitalised(level)}` : 'Unique', 'Only this picture fits the clues.'];
  }
  return status === 'multiple'
    ? ['warning', 'Several solutions', 'Another picture fits the clues too. Changing some cells can mend that.']
    : ['question', 'Too hard to check', 'It may have several solutions. Changing some cells can settle that.'];
}

export function Verdict(props: VerdictProps): JSX.Element {
  const [icon, head, rest] = wordsFor(props);
  return (
    <div class={`verdict ${icon}`} role="status" aria-busy={head === 'Checking…'}>
      <Icon name={icon === 'loading' ? 'loading codicon-modifier-spin' : icon} />
      <strong>{head}</strong>
      <p>{rest}</p>
    </div>
  );
}
