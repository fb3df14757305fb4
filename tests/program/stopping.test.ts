// Signals, floods, kills and rivals, against the built program.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  readdirSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { checksum } from '../../src/strings/checksum.ts';
import { scratch } from '../support/host.ts';
import { PROGRAM, dungeon, environment, ownRuns, shell } from '../support/program.ts';
import { Pty, pause } from '../support/pty.ts';

const children: ChildProcess[] = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

function started(args: string, home = scratch(), stdin: number | 'pipe' = 'pipe') {
  const child = spawn(process.execPath, [PROGRAM, ...args.split(' ')], {
    env: environment(home),
    cwd: home,
    stdio: [stdin, 'pipe', 'pipe'],
  });
  children.push(child);
  return { child, home, answered: once(child.stdout!, 'readable'), exit: once(child, 'exit') };
}

describe('with more input queued than it could ever play', () => {
  test.each([
    ['garden --json', 'tick 3000\n', 'SIGINT'],
    ['garden --text', 'tick 3000\n', 'SIGTERM'],
    ['play --tutorial --json', 'e\nw\n', 'SIGHUP'],
  ] as const)('%s stops at a signal, saved', async (args, lines, signal) => {
    const queue = join(scratch(), 'queue');
    writeFileSync(queue, lines.repeat(1e6));
    const file = openSync(queue, 'r');
    // Into a file, since waiting for a pipe to drain would let the signal in by itself.
    const [home, output] = [scratch(), join(scratch(), 'output')];
    const stdio = [file, openSync(output, 'w'), 'ignore'] as const;
    const child = spawn(process.execPath, [PROGRAM, ...args.split(' ')], { env: environment(home), stdio: [...stdio] });
    children.push(child);
    while (readFileSync(output).length < 3000) await pause(5);
    const before = ownRuns(home)[0].steps;
    child.kill(signal);
    const [{ steps: after }] = ownRuns(home);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    closeSync(file);
    // Counted in steps and not in time: once signalled, it plays at most the line that it is on.
    const [{ steps }] = ownRuns(home);
    expect(before).toBeGreaterThan(0);
    expect(steps - after).toBeLessThanOrEqual(lines.startsWith('tick') ? 3000 : 300);
    expect(dungeon('replay --verify', { home }).stdout).toMatch(/every step matches.\nVerified/);
  });

  test('so does a game on screen', async () => {
    const pty = await Pty.dungeon('play --tutorial --mute').shows('Esc menu');
    await pty.send('da'.repeat(10_000), 'tunnel');
    pty.child.kill('SIGTERM');
    await pty.ended();
    expect(ownRuns(pty.home)[0].steps).toBeLessThan(20_000);
  });
});

test.each(['--json', '--text'])('the bot waits for a slow reader of %s', async (flag) => {
  const { child, home, answered, exit } = started(`play 60 60 --seed 1 --bot ${flag}`);
  await answered;
  let [before, steps] = [-1, 0];
  while (steps !== before) [before, steps] = [steps, ownRuns(home)[0].steps];
  expect(ownRuns(home)[0].outcome).toBe('playing');
  child.stdout!.resume();
  expect([await exit, ownRuns(home)[0].outcome]).toEqual([[0, null], 'won']);
});

describe('a line past the limit', () => {
  test('is refused once, and play goes on', () => {
    const input = `${'e'.repeat(3e6)}\r\n${' '.repeat(60_000)}e\rw\n${'x'.repeat(70_000)}`;
    expect(dungeon('play --tutorial --json', { input }).objects().slice(1)).toMatchObject([
      { ok: false, code: 'unknown-command', error: expect.stringContaining('65536 characters') },
      { step: 1 },
      { step: 2 },
      { ok: false },
    ]);
  });

  test.each(['play --json', 'crawl --text', 'raid --text'])('that never ends stops `%s`, with the cause', (args) => {
    const { status, stderr } = shell(`"$0" --max-old-space-size=48 "$1" ${args} </dev/zero`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^dungeon: The input is not lines of commands.*\n$/)]);
  });
});

