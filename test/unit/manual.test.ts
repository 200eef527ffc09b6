import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { KINDS } from '../../src/core/kinds';
import { readDocument } from '../fixtures/reading';

const read = (file) => readFileSync(file, 'utf8');
const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const { contributes } = JSON.parse(read('package.json'));

describe('the manual', () => {
  it('names the commands and settings of the manifest, and no others', () => {
    const offered = [
      ...contributes.commands.map(({ command }) => command),
      ...contributes.configuration.flatMap(({ properties }) => Object.keys(properties)),
    ];
    const named = new Set(read('docs/settings.md').match(/(?<=`)gridwise\.[\w.]+(?=`)/g));
    assert.deepEqual([...named].sort(), offered.sort());
  });

  it("gives each setting's default", () => {
    for (const { properties } of contributes.configuration) {
      for (const [id, setting] of Object.entries(properties)) {
        assert.match(read('docs/settings.md'), new RegExp(`^\\| \`${id}\` +\\| \`${setting.default}\``, 'm'));
      }
    }
  });

  it('has every page in the table of the README', () => {
    for (const page of pages.slice(1)) assert.ok(read('README.md').includes(`](${page})`), page);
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
