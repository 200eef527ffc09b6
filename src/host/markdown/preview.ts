import { escaped, puzzleHtml } from '../../core/markdown/html';
import { playableWithId } from '../../core/playables';
import type { Problem } from '../../core/puzzle/problem';
import { positionFinder } from '../../core/text/lines';
import type { Fenced, FencedPuzzles } from './fenced-puzzles';

// The part of markdown-it that this needs. VS Code brings the library.

interface Token {
  readonly type: string;
  readonly info: string;
  readonly content: string;
  /** Its first line and the one after its last, counted from 0. */
  readonly map: readonly [number, number] | null;
}

type Rule = (tokens: readonly Token[], index: number, ...rest: unknown[]) => string;

export interface MarkdownIt {
  readonly renderer: { readonly rules: { fence: Rule } };
}

const NO_FENCE = { info: '', content: '' };

/** More would only bury the first. */
const MOST_SHOWN = 3;

function problemsHtml({ content, map }: Token, problems: readonly Problem[]): string {
  const positionOf = positionFinder(content);
  const lineOf = ({ span }: Problem) => (map?.[0] ?? 0) + 1 + positionOf(span.start).line;
  const items = problems
    .slice(0, MOST_SHOWN)
    .map((problem) => `<li>Line ${lineOf(problem)}: ${escaped(problem.message)}</li>`);
  return items.length > 0 ? `<ul class="gridwise-problems">${items.join('')}</ul>` : '';
}

/**
 * The preview runs no commands, and that is not to be changed. But VS Code does show an extension's entries in the
 * context menu of any element, and hands them this context. The page opens that menu at a click on the button.
 */
const contextOf = ({ id }: Fenced) =>
  `data-vscode-context="${escaped(JSON.stringify({ gridwiseFence: id, preventDefaultContextMenuItems: true }))}"`;

/** `asCode` gives the fence as any other block of code. */
function fenceHtml(token: Token, fenced: Fenced, asCode: () => string): string {
  const { finding } = fenced;
  const kind = finding.ok && playableWithId(finding.kind);
  if (!kind) {
    const cause = problemsHtml(token, finding.ok ? [] : finding.problems);
    return `<div class="gridwise-fault" role="note"><strong>This puzzle cannot be shown as a board.</strong>${cause}</div>${asCode()}`;
  }
  const play = `<button type="button" class="gridwise-play" aria-haspopup="menu" ${contextOf(fenced)}>Play</button>`;
  fenced.html ??= puzzleHtml(kind, finding.puzzle, play);
  // By these the preview scrolls with the editor, and a double click leads to the fence.
  const place = token.map ? `data-line="${token.map[0]}"` : '';
  return `<figure class="gridwise gridwise-themed code-line" ${place}>${fenced.html}${problemsHtml(token, finding.warnings ?? [])}</figure>\n`;
}

/**
 * Draws each fence of a puzzle as a board. One that cannot be read stays a block of code, under its cause. A fault of
 * ours goes to `onFault`, since it would otherwise blank the whole preview.
 */
export function drawFences(
  markdownIt: MarkdownIt,
  puzzles: FencedPuzzles,
  onFault: (error: unknown) => void,
): MarkdownIt {
  const { rules } = markdownIt.renderer;
  const usual = rules.fence;
  const documents = new WeakMap<readonly Token[], (Fenced | undefined)[]>();
  rules.fence = (tokens, index, ...rest) => {
    const asCode = () => usual(tokens, index, ...rest);
    try {
      // VS Code may render the same tokens again much later, when their puzzles are no longer remembered.
      if (tokens.findIndex(({ type }) => type === 'fence') === index || !documents.has(tokens)) {
        documents.set(tokens, puzzles.read(tokens.map((each) => (each.type === 'fence' ? each : NO_FENCE))));
      }
      const fenced = documents.get(tokens)?.[index];
      return fenced ? fenceHtml(tokens[index], fenced, asCode) : asCode();
    } catch (error) {
      onFault(error);
      return asCode();
    }
  };
  return markdownIt;
}
