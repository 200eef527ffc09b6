const { createHash } = require('node:crypto');
const { once } = require('node:events');
const { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { Worker } = require('node:worker_threads');
const { gzipSync } = require('node:zlib');
const esbuild = require('esbuild');

const root = path.join(__dirname, '..');

/** Core's table builder as a script that defines `builder`. Minified, it does not change when only a comment does. */
function builderScript() {
  const entryPoints = [path.join(root, 'src/core/fifteen/solver/tables.ts')];
  return esbuild.buildSync({ entryPoints, bundle: true, minify: true, globalName: 'builder', write: false })
    .outputFiles[0].text;
}

async function buildPart(script, index) {
  const reply = `require('node:worker_threads').parentPort.postMessage(builder.TABLE_PARTS[${index}]());`;
  const [bytes] = await once(new Worker(script + reply, { eval: true, execArgv: [] }), 'message');
  return bytes;
}

/** The path of the gzipped tables in the cache. They are built first if the builder has changed. */
async function cachedFifteenTables() {
  const script = builderScript();
  const { TABLE_PARTS, TABLES_FILE } = new Function(`${script}return builder;`)();
  const key = createHash('sha256').update(script).digest('hex').slice(0, 16);
  const file = path.join(root, '.cache', 'fifteen', key, TABLES_FILE);
  if (existsSync(file)) return file;

  const parts = await Promise.all(TABLE_PARTS.map((_, index) => buildPart(script, index)));
  mkdirSync(path.dirname(file), { recursive: true });
  // An interrupted or simultaneous build must not leave half a file under the final name.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, gzipSync(Buffer.concat(parts)));
  renameSync(draft, file);
  return file;
}

async function writeFifteenTables(folder) {
  const file = await cachedFifteenTables();
  mkdirSync(folder, { recursive: true });
  copyFileSync(file, path.join(folder, path.basename(file)));
}

module.exports = { cachedFifteenTables, writeFifteenTables };
