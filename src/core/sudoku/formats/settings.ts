// INI, YAML, TOML and the like, in which a setting beside a grid may state a rule.
import { isJson, noItems, wordsOfName, type Value } from '../../formats/data';
import { valuesOfOutline } from '../../formats/outline';
import type { Finding, Reader } from '../../formats/reader';
import { firstOf } from '../../lists';
import { failure, type Problem } from '../../puzzle/problem';
import { linesOf, type TextLine } from '../../text/lines';
import { unsupportedRule } from '../variant-names';
import { isPuzzleName, sudokusIn } from './arrays';
import { withRulesOfText } from './found';
import { ownSudoku } from './own';
import { savedGameAmong } from './saved-games';
import { ruleOf } from './stated-rules';
import { variantCodes } from './variants/reader';

/** `key = value` or `key: value`, or else an item of the list that the last key has started. */
const SETTING = /^[\s-]*([a-z][\w. -]{0,40})[:=](?!\/\/)(.*)$|^\s*- ([a-z][\w -]{0,40})$/i;
/** A heading, the border between two documents, or an item with keys of its own. */
const SECTION = /^\s*(?:\[+[a-z][^[\]]*\]+\s*$|---\s*$|- (?!type|kind)[\w ]+:)|^- [\w ]+:/i;

interface Section {
  readonly start: number;
  rule?: Problem;
}

function ruleOn(line: TextLine, key: string, value: string): Problem | undefined {
  const name = wordsOfName(key.replace(/.*\./, ''));
  const text = value.replace(/\s[#;].*/, '').replace(/^[\s"']+|[\s"']+$/g, '');
  // A sentence only gets a remark, since it may also say that a rule does not hold.
  const isSentence = /(?:[a-z]+ ){3}/i.test(text);
  const rule = isSentence ? undefined : ruleOf({ ...line, type: 'string', name, text, items: noItems });
  return rule === undefined ? undefined : unsupportedRule(line, rule);
}

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [{ start: 0 }];
  let key = '';
  for (const line of linesOf(text)) {
    if (SECTION.test(line.text)) sections.push({ start: line.start });
    const setting = SETTING.exec(line.text.slice(0, 1000)) as readonly (string | undefined)[] | null;
    if (!setting) continue;
    key = setting[1] ?? key;
    sections[sections.length - 1].rule ??= ruleOn(line, key, setting[2] ?? setting[3] ?? '');
  }
  return sections;
}

/** A rule holds for the grids of its own section. Where that has none, it holds for all. */
function* readWithSettings(text: string, sections: readonly Section[]): Iterable<Finding> {
  function* placed() {
    let index = 0;
    for (const finding of variantCodes.read(text)) {
      while (finding.ok && sections[index + 1]?.start <= finding.span.start) index++;
      yield { finding, section: sections[index] };
    }
  }
  const withGrids = new Set(Array.from(placed(), ({ section }) => section));
  const general = sections.find((section) => section.rule && !withGrids.has(section))?.rule;
  let rule: Problem | undefined;
  for (const { finding, section } of placed()) {
    // A header below its grid is an error of its own, which would say the same again.
    if (!finding.ok && finding.problems[0].span.end === rule?.span.end) continue;
    rule = finding.ok && !('constraints' in finding.puzzle) ? (section.rule ?? general) : undefined;
    yield rule ? failure(rule) : finding;
  }
}

export const sudokuWithSettings: Reader = {
  name: 'Sudoku among settings',
  extensions: [],
  recognise(text) {
    const sections = /^[ \t-]{0,40}[a-z][\w. -]{0,40}[:=]/im.test(text) && !isJson(text) ? sectionsOf(text) : [];
    const rules = new Set(sections.flatMap(({ rule }) => rule ?? []));
    const isRefused = (finding: Finding) => !finding.ok && rules.has(finding.problems[0]);
    // A file of our own with a fault has an apter message.
    if (rules.size === 0 || ownSudoku.recognise(text) === 'surely') return 'no';
    return [...readWithSettings(text, sections)].some(isRefused) ? 'surely' : 'no';
  },
  read: (text) => readWithSettings(text, sectionsOf(text)),
};

/** Whether it has a saved game, or a puzzle under its usual key in a nested place, which free text would misread. */
function needsItsKeys(value: Value, isNested = false): boolean {
  const items = value.items();
  const read = (member: Value) => firstOf(sudokusIn({ ...value, items: () => [member] }), 2);
  // A list in brackets is as in source code, which has its own reader.
  const isIndented = ({ type, text }: Value) => type === 'list' && !/^[[{]/.test(text);
  const isKeyed = (member: Value) =>
    isPuzzleName(member.name) && (isNested || isIndented(member)) && read(member).some(({ ok }) => ok);
  const lists = items.filter(({ type }) => type === 'list');
  return (
    savedGameAmong(items, read) !== undefined || items.some(isKeyed) || lists.some((list) => needsItsKeys(list, true))
  );
}

export const sudokuOutline: Reader = {
  name: 'Sudoku in YAML, TOML or INI',
  extensions: [],
  recognise(text) {
    const root = isJson(text) ? undefined : valuesOfOutline(text);
    return root && needsItsKeys(root) ? 'surely' : 'no';
  },
  read(text) {
    const root = valuesOfOutline(text);
    return root ? withRulesOfText(sudokusIn(root), text) : [];
  },
};
