const { readdirSync, readFileSync, writeFileSync } = require('node:fs');
const path = require('node:path');

/** The folder of the package that a bundled file comes from. */
const packageOf = (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0];

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[sc]e|copying|notice)/i.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const texts = files.map((file) => readFileSync(path.join(folder, file), 'utf8').trim());
  const credit = author ? `, by ${author.name ?? author}` : '';
  return [`${name} ${version}${credit} (${license})`, ...texts].join('\n\n');
}

/** Writes the licences of every package that has a part in these bundles, and of `others` that esbuild does not see. */
function writeNotices(file, metafiles, others) {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.entries(inputs)),
  );
  const bundled = inputs.flatMap(([input, { bytesInOutput }]) => (bytesInOutput > 0 && packageOf(input)) || []);
  const folders = new Set([...bundled, ...others.map((name) => `node_modules/${name}`)]);
  const notices = [...folders].map(noticeOf).sort();
  writeFileSync(file, `${['Gridwise holds parts of these works.', ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`);
}

module.exports = { writeNotices };
