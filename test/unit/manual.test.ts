import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findPuzzles } from '../../src/core/exchange/find';
import { WRITERS } from '../../src/core/exchange/targets';
import { KINDS } from '../../src/core/kinds';
import { READERS } from '../../src/core/readers';
import { gridwise } from '../fixtures/cli';
import { readDocument } from '../fixtures/reading';

const read = (file) => readFileSync(file, 'utf8');
const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const { contributes } = JSON.parse(read('package.json'));
/** As GitHub and VS Code derive it from a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^a-z0-9 -]/g, '')
    .replaceAll(' ', '-');
const anchorsIn = (page) => Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading));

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

  it("gives each command's title beside its id", () => {
    const rows = read('docs/settings.md').split('\n');
    for (const { command, title } of contributes.commands) {
      assert.ok(rows.find((row) => row.includes(`\`${command}\``)).includes(title), command);
    }
  });

  it('links only to files and headings that exist', () => {
    const links = pages.flatMap((page) =>
      Array.from(read(page).matchAll(/\]\(([\w./-]*[a-z][\w./-]*|(?=#))(?:#([^)]+))?\)/gi), ([, target, anchor]) => ({
        file: target ? path.join(path.dirname(page), target) : page,
        anchor,
      })),
    );
    assert.ok(links.some(({ anchor }) => anchor));
    assert.deepEqual(
      links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))),
      [],
    );
  });

  it('names only source files that exist', () => {
    const sources = ['src', 'test', 'scripts'].flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `/${folder}/${file}`.replaceAll(path.sep, '/')),
    );
    const named = pages.flatMap((page) => read(page).match(/(?<=`)(?!name\.)[a-z][\w./-]*\.tsx?(?=`)/g) ?? []);
    assert.ok(named.length > 0);
    assert.deepEqual(
      named.filter((name) => !sources.some((file) => file.endsWith(`/${name}`))),
      [],
    );
  });

  it('has every format that is read or written, as the manifest has', () => {
    const selectors = contributes.customEditors.map(({ selector }) => selector[0].filenamePattern).join();
    const imported = contributes.menus['explorer/context'].map(({ when }) => when).join();
    for (const extension of READERS.flatMap(({ extensions }) => extensions)) {
      assert.ok(read('docs/formats.md').includes(`\`${extension}\``), extension);
      for (const list of [selectors, imported]) assert.ok(list.split(/\W/).includes(extension.slice(1)), extension);
    }
    for (const { id } of WRITERS) assert.ok(read('docs/formats.md').includes(`| \`${id}\``), id);
  });

  it('has only headline figures in the README that the performance page has too', () => {
    const figures = read('README.md').match(/\d[\d.]* (µs|ms|s)\b/g);
    assert.ok(figures.length > 0);
    for (const figure of figures) assert.ok(read('docs/performance.md').includes(` ${figure}`), figure);
  });

  it('shows what the command line really prints', () => {
    const blocks = pages.flatMap((page) => read(page).match(/(?<=```console\n)[^`]*/g) ?? []);
    const calls = blocks.flatMap((block) => block.split(/^\$ gridwise /m).slice(1));
    assert.ok(calls.length > 0);
    const cwd = mkdtempSync(path.join(tmpdir(), 'gridwise-'));
    try {
      for (const call of calls) {
        const [line, ...shown] = call.trimEnd().split('\n');
        const [command, file] = line.split(' > ');
        const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
        const { status, lines } = gridwise(args, { cwd });
        assert.equal(status, 0, line);
        const expected = args.includes('--json') ? shown.map((text) => JSON.parse(text)) : shown;
        if (file) writeFileSync(path.join(cwd, file), lines.join('\n'));
        else assert.deepEqual(lines, expected, line);
      }
    } finally {
      rmSync(cwd, { recursive: true });
    }
  });

  it('shows only texts that Import can read', () => {
    const examples = read('docs/importing.md').match(/(?<=```(text|json)\n)[^`]*/g);
    assert.ok(examples.length > 0);
    for (const text of examples) {
      const isRead = Array.from(findPuzzles(text, 'example.txt').findings, ({ ok }) => ok);
      assert.deepEqual(isRead, [true], text);
    }
  });

  for (const kind of KINDS) {
    it(`shows a ${kind.id} file that can be read`, () => {
      const [, section] = read('docs/formats.md').split(`## \`${kind.extensions[0]}\``);
      assert.ok(readDocument(kind, section.split('```')[1]).ok);
    });
  }
});
