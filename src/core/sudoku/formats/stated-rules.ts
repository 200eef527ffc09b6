// What the members of an object, or the fields of a table's row, say of a Sudoku's rules.
import type { Value } from '../../formats/data';
import { assuming, type Found } from '../../formats/reader';
import type { Problem } from '../../puzzle/problem';
import { excerpt } from '../../text/wording';
import type { BoxShape } from '../geometry';
import { regionsIn, unsupportedRule, variantRuleIn, variantRuleOf } from '../variant-names';
import type { FoundSudoku } from './found';

const SWITCHED_OFF = /^(?:[\s[\]{}()]*|null|none|nil|false|no|0)$/i;
/** Names whose values say which rules hold. Under the first, any value but a classic one is a variant. */
const STRICT_NAME = /^(?:\w+ )?(?:variants?|variations?|constraints?)$/;
const LOOSE_NAME = /^(?:(?:puzzle|sudoku|game|extra) )?(?:type|kind|mode|rules?|ruleset)$/;
const GROUP_NAME = /^(?:meta(?:data)?|options|settings|config|info|extras?)$/;
const DESCRIPTION_NAME = /^(?:desc(?:ription)?|comments?|notes?|instructions|about)$/;
const CLASSIC_WORD =
  /classic|standard|normal|regular|plain|default|vanilla|traditional|original|basic|sudoku|none|unique(?:ness)?|rules?|rows?|col(?:umn)?s?|box(?:es)?|blocks?|\d+x?|[\W_]/gi;

/** The first rule beyond the classic ones. `isCategory` says whether a member holds puzzles of its own instead. */
export function ruleAmong(items: readonly Value[], isCategory: (member: Value) => boolean): Problem | undefined {
  for (const item of items) {
    // Of the many items of a collection, none is the map of another.
    const isBeside = items.length > 1 && (item.name !== '' || items.length <= 3);
    const rule = isBeside && regionsIn(item.text) === 'jigsaw' ? 'jigsaw regions' : ruleOf(item, isCategory);
    if (rule) return unsupportedRule(item, rule);
  }
  return undefined;
}

/** Its value is a name, such as "killer", and so gives no clues of its own. */
export const namesRules = ({ name, type }: Value): boolean =>
  type !== 'list' && (STRICT_NAME.test(name) || LOOSE_NAME.test(name));

export function ruleOf(member: Value, isCategory: (member: Value) => boolean = () => false): string | undefined {
  const { name, type, text } = member;
  if (name === '' || SWITCHED_OFF.test(text)) return undefined;
  if (STRICT_NAME.test(name) || LOOSE_NAME.test(name)) return ruleNamedBy(member, STRICT_NAME.test(name));
  if (GROUP_NAME.test(name)) {
    return member
      .items()
      .map((item) => ruleOf(item))
      .find(Boolean);
  }
  if (name === 'x' && /^true$/i.test(text)) return 'diagonals';
  if (type === 'list' && /^(?:even|odd|clone|ratio|difference|dot)s?$/.test(name)) return `the rule "${name}"`;
  const rule = variantRuleOf(name, text.slice(0, 200));
  return rule && regionsIn(text) !== 'boxes' && !isCategory(member) ? rule : undefined;
}

/** The value is a name, a sentence, a list of those, or objects that each have a name or a switch. */
function ruleNamedBy(value: Value, isStrict: boolean): string | undefined {
  const { type, text } = value;
  if (type === 'list') {
    const isName = ({ name }: Value) => /^(?:|type|kind|name|id)$/.test(name);
    // A short item in a list of rules is the name of one. A sentence may only explain the classic ones.
    const isListedRule = (item: Value) => value.name.includes('rule') && /^[\w-]+(?: [\w-]+)?$/.test(item.text);
    return value
      .items()
      .map((item) => (isName(item) ? ruleNamedBy(item, isStrict || isListedRule(item)) : ruleOf(item)))
      .find(Boolean);
  }
  if (/^x$/i.test(text)) return 'diagonals';
  const isUnknown = isStrict && type === 'string' && text.replace(CLASSIC_WORD, '') !== '';
  return variantRuleIn(text) ?? (isUnknown ? `the rule ${excerpt(text)}` : undefined);
}

/** The words about a puzzle, in which a rule may be stated. */
export const descriptionAmong = (members: readonly Value[]): string | undefined =>
  members.find(({ name, type }) => type === 'string' && DESCRIPTION_NAME.test(name))?.text;

export interface StatedBox {
  readonly shape: BoxShape;
  /** Two bare numbers do not say which is the height. */
  readonly isNamed: boolean;
}

/** As in `"boxWidth": 2, "boxHeight": 3`, `"box": { "rows": 3, "columns": 2 }`, `"box": "3x2"` or `"box": [3, 2]`. */
export function boxAmong(members: readonly Value[]): StatedBox | undefined {
  const stated = members.filter(({ name }) => /^(?:box|block|region|subgrid)/.test(name));
  const whole = stated.find(({ name }) => /^\w+(?: (?:size|shape|dim\w*))?$/.test(name));
  const sides = [...stated, ...(whole?.items() ?? [])];
  const named = [/\b(?:height|rows|h)$/, /\b(?:width|col(?:umn)?s|w)$/].map((side) =>
    Number(sides.find(({ name }) => side.test(name))?.text),
  );
  const bare = /^\W*(\d+)(?:\s*x\s*|\W+)(\d+)\W*$/i.exec(whole?.text ?? '')?.slice(1);
  const [rows, columns] = bare?.map(Number) ?? named;
  return rows >= 2 && columns >= 2 ? { shape: { rows, columns }, isNamed: !bare } : undefined;
}

/** The puzzle with the boxes that are stated beside it, and a remark where they are in doubt. */
export function withBox(found: FoundSudoku, { shape, isNamed }: StatedBox): Found {
  const { rows, columns } = shape;
  if ('constraints' in found.puzzle) return found;
  if (rows * columns !== found.puzzle.width) {
    return assuming(found, `Boxes of ${rows}×${columns} do not fit this grid, so they are left out.`);
  }
  // Problems are found anew, since the layout was read with other boxes.
  const boxed = { ...found, puzzle: { ...found.puzzle, box: shape }, layout: undefined };
  return isNamed || rows === columns ? boxed : assuming(boxed, `A box is read as ${rows} rows by ${columns} columns.`);
}
