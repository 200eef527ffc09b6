import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { KINDS } from '../../src/core/kinds';
import { readDocument } from '../../src/core/puzzle/reading';

const read = (file) => readFileSync(file, 'utf8');
const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const { contributes } = JSON.parse(read('package.json'));

describe('the manual', () => {
  it('names the commands and settings of the boards, and no others', () => {
    const offered = [
      ...contributes.commands.map(({ command }) => command),
      ...contributes.configuration.flatMap(({ properties }) => Object.keys(properties)),
    ].filter((id) => !/fifteen/i.test(id));
    const named = new Set(read('docs/playing.md').match(/(?<=`)gridwise\.[\w.]+(?=`)/g));
    assert.deepEqual([...named].sort(), offered.sort());
  });

  it('links only to files that exist', () => {
    const links = pages.flatMap((page) =>
      Array.from(read(page).matchAll(/\]\(([^)#:]*[A-Za-z][^)#:]*)[)#]/g), ([, target]) =>
        path.join(path.dirname(page), target),
      ),
    );
    assert.ok(links.length > pages.length);
    assert.deepEqual(
      links.filter((file) => !existsSync(file)),
      [],
    );
  });

  for (const kind of KINDS) {
    it(`shows a ${kind.id} file that can be read`, () => {
      const [, section] = read('docs/formats.md').split(`## \`${kind.extensions[0]}\``);
      assert.ok(readDocument(kind, section.split('```')[1]).ok);
    });
  }
});
