// Runs before `npm pack` and on an install from git.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build, changedAt, install, root } from './npm.js';

if (!changedAt('node_modules/esbuild')) install();
build();

// A global install from git links the package to npm's temporary clone, then unpacks through the link and deletes
// the clone. An empty folder in the link's place receives the package instead.
const prefix = process.env.npm_config_global_prefix ?? process.env.npm_config_prefix;
if (prefix && root.includes('git-clone')) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'dungeon');
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(installed) === realpathSync(root)) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