describe('one file, two programs', () => {
  test.each(['recorded elsewhere', 'in the first data folder', 'behind a link'])(
    'a run %s is refused to a second data folder, either way round',
    async (where) => {
      const [one, other] = [scratch(), scratch()];
      const record = where === 'in the first data folder' ? '' : ` --record ${join(scratch(), 'run')}`;
      const { path } = dungeon(`play --tutorial --json${record}`, { home: one, input: 'quit\n' }).objects()[1];
      const alias = where === 'behind a link' ? join(scratch(), 'link') : path;
      if (alias !== path) symlinkSync(path, alias);
      for (const [first, second] of [
        [one, other],
        [other, one],
      ]) {
        const { child, answered, exit } = started(`resume ${path} --json`, first);
        await answered;
        expect(dungeon(`resume ${alias} --json`, { home: second, input: 'e\n' })).toMatchObject({
          status: 1,
          stderr: expect.stringContaining('already being played'),
        });
        child.stdin!.end('e\nw\n');
        await exit;
      }
      expect(dungeon(`replay ${path} --verify`).stdout).toContain('Steps 0 to 4');
      expect(readdirSync(join(path, '..'))).toHaveLength(1);
    },
  );

  test('a lock has the name that the first release looks for', async () => {
    const { child, home, answered } = started('play --tutorial --json');
    await answered;
    const key = checksum(realpathSync(ownRuns(home)[0].path));
    expect(readdirSync(join(home, 'locks'))).toEqual([expect.stringMatching(`^${key}_${child.pid}_\\d*$`)]);
  });

  test('a named save loads while another program is in the midst of loading it', async () => {
    const { home } = dungeon('play --tutorial', { input: 'e\nsave s\n' });
    // The first stops for good as it begins its own run file, which is before it would let go of the save.
    const stall = `const fs = require('fs'), open = fs.openSync;
      fs.openSync = (path, flags) => flags === 'wx+' ? (fs.writeSync(1, 'loading'), process.kill(process.pid, 'SIGSTOP')) : open(path, flags);`;
    writeFileSync(join(home, 'stall.cjs'), stall);
    const first = spawn(process.execPath, ['-r', './stall.cjs', PROGRAM, 'resume', 's'], {
      env: environment(home),
      cwd: home,
    });
    children.push(first);
    await once(first.stdout, 'data');
    expect(dungeon('resume s --json', { home }).objects()).toMatchObject([{ step: 1 }]);
  });
});

test('a kill during the repack leaves the run whole, and the next command clears the rest', () => {
  const [home, folder] = [scratch(), scratch()];
  const die = `const fs = require('fs'), rename = fs.renameSync;
    fs.renameSync = (from, to) => to.endsWith('.link') ? rename(from, to) : process.kill(process.pid, 'SIGKILL');`;
  writeFileSync(join(home, 'die.cjs'), die);
  shell(`"$0" -r "$HOME/die.cjs" "$1" play --tutorial --bot --json --record ${folder}/run`, home);
  expect(readdirSync(folder).length).toBeGreaterThan(1);
  expect(ownRuns(home)).toMatchObject([{ outcome: 'won' }]);
  expect([readdirSync(folder), dungeon('replay --verify', { home }).status]).toEqual([['run'], 0]);
});

describe('an export that does not finish leaves no file', () => {
  test.each([
    ['replay sample-play --export out', 20],
    ['replay sample-play --export out.html', 20],
    ['legends --export-data out', 2],
  ])('%s on a full disk', (args, blocks) => {
    const folder = scratch();
    const { status, stderr } = shell(`cd ${folder}; ulimit -f ${blocks}; "$0" "$1" ${args}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining('may not grow')]);
    expect(readdirSync(folder, { recursive: true })).toEqual(args.startsWith('legends') ? ['out'] : []);
    expect(dungeon(args, { home: folder }).status).toBe(0);
  });

  test.each(['SIGINT', 'SIGKILL'] as const)('at %s', async (signal) => {
    const { child, home, exit } = started('replay sample-garden --export out');
    while (!readdirSync(home).some((name) => readFileSync(join(home, name)).length > 0)) await pause(5);
    child.kill(signal);
    expect([await exit, existsSync(join(home, 'out'))]).toEqual([[null, signal], false]);
    if (signal === 'SIGKILL') dungeon('replay sample-play --export out', { home });
    expect(readdirSync(home)).toEqual(signal === 'SIGKILL' ? ['out'] : []);
  });
});

test('a run deleted in play is there to resume, as its last words say', async () => {
  const { child, home, answered, exit } = started('play --tutorial --json');
  await answered;
  spawnSync('rm', ['-r', home]);
  child.stdin!.end('e\nquit\n');
  await exit;
  expect(ownRuns(home)).toMatchObject([{ steps: 1 }]);
});
