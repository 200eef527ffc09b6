import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { sudokuSteps } from '../../../../src/core/sudoku/techniques';
import { ALL_TECHNIQUES } from '../../../../src/core/sudoku/techniques/variants';
import { neverStop } from '../../../../src/core/time-limit';
import { readDiagram } from './diagram';

describe('docs/techniques.md', () => {
  const page = readFileSync('docs/techniques.md', 'utf8');
  const sections = page.split(/^#+ /m).map((text) => ({ heading: text.split('\n')[0], text }));

  for (const technique of ALL_TECHNIQUES) {
    it(`has one heading for ${technique.id}, with its summary and an example that it finds`, () => {
      const own = sections.filter(({ heading }) => heading === technique.name);
      assert.equal(own.length, 1);
      assert.ok(own[0].text.includes(`\`${technique.id}\`. ${technique.summary}`));

      const { board, shown, starred } = readDiagram(/```text\n([^`]*)```/.exec(own[0].text)[1]);
      for (const step of sudokuSteps(board, { shouldStop: neverStop, unique: true, technique: technique.id })) {
        const changed = new Set(
          [...step.place, ...step.eliminate].map(({ cell }) => cell).filter((cell) => cell < shown),
        );
        if (changed.size === starred.length && starred.every((cell) => changed.has(cell))) return;
      }
      assert.fail('No step changes just the starred cells.');
    });
  }
});
