// The release that speed is compared with.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from './lab.mjs';

export const BASELINE = '7a30cd3';

/** Builds the baseline from the project's git history, with this checkout's tools, and returns its folder. */
export async function buildBaseline(lab) {
  const folder = lab.folder('baseline');
  const archive = join(folder, 'source.tar');
  await lab.run(['git', '-C', projectPath('.'), 'archive', '--output', archive, BASELINE]);
  await lab.run(['tar', '-xf', archive, '-C', folder]);
  symlinkSync(projectPath('node_modules'), join(folder, 'node_modules'));
  await lab.run(['env', '-C', folder, process.execPath, 'build.mjs']);
  return folder;
}
