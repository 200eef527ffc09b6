import Mocha from 'mocha';

/** VS Code calls this inside the extension host. scripts/lib/suites.mjs supplies the files and mocha's options. */
export async function run() {
  const { files, ...options } = JSON.parse(process.env.GRIDWISE_MOCHA);
  const mocha = new Mocha({ timeout: 60_000, slow: 5_000, ...options });
  for (const file of files) mocha.addFile(file);
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} failed in the extension host.`);
}
