import type { Report } from '../../core/puzzle/report';
import type { Verdict } from '../../core/puzzle/verdict';

/** For a `Card`: how every screen tells how many solutions a puzzle has. */
export const VERDICTS: Record<Verdict['status'], Pick<Report, 'tone' | 'heading'>> = {
  unique: { tone: 'success', heading: 'One solution' },
  multiple: { tone: 'warning', heading: 'More than one solution' },
  none: { tone: 'error', heading: 'No solution' },
  unknown: { tone: 'warning', heading: 'Not decided' },
};
