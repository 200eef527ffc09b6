import { existsSync } from 'node:fs';
import path from 'node:path';
import { codeServerCall, findCodeServer } from './code-server.mjs';
import { findOnPath, programIn, run } from './processes.mjs';
import { CACHE, VSIX } from './project.mjs';

/** The VS Code within the code-server that CI runs. On a Mac, @vscode/test-electron 2 cannot start 1.131 or later. */
const DESKTOP_VERSION = '1.114.0';

/** For a desktop VS Code that tests drive. */
export const DESKTOP_FLAGS = [
  '--no-sandbox',
  '--disable-gpu-sandbox',
  '--disable-updates',
  '--skip-welcome',
  '--skip-release-notes',
];

/**
 * Chooses a VS Code, with the download last so that an offline machine never tries it. The result is
 * `{ kind: 'server', executable }` or `{ kind: 'desktop', executable, cli }`.
 *
 * `code` on the PATH is only a command line, which tests cannot drive, so it is taken only with `cliWillDo`.
 */
export async function findVSCode({ cliWillDo = false } = {}) {
  const named = programIn('GRIDWISE_VSCODE');
  if (named)
    return path.basename(named).includes('code-server') ? { kind: 'server', executable: named } : desktop(named);

  const cli = cliWillDo && findOnPath('code');
  if (cli) return { kind: 'desktop', cli };

  const executable = await findCodeServer();
  if (executable) return { kind: 'server', executable };

  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  return desktop(await downloadAndUnzipVSCode({ version: DESKTOP_VERSION, cachePath: path.join(CACHE, 'desktop') }));
}

async function desktop(executable) {
  const { resolveCliPathFromVSCodeExecutablePath } = await import('@vscode/test-electron');
  const cli = resolveCliPathFromVSCodeExecutablePath(executable);
  return { kind: 'desktop', executable, cli: existsSync(cli) ? cli : executable };
}

export async function installVsix(vscode, profile) {
  if (!existsSync(VSIX)) throw new Error('gridwise.vsix is missing. Run "npm run package" first.');
  const install = ['--install-extension', VSIX];
  const [program, args, options] =
    vscode.kind === 'server'
      ? codeServerCall(vscode.executable, profile, install)
      : [vscode.cli, [...install, ...profile.args]];
  await run(program, args, { ...options, stdio: ['ignore', 'ignore', 'inherit'] });
}
