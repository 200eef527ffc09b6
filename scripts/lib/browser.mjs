import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findOnPath, programIn, run, runNode } from './processes.mjs';

/** The headless shell is Chromium without its interface, and takes an eighth less time over the tests. */
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost',
];

/** Finds a Chromium, or installs one, and returns its path. */
export async function findBrowser() {
  const found = programIn('GRIDWISE_BROWSER') ?? findOnPath(...NAMES);
  if (found) return found;
  if (existsSync(chromium.executablePath())) return chromium.executablePath();

  // Ubuntu has apt-get too, but its chromium is only a pointer to a snap.
  if (process.getuid?.() === 0 && findOnPath('apt-get') && !existsSync('/etc/lsb-release')) {
    const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    await run('apt-get', ['update', '-qq'], options);
    await run('apt-get', ['install', '-qq', '--yes', SHELL], options);
    return findOnPath(SHELL);
  }

  await runNode(['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium']);
  return chromium.executablePath();
}

export async function launchBrowser() {
  return chromium.launch({ executablePath: await findBrowser(), args: OFFLINE_FLAGS });
}
