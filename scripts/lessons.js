// Reads the course's lessons out of the manual, which is their only source. docs/architecture.md has the form of one.
const { readFileSync, writeFileSync } = require('node:fs');
const path = require('node:path');

const PAGES = { sudoku: 'docs/techniques.md', nonogram: 'docs/nonogram-logic.md', fifteen: 'docs/fifteen.md' };

const LESSON = /^(.+)\n\n`([\w-]+)`\. (.+)\n\n- \*\*Why:\*\* (.+)\n- \*\*Spot it:\*\* (.+)(?:\n\n|\n?$)/;
const OPENING = /^.+\n\n`[\w-]+`\. /;

/** A lesson is shown as plain text, so a link keeps only its words. */
const plain = (markdown) => markdown.replace(/\[([^\]]+)\]\([^)]*\)/g, '$1').replaceAll('**', '');

/** Under the heading "Words", each item of the list explains the words that it has in bold. */
function termsOf(page) {
  const list = /^#+ Words\n([^#]*)/m.exec(page)?.[1] ?? '';
  return Array.from(list.matchAll(/^- (.+)/gm), ([, item]) => {
    const words = Array.from(item.matchAll(/\*\*(.+?)\*\*/g), ([, word]) => word);
    const inText = new RegExp(`\\b(${words.join('|')})s?\\b`, 'i');
    return { term: { word: words[0], meaning: plain(item) }, inText };
  });
}

/** The lessons of one page, by the technique's id. It throws for a section that only begins like a lesson. */
function lessonsIn(markdown, file) {
  // A paragraph or an item may be wrapped.
  const page = markdown.replaceAll('\r', '').replace(/(?<=\S)\n *(?![\s#]|- )/g, ' ');
  const terms = termsOf(page);
  const lessons = {};
  for (const section of page.split(/^#+ /m).filter((text) => OPENING.test(text))) {
    const [, name, id, ...sentences] = LESSON.exec(section) ?? [];
    const fault = !id
      ? 'needs "- **Why:** …" and "- **Spot it:** …" after its first paragraph'
      : id in lessons && `repeats "${id}"`;
    if (fault) throw new Error(`${file}: the lesson "${section.split('\n')[0]}" ${fault}.`);
    const [summary, why, spot] = sentences.map(plain);
    // Every example names cells, so each lesson says how.
    const used = terms.filter(({ inText }) => inText.test(`${summary} ${why} ${spot} r4c7`));
    lessons[id] = { name, summary, why, spot, terms: used.map(({ term }) => term) };
  }
  return lessons;
}

/** Every lesson, by its topic's id. */
function readLessons() {
  return Object.fromEntries(
    Object.entries(PAGES).flatMap(([game, file]) => {
      const lessons = lessonsIn(readFileSync(path.join(__dirname, '..', file), 'utf8'), file);
      return Object.entries(lessons).map(([id, lesson]) => [`${game}/${id}`, lesson]);
    }),
  );
}

const writeLessons = (file) => writeFileSync(file, JSON.stringify(readLessons()));

module.exports = { lessonsIn, readLessons, writeLessons };
