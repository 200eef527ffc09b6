import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { serve } from './lib/code-server.mjs';
import { atExit, run, script } from './lib/processes.mjs';
import { createProfile, removeProfile } from './lib/profile.mjs';
import { build, installPackages, writeVsix } from './lib/project.mjs';
import { findVSCode, installVsix } from './lib/vscode.mjs';

script(async () => {
  await installPackages();
  await build();
  await writeVsix();

  const vscode = await findVSCode({ cliWillDo: true });
  const profile = createProfile();
  // A desktop window outlives this script, and needs its profile.
  if (vscode.kind === 'server') atExit(() => removeProfile(profile));
  cpSync('media/samples', profile.workspace, { recursive: true });
  await installVsix(vscode, profile);
  await (vscode.kind === 'server' ? serveUntilStopped(vscode, profile) : openWindow(vscode, profile));
});

async function openWindow(vscode, profile) {
  await run(vscode.cli, ['--new-window', '--disable-workspace-trust', ...profile.args, profile.workspace]);
  console.log(`VS Code is opening on a copy of the samples in ${profile.workspace}`);
}

async function serveUntilStopped(vscode, profile) {
  const password = randomBytes(12).toString('hex');
  const server = await serve(vscode.executable, profile, { password });
  console.log(`
VS Code is running with Gridwise, on a copy of the samples.

  Address:  ${server.url}
  Password: ${password}

Ctrl+C stops it and deletes the copy.`);
  openInBrowser(server.url);
  await server.ended;
  throw new Error('code-server has stopped.');
}

function openInBrowser(url) {
  const opener = spawn(process.platform === 'darwin' ? 'open' : 'xdg-open', [url], { detached: true, stdio: 'ignore' });
  opener.on('error', () => console.log('Open the address in a browser.'));
  opener.unref();
}
