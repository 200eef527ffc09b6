import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import path from 'node:path';

export const onWindows = process.platform === 'win32';

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const endings = onWindows ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))))
    .find((file) => existsSync(file));
}

/** The program that an environment variable names, by its path or its name on the PATH. Undefined if it is not set. */
export function programIn(variable) {
  const named = process.env[variable];
  if (!named) return undefined;
  const program = findOnPath(named) ?? path.resolve(named);
  if (!existsSync(program)) throw new Error(`${variable} names ${named}, which does not exist.`);
  return program;
}

const cleanUps = [];

/** Calls `cleanUp` however this process ends, Ctrl+C included. The last one added runs first; none may be async. */
export function atExit(cleanUp) {
  if (cleanUps.length === 0) {
    process.on('exit', () => cleanUps.forEach((each) => each()));
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }
  cleanUps.unshift(cleanUp);
}

/**
 * Runs a program to its end, and throws if it fails. With `aside`, it gives way to other processes, and its output
 * is handed to that function rather than printed.
 */
export async function run(program, args, { aside, ...options } = {}) {
  // Windows starts a batch file, such as npm, only through a shell.
  const shell = onWindows && !program.endsWith('.exe');
  const quote = (word) => (shell && word.includes(' ') ? `"${word}"` : word);
  const child = spawn(quote(program), args.map(quote), { stdio: aside ? 'pipe' : 'inherit', shell, ...options });
  if (aside && child.pid) {
    setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', aside);
  }
  atExit(() => child.kill());
  const [code, signal] = await once(child, aside ? 'close' : 'exit');
  if (code !== 0) throw new Error(`${path.basename(program)} ${args[0]} ended with ${signal ?? `status ${code}`}.`);
}

export const runNode = (args, options) => run(process.execPath, args, options);

/** Runs the body of a script, and reports a failure by its message alone. */
export function script(body) {
  body().catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
}
