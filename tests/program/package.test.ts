// The launcher, its caches and the notices, as they are shipped. `npm run check-install` tries other releases of Node.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/host/home.ts';
import { scratch } from '../support/host.ts';
import { dungeon, environment, ownRuns } from '../support/program.ts';

/** Runs a copy of the package, and tells what V8 was handed. */
function launch(change: (dist: string) => void, pretence = '') {
  const root = scratch();
  for (const part of ['bin', 'dist', 'package.json'])
    cpSync(join(packageRoot, part), join(root, part), { recursive: true });
  change(join(root, 'dist'));
  const spy = `const vm = require('vm');
    const pretend = (name, value) => Object.defineProperty(process, name, { value });
    ${pretence};
    vm.Script = class extends vm.Script {
      constructor(source, options) {
        super(source, options);
        console.error(!options.cachedData ? 'no cache' : this.cachedDataRejected ? 'rejected' : 'cache');
      }
    };`;
  writeFileSync(join(root, 'spy.cjs'), spy);
  const args = ['-r', join(root, 'spy.cjs'), join(root, 'bin', 'dungeon.js'), '--help'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env: environment(root), encoding: 'utf8' });
  return { status, stdout, used: stderr.trim() };
}

test('the Node that built it uses the cache', () => {
  expect(launch(() => {})).toMatchObject({ status: 0, used: 'cache' });
});

test.each([
  ['release', `pretend('version', 'v20.0.0')`],
  ['platform', `pretend('platform', 'freebsd')`],
  ['processor', `pretend('arch', 'riscv64')`],
  ['build', `pretend('execPath', '/bin/sh')`],
])('a Node of another %s runs without it', (_, pretence) => {
  expect(launch(() => {}, pretence)).toMatchObject({ status: 0, used: 'no cache' });
});

test('so does another bundle of the same length, and a package that has no caches', () => {
  const edit = (dist: string) => {
    const bundle = join(dist, 'dungeon.cjs');
    writeFileSync(bundle, readFileSync(bundle, 'latin1').replace('Terminal games', 'Terminal GAMES'));
  };
  expect(launch(edit)).toEqual({ status: 0, used: 'no cache', stdout: expect.stringContaining('Terminal GAMES') });
  expect(launch((dist) => rmSync(join(dist, 'caches'), { recursive: true }))).toMatchObject({ status: 0 });
});

test.each([
  'Johannes Baagøe',
  'Joyent, Inc. and other Node',
  'Vangie Du',
  'Masaki Komagata',
  'Mathias Bynens',
  'Alexander Shtuchkin',
])('the licences hold the whole notice of %s', (holder) => {
  const [, after] = readFileSync(join(packageRoot, 'dist', 'LICENSES.txt'), 'utf8').split(
    new RegExp(`Copyright.*${holder}`),
  );
  expect(after).toMatch(/Permission is hereby granted[^]*WARRANT/);
});

// The build leaves most of the decoding libraries out.
test.each([
  ['Windows-1252', Buffer.from('{"name":"O\x92Bri\xebn"}', 'latin1')],
  ['UTF-8', Buffer.from('{"name":"O’Briën"}')],
  ['UTF-16', Buffer.from('{"name":"O’Briën"}', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeff{"name":"O’Briën"}', 'utf16le').swap16()],
])('the bundle reads %s', (_, bytes) => {
  const home = scratch();
  writeFileSync(join(home, 'settings.json'), bytes);
  dungeon('play --tutorial', { home });
  expect(ownRuns(home)).toMatchObject([{ name: 'O’Briën' }]);
});
