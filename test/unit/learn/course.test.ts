import assert from 'node:assert/strict';
import { lessonsIn, readLessons } from '../../../scripts/lessons';
import { METHOD_TOPICS } from '../../../src/core/fifteen/method/topics';
import { COURSE, findTopic, TIERS, topicId, TOPICS } from '../../../src/core/learn/course';
import { TECHNIQUES } from '../../../src/core/nonogram/techniques';
import { ALL_TECHNIQUES } from '../../../src/core/sudoku/techniques/variants';

const techniques = Object.entries({ sudoku: ALL_TECHNIQUES, nonogram: TECHNIQUES, fifteen: METHOD_TOPICS }).flatMap(
  ([game, list]) => list.map(({ id, name, summary }) => ({ id: topicId(game, id), name, summary })),
);
const idsOf = (items) => items.map(({ id }) => id).sort();

describe('the course', () => {
  it('has each technique of the three games once, and nothing else', () => {
    assert.deepEqual(idsOf(TOPICS), idsOf(techniques));
  });

  it('has short chapters, with the basic ones of each part first', () => {
    for (const { title, chapters } of COURSE) {
      const tiers = chapters.map(({ tier }) => TIERS.indexOf(tier));
      assert.deepEqual(tiers, tiers.toSorted(), title);
      assert.equal(new Set(chapters.map((chapter) => chapter.title)).size, chapters.length, title);
      for (const chapter of chapters) assert.ok(chapter.topics.length <= 8, chapter.title);
    }
  });

  it('finds no topic for what is not its id', () => {
    for (const id of ['x-wing', 'nonogram/x-wing', 'nonogram/reveal', '__proto__', undefined, {}]) {
      assert.equal(findTopic(id), undefined);
    }
  });
});

describe('the lessons of the manual', () => {
  const lessons = readLessons();

  it('are one for each technique, with the name and the summary that its hints give', () => {
    assert.deepEqual(
      Object.fromEntries(Object.entries(lessons).map(([id, { name, summary }]) => [id, { name, summary }])),
      Object.fromEntries(techniques.map(({ id, ...text }) => [id, text])),
    );
  });

  it('are a few short sentences of plain text, which need no diagram', () => {
    for (const [id, { summary, why, spot }] of Object.entries(lessons)) {
      const sentences = [summary, why, spot].flatMap((text) => text.split(/(?<=[.?]) /));
      assert.ok(sentences.length <= 11, id);
      for (const sentence of sentences) {
        assert.match(sentence, /^[A-Z\d][^`*[\]<>]+[.?]$/, id);
        assert.doesNotMatch(sentence, /r\dc\d/, id);
        assert.ok(sentence.split(' ').length <= 32, sentence);
      }
    }
  });

  it('explain the words that they use, and no others', () => {
    const wordsOf = (id) => lessons[id].terms.map(({ word }) => word);
    assert.deepEqual(wordsOf('sudoku/full-house'), ['r4c7']);
    assert.deepEqual(wordsOf('sudoku/rule-of-45'), ['unit', 'cage', 'r4c7']);
    assert.ok(wordsOf('sudoku/x-chain').includes('strong link'));
    assert.ok(wordsOf('nonogram/joining').includes('run'));
  });

  const PAGE = [
    '## Words\n\n- A **pip** is a dot. A **spot**\n  is too.\n- A **tip** is an end.\n',
    '### One\n\n`one`. It is\n[short](#words).\n\n- **Why:** Spots **count**.\n- **Spot it:** Look at\n  tipsy cells.\n',
    'Not in the lesson.\n\n### No lesson\n\nText.\n',
  ].join('\n');

  it('may be wrapped, and may have links and either line end', () => {
    const terms = [{ word: 'pip', meaning: 'A pip is a dot. A spot is too.' }];
    const one = { name: 'One', summary: 'It is short.', why: 'Spots count.', spot: 'Look at tipsy cells.', terms };
    assert.deepEqual(lessonsIn(PAGE, 'a.md'), { one });
    assert.deepEqual(lessonsIn(PAGE.replaceAll('\n', '\r\n'), 'a.md'), { one });
  });

  it('stop the build where one is incomplete or repeated', () => {
    assert.throws(() => lessonsIn(PAGE.replace('Why', 'Because'), 'a.md'), /a\.md: the lesson "One" needs/);
    assert.throws(() => lessonsIn(`${PAGE}\n${PAGE}`, 'a.md'), /a\.md: the lesson "One" repeats "one"/);
  });
});
