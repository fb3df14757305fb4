import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// Output goes to standard error, which leaves standard output to a game played over JSON.
function run(command, args, shell = false) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

export function install() {
  // Inside `npm install -g` a nested npm inherits --global and would skip the build tools.
  const flags = ['--global=false', '--include=dev', '--ignore-scripts', '--dry-run=false', '--no-audit', '--no-fund'];
  run('npm', ['ci', ...flags], process.platform === 'win32');
}

export const build = () => run(process.execPath, [join(root, 'scripts', 'build.js')]);
