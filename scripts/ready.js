// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../bin/caches.js';
import { build, changedAt, install, root } from './npm.js';

if (
  !changedAt('node_modules/jest') ||
  changedAt('node_modules/.package-lock.json') + 1000 < changedAt('package-lock.json')
) {
  install();
}

const filesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path));
const sources = [...filesIn('src'), ...filesIn('scripts/bundle')];
const builders = ['build.js', 'licences.js', 'page.js', 'warm.cjs'].map((name) => join('scripts', name));
// Under another Node there is no such cache, and building again makes one.
const built = changedAt(join(cacheFolder('dist'), 'title.cache'));
if ([...sources, ...builders, 'package-lock.json'].some((path) => changedAt(path) > built)) build();
