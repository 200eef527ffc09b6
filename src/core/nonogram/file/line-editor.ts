import { lineEndOf, type Span, type TextLine } from '../../text/lines';
import { trimmed } from './sections';

/**
 * Changes to whole lines of a text, all in terms of the lines as they first stood. Unlike text edits they cannot
 * overlap. A line is named by any span within it, and keeps its indentation and its line end.
 */
export class LineEditor {
  private readonly slots: { line: TextLine; above: string[]; text?: string; below: string[] }[];

  constructor(
    private readonly text: string,
    lines: readonly TextLine[],
  ) {
    this.slots = lines.map((line) => ({ line, above: [], text: line.text, below: [] }));
  }

  replace(part: Span, text: string): void {
    const slot = this.slotOf(part);
    const { start, end } = trimmed(slot.line);
    slot.text = this.text.slice(slot.line.start, start) + text + this.text.slice(end, slot.line.end);
  }

  remove(part: Span): void {
    this.slotOf(part).text = undefined;
  }

  addAbove(part: Span, texts: readonly string[]): void {
    this.slotOf(part).above.push(...texts);
  }

  addBelow(part: Span, texts: readonly string[]): void {
    this.slotOf(part).below.push(...texts);
  }

  /** Makes these lines say `texts`, removing the last ones or adding more below them. */
  replaceAll(parts: readonly Span[], texts: readonly string[]): void {
    parts.forEach((part, index) => (index < texts.length ? this.replace(part, texts[index]) : this.remove(part)));
    this.addBelow(parts[parts.length - 1], texts.slice(parts.length));
  }

  result(): string {
    const { text, slots } = this;
    const usualEnd = lineEndOf(text);
    const mark = slots[0].line.text.startsWith('\uFEFF') ? '\uFEFF' : '';
    const pieces = slots.flatMap(({ line, above, text: own, below }, index) => {
      const next = slots.at(index + 1);
      const ownEnd = next ? text.slice(line.end, next.line.start) : usualEnd;
      const kept = own === undefined ? [] : [index === 0 ? own.slice(mark.length) : own, ownEnd];
      return [...above.flatMap((added) => [added, usualEnd]), ...kept, ...below.flatMap((added) => [added, usualEnd])];
    });
    const [start, end] = [slots[0].line.start, slots[slots.length - 1].line.end];
    return text.slice(0, start) + mark + pieces.slice(0, -1).join('') + text.slice(end);
  }

  private slotOf({ end }: Span) {
    return this.slots[this.slots.findIndex(({ line }) => line.end >= end)];
  }
}
