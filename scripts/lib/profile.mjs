import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  // The default on the desktop. In a browser VS Code would save by itself.
  'files.autoSave': 'off',
  'git.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** Makes a scratch folder that holds a workspace, and VS Code's user data and extensions. */
export function createProfile(settings = {}) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'gridwise-')));
  const profile = profileIn(root);
  for (const folder of [profile.workspace, profile.extensions, path.dirname(profile.settings)]) {
    mkdirSync(folder, { recursive: true });
  }
  writeFileSync(profile.settings, JSON.stringify({ ...QUIET_SETTINGS, ...settings }, undefined, 2));
  return profile;
}

export function profileIn(root) {
  const userData = path.join(root, 'data');
  const extensions = path.join(root, 'extensions');
  return {
    root,
    extensions,
    workspace: path.join(root, 'puzzles'),
    settings: path.join(userData, 'User', 'settings.json'),
    args: [`--user-data-dir=${userData}`, `--extensions-dir=${extensions}`],
  };
}

export function removeProfile(profile) {
  rmSync(profile.root, { recursive: true, force: true, maxRetries: 5 });
}
