import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { listFiles, PackageManager } from '@vscode/vsce';
import { listingOf } from '../../scripts/lib/listing.mjs';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

describe('the extension package', () => {
  let files;
  before(async () => (files = await listFiles({ packageManager: PackageManager.None })));

  it('is under 4 MB', () => assert.ok(statSync('gridwise.vsix').size < 4_000_000));

  it('holds no sources, maps or tests', () => {
    assert.deepEqual(
      files.filter((file) => /^(src|test|scripts|node_modules)\/|\.(tsx?|map)$/.test(file)),
      [],
    );
  });

  it('leaves the command line, which is a second copy of the solvers, to the package for npm', () => {
    assert.ok(files.includes('dist/worker.js'));
    assert.ok(!files.includes(manifest.bin.gridwise));
  });

  it("keeps other programs' formats, Fifteen and Export out of what activation loads", () => {
    const codeOf = (file) => readFileSync(file, 'utf8');
    const atActivation = [...codeOf(manifest.main).matchAll(/require\("\.(\/host\/.+?)"\)/g)].map(
      ([, file]) => `dist${file}`,
    );
    assert.equal(atActivation.length, 1);
    const parts = files.filter((file) => file.startsWith('dist/host/'));
    for (const sign of ['Sudoku as text', 'Shift_JIS', 'Back to the previous game', 'Nothing was copied.']) {
      const holders = parts.filter((file) => codeOf(file).includes(sign));
      assert.equal(holders.length, 1, sign);
      assert.notDeepEqual(holders, atActivation, sign);
    }
  });

  it('holds every file that the manifest names', () => {
    const { main, browser, icon, contributes } = manifest;
    const named = [main, browser, icon, ...JSON.stringify(contributes).match(/(?<=")\.\/[^"]+/g)];
    assert.deepEqual(
      named.filter((file) => !files.includes(file.replace('./', ''))),
      [],
    );
  });

  it('has a page without the steps to build it, and with links and pictures only where they can lead somewhere', () => {
    const [linked, alone] = [true, false].map((has) => listingOf(readFileSync('README.md', 'utf8'), has));
    for (const page of [linked, alone]) {
      assert.match(page, /^# Gridwise\n[^]*Play Sudoku…[^]*## Limits[^]*MIT licence/);
      assert.doesNotMatch(page, /npm (start|test|run)|checkout|<!--/);
    }
    assert.match(linked, /!\[.*\]\(docs\/images\/sudoku\.png\)/);
    assert.doesNotMatch(alone, /\]\((?!https:)|!A /);
  });

  it('has a changelog that starts with its version', () => {
    assert.ok(files.includes('CHANGELOG.md'));
    assert.equal(/^## (.*)/m.exec(readFileSync('CHANGELOG.md', 'utf8'))[1], manifest.version);
  });

  it('has a PNG icon of at least 128 pixels', () => {
    const png = readFileSync(manifest.icon);
    assert.equal(png.toString('latin1', 1, 4), 'PNG');
    assert.ok(png.readUInt32BE(16) >= 128 && png.readUInt32BE(20) === png.readUInt32BE(16));
  });

  it('carries the licences of what it bundles', () => {
    const file = files.find((name) => name.endsWith('THIRD-PARTY-NOTICES.txt'));
    const notices = readFileSync(file, 'utf8').split(/^={80}\n\n/m);
    const bundled =
      'preact valibot birpc commander htmlparser2 entities jsonc-parser papaparse chardet @exodus/bytes @cantoo/pdf-lib @vscode/codicons @expo-google-fonts/arimo';
    for (const name of bundled.split(' ')) {
      assert.match(notices.find((notice) => notice.startsWith(`${name} `)) ?? name, /copyright/i);
    }
  });

  it('asks to be activated only for its own editors, views and commands, and for the fences of Markdown', () => {
    assert.deepEqual(
      manifest.activationEvents.filter((event) => !/^on\w+:gridwise\./.test(event)),
      ['onLanguage:markdown'],
    );
  });

  it('has a walkthrough whose buttons are commands of its own', () => {
    const offered = manifest.contributes.commands.map(({ command }) => command);
    for (const { description } of manifest.contributes.walkthroughs[0].steps) {
      for (const id of description.match(/(?<=\(command:)[\w.]+/g)) assert.ok(offered.includes(id), id);
    }
  });
});
