import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/host/home.ts';
import { scratch } from '../support/host.ts';
import { PROGRAM, dungeon, environment, shell } from '../support/program.ts';

const EASY = 'play 5 6 --wrapped 3 50 4 --seed 7';

describe('arguments', () => {
  const expected = dungeon('map 5 6 --wrapped 3 50 4 --seed 7 --json').stdout;

  test.each([
    '--wrapped 5 6 3 50 4',
    '5 6 TRUE 3 50% 4',
    '--rows 5 --cols 6 --wrapped --interconnectivity 3 --treasure 50 --difficulty 4',
    '--preset easy',
  ])('%s is the same dungeon', (args) => expect(dungeon(`map ${args} --seed 7 --json`).stdout).toBe(expected));

  test('map shows the dungeon that play builds', () => {
    const { start, locations } = JSON.parse(expected);
    const { exits, arrows, treasure } = locations[start.row * 6 + start.col];
    expect(dungeon(`${EASY} --json`).objects()[0].view).toMatchObject({ ...start, exits, here: { arrows, treasure } });
  });

  test.each([
    ['play 5 6 21 50 4', /interconnectivity must be .* 0 to 20/],
    ['play 5 6 3 50 28', /difficulty 28 is too high.* \d+ or less/],
    ['play 3 3 4 50 1', /no two caves are 5 steps apart.*interconnectivity of \d/],
    ['play 5 6 3 -1 4', /treasure must be/],
    ['play --seed a --daily', /--seed or --daily/],
    ['records chess', /no game "chess"/],
    ['records play crawl', /too many arguments/],
    ['replay sample-play --export', /--export <file>' argument missing/],
    ['replay sample-play --export a.html --speed 0', /speed must be/],
    ['play --text --json', /--text or --json/],
    ['play --nonsense', /unknown option/],
    ['--nonsense play', /unknown option/],
    ['--hero king play', /unknown option/],
    ['--seed', /argument missing/],
    ['-5 6 3 50 4', /rows must be/],
    ['dance', /no command "dance"/],
    ['scores chess', /no game "chess"/],
    ['sim play --runs 0', /runs must be/],
    ['replay --speed fast', /speed must be/],
  ])('%s is wrong usage', (args, message) => {
    const { status, stdout, stderr } = dungeon(args);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    ['resume', /no unfinished run/],
    ['replay nothing', /no run, save or file called "nothing"/],
    ['replay .', /is a folder/],
  ])('%s is a file fault', (args, message) =>
    expect(dungeon(args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) }),
  );

  test.each([
    ['--seed 7 play --json', { seed: '7' }],
    ['--seed=7 --json play', { seed: '7' }],
    ['--daily play --json', { seed: expect.stringMatching(/^daily-/) }],
    ['--seed crawl --name=--text --json --preset easy play', { seed: 'crawl', view: { exits: expect.any(Array) } }],
    ['--seed 7 --json play -- 5 6 true 3 50 4', { seed: '7' }],
    ['--hero queen --seed=7 --json raid', { seed: '7' }],
    ['--seed=7 --wrapped 5 6 3 50 4 --json', { seed: '7' }],
  ])('a flag may come before its command: %s', (args, last) => {
    expect(dungeon(args, { input: 'quit\n' }).objects()[1]).toMatchObject(last);
  });

  test.each([
    ['--runs=2 --json sim play', /^\{"runs":2,/],
    ['--verify replay sample-play', /Verified/],
    ['--seed --json 5 6 true 3 50 4', /^Dungeon Master, seed --json/],
  ])('%s', (args, output) => expect(dungeon(args).stdout).toMatch(output));

  test('help has examples', () => {
    for (const args of ['--help', 'play --help'])
      expect(dungeon(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
  });
});

test('JSON gives one object at the start and one for each line', () => {
  const { objects, status } = dungeon('play --tutorial --seed moss --json', {
    input: 'e\r\nmove north\n\nshoot\nhint\nmap\ne\ntake\nquit\ne\n',
  });
  const [first, moved, wall, blank, half, hint, map, , took, last, ...more] = objects();
  expect(first).toMatchObject({
    ok: true,
    protocol: 1,
    game: 'play',
    revision: 2,
    run: expect.any(String),
    step: 0,
    outcome: 'playing',
  });
  expect(moved).toMatchObject({
    step: 1,
    events: [{ type: 'moved' }],
    view: { kind: 'tunnel', exits: ['east', 'west'], lastShot: null },
  });
  expect(wall).toMatchObject({
    ok: false,
    code: 'wall',
    error: expect.any(String),
    step: 1,
    view: moved.view,
    commands: moved.commands,
  });
  expect([blank.code, half.code, hint.step, hint.hint.command, map.view.visited.length]).toEqual([
    'empty',
    'incomplete',
    1,
    'move east',
    2,
  ]);
  expect(took.view.carried.arrows).toBe(8);
  expect([objects().filter((one) => JSON.stringify(one).includes('moss')), more, status]).toEqual([[last], [], 0]);
});

test('a JSON game ends by itself although its input stays open', async () => {
  const child = spawn(process.execPath, [PROGRAM, 'play', '--tutorial', '--json'], { env: environment(scratch()) });
  child.stdin.write('e\ne\ne\ns\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('text is saved, resumed, narrated, verified and exported', () => {
  const { home, stdout } = dungeon('play --tutorial --text', {
    input: 'E\n\ngo east\nsave Fork\nsave Fork\nno\nshoot\neast',
  });
  expect(stdout).toMatch(/Saved as "Fork".*Overwrite it.*old save is kept.*How many caves.*dungeon resume play-/s);
  expect(dungeon('resume', { home, input: 'shoot e 1\nstatus\n' }).stdout).toMatch(/from step 2.*A howl!.*2 arrows/s);
  expect(dungeon('replay --text', { home }).stdout).toMatch(/1\. move east.*3\. shoot east 1\nGRRR/s);
  expect(dungeon('replay --verify', { home })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Steps 0 to 3'),
  });
  expect(dungeon('resume Fork --json', { home }).objects()).toMatchObject([{ step: 2 }]);

  expect(dungeon('replay Fork --export run.cast', { home }).status).toBe(0);
  const [header, ...events] = readFileSync(join(home, 'run.cast'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  expect(events.map(([seconds, kind]) => [seconds, kind])).toEqual([
    [0, 'o'],
    [0.333, 'o'],
    [0.667, 'o'],
    [2.667, 'o'],
  ]);
  expect(events[2][2]).toContain('faint');
  expect(dungeon('replay Fork --export run.cast', { home }).status).toBe(1);
});

test('a damaged run is narrated with a warning and fails verification', () => {
  const { home } = dungeon('play --tutorial --record game', { input: 'e\nw\ne\n' });
  const path = join(home, 'game');
  writeFileSync(path, readFileSync(path, 'utf8').replace('move west', 'move east'));
  expect(dungeon('replay game --text', { home })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('up to step 1'),
  });
  expect(dungeon('replay game --verify', { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('step 2'),
  });
});

test('a latest run that cannot be read is not passed over in silence', () => {
  const { home } = dungeon('play --tutorial', { input: 'e\n' });
  writeFileSync(join(home, 'replays', 'newer.dungeon'), '');
  expect(dungeon('replay --verify', { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is empty'),
  });
  expect(dungeon('resume', { home })).toMatchObject({ status: 0, stderr: expect.stringContaining('is empty') });
});

test('games that end at once each keep their file and their score', async () => {
  const home = scratch();
  const input = dungeon(`${EASY} --bot --json`)
    .objects()
    .slice(1)
    .map(({ command }) => `${command}\n`)
    .join('');
  const children = Array.from({ length: 5 }, () =>
    spawn(process.execPath, [PROGRAM, ...EASY.split(' ')], {
      env: environment(home),
      stdio: ['pipe', 'ignore', 'ignore'],
    }),
  );
  await Promise.all(children.map((child) => once(child.stdin.end(input) && child, 'exit')));
  const [scores] = dungeon('scores play --json', { home }).objects();
  expect(new Set(scores.map(({ path }: any) => path)).size).toBe(5);
  expect(Object.keys(scores[0])).toEqual(
    expect.arrayContaining('id path game revision seed options name save started steps outcome score marks'.split(' ')),
  );
  expect(dungeon('scores', { home }).stdout).toContain('Dungeon Master: 5 6 wrapped 3 50 4');
});

test('when the file cannot grow, it warns once, play goes on and what was stored still opens', () => {
  const home = scratch();
  const { status, stdout, stderr } = shell(`ulimit -f 80; "$0" "$1" ${EASY} --bot --text`, home);
  expect([status, stderr.match(/Cannot write/g)?.length]).toEqual([0, 1]);
  expect(stdout).toMatch(
    /you are the Dungeon Master.*could not be saved in full|you are the Dungeon Master.*Run file/s,
  );
  expect(dungeon('replay --verify', { home }).status).toBe(0);
});

test.each(['map 200 200 --luck', 'play 40 40 --bot --text', 'play 40 40 --bot --json'])(
  '`%s | head -1` ends quietly',
  (args) => {
    const { stdout, stderr } = shell(`("$0" "$1" ${args}; echo "status $?" >&2) | head -1`);
    expect([stdout.split('\n').length, stderr]).toEqual([2, 'status 0\n']);
  },
);

test('sim counts runs and records nothing', () => {
  const { objects, home } = dungeon('sim play --preset easy --runs 5 --json');
  expect(objects()).toEqual([
    { runs: 5, won: 5, lost: 0, stalled: 0, steps: expect.any(Number), seconds: expect.any(Number) },
  ]);
  expect(dungeon('sim play --runs 5 --strategy random --json').objects()[0].lost).toBe(5);
  expect(dungeon('replay', { home }).status).toBe(1);
});

test("the manual's example bot wins", () => {
  const bot = join(packageRoot, 'docs', 'examples', 'careful-bot.mjs');
  expect(shell(`"$0" ${bot} "$0" "$1" play 6 8 4 20 8 --seed 1`).stdout).toMatch(/^won in \d+ steps.*seed 1\n$/);
});

test.each([
  ['relative', '.local/share'],
  ['', '.local/share'],
  ['$HOME/data', 'data'],
])('with XDG_DATA_HOME=%s, runs are kept in ~/%s', (value, folder) => {
  const [home, elsewhere] = [scratch(), scratch()];
  shell(`cd ${elsewhere}; DUNGEON_HOME= XDG_DATA_HOME=${value} "$0" "$1" play --tutorial </dev/null`, home);
  expect([existsSync(join(home, folder, 'dungeon', 'replays')), readdirSync(elsewhere)]).toEqual([true, []]);
});

test('FORCE_COLOR colours text in a pipe, and never JSON', () => {
  const forced = (flag: string) =>
    shell(`"$0" "$1" play --tutorial ${flag} </dev/null`, scratch(), { FORCE_COLOR: '1', NO_COLOR: '1' });
  expect(forced('--text')).toMatchObject({ stdout: expect.stringContaining('\x1b[1m'), stderr: '' });
  for (const flag of ['--json', '--text --no-color']) expect(forced(flag).stdout).not.toContain('\x1b');
});
