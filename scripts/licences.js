// The notices that must go with the bundle, which is minified and so has lost its comments.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const COMMENTS = /^[ \t]*\/\*[^]*?\*\/|(?:^[ \t]*\/\/.*\n(?:\s*\n(?=[ \t]*\/\/))?)+/gm;
const NOTICE = /copyright|\(c\) \d|permission is hereby|@license/i;

const packageOf = (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];

function packageNotice(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  const text = file ? readFileSync(join(folder, file), 'utf8') : `${license} licence, ${author?.name ?? author}`;
  return `${name} ${version}\n\n${text.trim()}\n`;
}

/** A file may hold other people's work, under notices that its package's licence does not repeat. */
function noticesInside(root, path) {
  const comments = readFileSync(join(root, path), 'utf8').match(COMMENTS) ?? [];
  const notices = comments.filter((comment) => NOTICE.test(comment));
  return notices.map((notice) => `In ${path.replace(/^.*node_modules\//, '')}:\n\n${notice.trim()}\n`);
}

/** For each package among the bundled files: its licence, then the notices inside those files. */
export function licences(root, bundled) {
  const packages = [...new Set(bundled.flatMap((path) => packageOf(path) ?? []))].sort();
  const sections = packages.map((folder) => {
    const files = bundled.filter((path) => packageOf(path) === folder).sort();
    return [packageNotice(join(root, folder)), ...files.flatMap((path) => noticesInside(root, path))].join('\n');
  });
  return sections.join(`\n${'-'.repeat(80)}\n\n`);
}
