// What a kind of puzzle needs outside its folders, where the compiler cannot ask for it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { KINDS } from '../../src/core/kinds';
import { KIND_IDS, PLAYABLES } from '../../src/core/playables';
import { READERS } from '../../src/core/readers';

const { contributes } = JSON.parse(readFileSync('package.json', 'utf8'));
const idsOf = (kinds) => kinds.map(({ id }) => id);

describe('the kinds of puzzle', () => {
  it('are listed under their own ids', () => {
    assert.deepEqual(idsOf(PLAYABLES), KIND_IDS);
    assert.deepEqual(idsOf(KINDS).sort(), KIND_IDS.toSorted());
  });

  it('bring no solver into the extension host', () => {
    const options = { bundle: true, write: false, metafile: true, packages: 'external' } as const;
    const [{ inputs }] = Object.values(buildSync({ ...options, entryPoints: ['src/extension.ts'] }).metafile.outputs);
    const solvers = Object.keys(inputs).filter((file) => /^src\/core\/(kinds\.ts|sat\/|\w+\/kind\.ts)/.test(file));
    assert.deepEqual(solvers, []);
  });

  for (const { id, extensions, commands, boardCommands = [], tools, fixes, options } of PLAYABLES) {
    const [extension] = extensions;

    it(`${id} has a reader, a language and a board for its own files`, () => {
      assert.ok(READERS.some((reader) => reader.extensions.includes(extension)));
      assert.deepEqual(contributes.languages.find((language) => language.id === id)?.extensions, [extension]);
      const editor = contributes.customEditors.find(({ viewType }) => viewType === `gridwise.${id}`);
      assert.deepEqual(editor?.selector, [{ filenamePattern: `*${extension}` }]);
      assert.ok(Object.keys(contributes.configurationDefaults).some((languages) => languages.includes(`[${id}]`)));
    });

    it(`${id} has its commands and settings in the manifest`, () => {
      const declared = [
        ...Object.values(commands ?? {}),
        ...boardCommands,
        ...tools.map((tool) => `${id}.${tool.id}`),
        ...fixes.flatMap(({ command }) => command ?? []),
        ...options.map(({ setting }) => setting),
      ];
      const listed = [
        ...contributes.commands.map(({ command }) => command),
        ...contributes.keybindings.map(({ command }) => command),
        ...contributes.configuration.flatMap(({ properties }) => Object.keys(properties)),
      ];
      assert.deepEqual(
        declared.filter((name) => !listed.includes(`gridwise.${name}`)),
        [],
      );
    });
  }
});
