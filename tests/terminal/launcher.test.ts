// The built program is in parts. A launch should read only those that it plays, and each from its code cache.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/host.ts';
import { PROGRAM, dungeon, environment } from '../support/program.ts';

const SPY = `const vm = require('vm');
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      console.error(require('path').basename(options.filename, '.cjs'), this.cachedDataRejected === false ? 'cached' : 'compiled');
    }
  };`;

function partsLoadedBy(command: string, home = scratch()): string[] {
  writeFileSync(join(home, 'spy.cjs'), SPY);
  const args = ['-r', join(home, 'spy.cjs'), PROGRAM, ...command.split(' ')];
  return spawnSync(process.execPath, args, { env: environment(home), encoding: 'utf8' })
    .stderr.trim()
    .split('\n');
}

test('the list of commands needs no game, and a game no other', () => {
  expect(partsLoadedBy('--help')).toEqual(['dungeon cached']);
  expect(partsLoadedBy('garden --json')).toEqual(['dungeon cached', 'garden cached']);
});

test("a resumed game is loaded after V8's flags have changed, and still from its cache", () => {
  const { home } = dungeon('garden --json', { input: 'tick\n' });
  expect(partsLoadedBy('resume --json', home)).toEqual(['dungeon cached', 'garden cached']);
});

test('a game that is loaded late refuses its settings as a mistake of usage', () => {
  expect(dungeon('sim garden --level nought')).toMatchObject({ status: 2, stderr: expect.stringContaining('nought') });
});
