import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/host.ts';
import { PROGRAM, dungeon, ownRuns, shell } from '../support/program.ts';
import { FRAME_BEGINS, FRAME_ENDS, Pty, pause, type Rigging } from '../support/pty.ts';

const PLAY = 'play --tutorial --mute';
const started = (rigging?: Rigging, more = '') => Pty.dungeon(`${PLAY} ${more}`, rigging).shows('Esc menu');

function expectRestored(pty: Pty) {
  const { buffer, modes } = pty.terminal;
  expect([buffer.active.type, modes.mouseTrackingMode, modes.bracketedPasteMode]).toEqual(['normal', 'none', false]);
  expect(pty.raw.lastIndexOf('\x1b[?25h')).toBeGreaterThan(pty.raw.lastIndexOf('\x1b[?25l'));
}

describe('however the game ends, the terminal is as it was and the run is saved', () => {
  test.each([
    ['quit', 'qq', 0],
    ['Ctrl-C', '\x03', 130],
    ['SIGTERM', '', 143],
    ['SIGHUP', '', 129],
    ['an internal error', '', 1],
  ])('%s', async (how, keys, status) => {
    const home = scratch();
    const preload = `require('fs').writeFileSync('pid', '' + process.pid); process.on('SIGUSR2', () => null.boom);`;
    writeFileSync(join(home, 'preload.cjs'), preload);
    const script = `trap : INT; before=$(stty -g); "$0" -r ./preload.cjs "$1" ${PLAY}; echo "status $?"; [ "$before" = "$(stty -g)" ] && echo same modes; read line`;
    const pty = await new Pty('/bin/sh', ['-c', script, process.execPath, PROGRAM], { home }).shows('Esc menu');
    await pty.send('d', 'Tunnel 0,1');
    if (keys) await pty.send(keys);
    else process.kill(Number(readFileSync(join(home, 'pid'), 'utf8')), how.startsWith('SIG') ? how : 'SIGUSR2');
    await pty.shows(`status ${status}\nsame modes`);
    expectRestored(pty);
    expect(pty.text).toContain('dungeon resume play-');
    expect(pty.text).not.toMatch(/ at .*:\d+/);
    expect(ownRuns(home)).toMatchObject([{ steps: 1 }]);
  });
});

test.each(['kill -9', 'a closed window'])(
  'after %s nothing that was shown is lost, and the lock is reclaimed',
  async (how) => {
    const first = await (await started()).send('dd', 'Cave 0,2');
    const { home } = first;
    expect(dungeon('resume --json', { home })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already being played'),
    });
    if (how === 'kill -9') first.child.kill('SIGKILL');
    else (first.child as any).destroy();
    await first.ended();
    await Pty.dungeon('resume --mute', { home }).shows('Cave 0,2');
  },
);

test('Ctrl-Z and fg work', async () => {
  const pty = await new Pty('/bin/sh', ['-i'], { env: { PS1: 'ready> ' } }).shows('ready>');
  await pty.send(`${process.execPath} ${PROGRAM} ${PLAY}\n`, 'Esc menu');
  await pty.send('\x1a', /Stopped|suspended/);
  expectRestored(pty);
  pty.resize(100, 30);
  await pty.send('fg\n', 'Esc menu');
  await pty.send('d', 'Tunnel 0,1');
  expect([pty.lines[29], pty.terminal.modes.mouseTrackingMode]).toEqual([expect.stringContaining('Esc menu'), 'any']);
});

test.each([
  ...['xterm-256color', 'tmux-256color', 'screen-256color', 'alacritty', 'xterm-kitty'].map(
    (term) => [term, 256] as const,
  ),
  ['linux', 8],
  ['nobody-knows', 8],
  ['vt100', 0],
])('%s gets %i colours and no stray output', async (TERM, colours) => {
  const pty = await started({ env: { TERM } });
  expect(/\[[\d;]*38;5;/.test(pty.raw) ? 256 : /[[;]3[0-7]m/.test(pty.raw) ? 8 : 0).toBe(colours);
  await (await pty.send('qq')).ended();
  expect(pty.text.trim()).toMatch(/^Run file: .*\n?.*\nReplay: .*\nResume: .*$/);
});

test.each([
  ['--ascii', {}],
  ['', { LANG: 'C' }],
  ['', { LC_ALL: 'en_GB.ISO-8859-1' }],
])('ASCII only with %s %j', async (flag, env) => {
  const pty = await started({ env }, `${flag} --name Zoë龍`);
  await pty.send('dd?', 'How to play');
  expect([...pty.raw].filter((character) => character > '~')).toEqual([]);
});

test.each([
  ['--no-color', {}],
  ['', { NO_COLOR: '1' }],
])('no colour with %s %j, and smell is still told', async (flag, env) => {
  const pty = await (await started({ env }, flag)).send('dd', /Smell +faint/);
  expect(pty.raw).not.toMatch(/[[;][34]\d[;m]/);
  expect(pty.text).toContain('~» @ ~');
});

test.each([PLAY, '--mute', 'replay sample-play --mute'])('`%s` survives rapid resizing', async (args) => {
  const pty = await Pty.dungeon(args).shows(/Esc|quit/);
  for (let round = 0; round < 30; round++) {
    pty.resize(
      ...([
        [2, 1],
        [300, 100],
        [79, 5],
        [20, 60],
        [80, 24],
      ][round % 5] as [number, number]),
    );
    await pause(round % 3);
  }
  pty.resize(40, 10);
  await pty.shows('Needs 72x20');
  pty.resize(80, 24);
  await pty.until(() => /Esc|quit/.test(pty.lines[23]!));
  expect(pty.exit).toBeUndefined();
});

test('Caps Lock, both keypads, keys among mouse reports and a split arrow all move', async () => {
  const pty = await started();
  await pty.send('D', 'Tunnel 0,1');
  await pty.send('4', 'Cave 0,0');
  await pty.send('\x1bOv', 'Tunnel 0,1');
  await pty.send('\x1b[<0;70;1Md\x1b[<0;70;1m', 'Cave 0,2');
  await pty.send('\x1b[');
  await pause(60);
  await pty.send('B', 'Cave 1,2');
  const y = pty.lines.findIndex((line) => line.includes('[g Take all]') && line.includes('Fire'));
  await pty.send(`\x1b[<0;75;${y + 1}M`, 'You take 1 diamond and 1 ruby');
});

test('a paste plays no moves, and a backlog from a held key is one step', async () => {
  const pty = await started();
  await pty.send(`\x1b[200~dddd\x1b[201~${'\x1b[C'.repeat(30)}`, 'Tunnel 0,1');
  await (await pty.send('qq')).ended();
  expect(ownRuns(pty.home)).toMatchObject([{ steps: 1 }]);
});

test('names and seeds stay text and break no layout', async () => {
  const pty = await Pty.dungeon([...PLAY.split(' '), '--name', '{bold}\x1b[2J', '--seed', 'é龍e\u0301王'], {
    cols: 100,
  }).shows('Esc menu');
  expect(pty.lines[0]).toContain('{bold}?[2J · seed é龍e\u0301王');
  expect(pty.terminal.buffer.active.getLine(0)!.getCell(97)!.getChars()).toBe('王');
  expect(pty.lines[1]).toMatch(/Health +healthy $/);
});

test('everything is drawn between the marks of a frame, so that none is seen half drawn', async () => {
  const pty = await (await started()).send('d', 'Tunnel 0,1');
  await pty.send('?', 'How to play');
  const [, ...frames] = pty.raw.split(FRAME_BEGINS);
  expect(frames.length).toBeGreaterThanOrEqual(3);
  expect(frames.map((frame) => frame.split(FRAME_ENDS).slice(1))).toEqual(frames.map(() => ['']));
  expect(frames[0]).toContain('menu');
});

test('a screen is read only once its frame is whole', async () => {
  const script = `printf '${FRAME_BEGINS}first'; sleep 0.2; printf ' second${FRAME_ENDS}'; read line`;
  expect((await new Pty('/bin/sh', ['-c', script]).shows('first')).text).toContain('first second');
});

test('a game is played to a win on screen, and then watched', async () => {
  const pty = await Pty.dungeon('play 5 6 --wrapped 3 50 4 --seed 7 --mute').shows('Esc menu');
  const commands = dungeon('play 5 6 --wrapped 3 50 4 --seed 7 --bot --json')
    .objects()
    .slice(1)
    .map(({ command }) => command);
  const keyOf = (word: string) =>
    ({ north: 'w', east: 'd', south: 's', west: 'a', shoot: 'f', take: 'g', move: '', all: '' })[word] ?? word;
  await pty.send(
    commands
      .flatMap((command) => command.split(' '))
      .map(keyOf)
      .join(''),
    'You are the Dungeon',
  );
  await pty.send('q');
  expect(await pty.ended()).toMatchObject({ exitCode: 0 });
  const replay = await Pty.dungeon('replay --speed 64 --mute', { home: pty.home }).shows(
    `step ${commands.length}/${commands.length}`,
  );
  expect(replay.text).toContain('you are the Dungeon Master!');
});

test('TERM=dumb plays in text', async () => {
  const pty = await Pty.dungeon(PLAY, { env: { TERM: 'dumb' } }).shows('You are in a cave');
  await pty.send('e\r', 'You are in a tunnel');
  expect(pty.raw).not.toContain('\x1b');
});

test('Alt with a letter neither restarts, starts, quits nor opens the menu', async () => {
  const pty = await started();
  await pty.send('\x1br\x1bn\x1bq\x1bq\x1bb\x1b\x1b[Dd', 'Tunnel 0,1');
  await (await pty.send('qq')).ended();
  expect(ownRuns(pty.home)).toMatchObject([{ steps: 1 }]);
});

test('Ctrl-L repaints what something else wrote over', async () => {
  const pty = await started();
  const before = pty.text;
  await new Promise<void>((done) => pty.terminal.write('\x1b[5;5HMessage from root\x1b(0', done));
  expect(pty.text).not.toBe(before);
  await pty.send('\x0c');
  await pty.until(() => pty.text.replace(/ +$/gm, '') === before.replace(/ +$/gm, ''));
});

test.each([true, false])(
  'the cursor rests on the player and on the chosen row, with the setting %s',
  async (cursor) => {
    const home = scratch();
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ cursor }));
    const pty = await (await started({ home })).send('d', 'Tunnel 0,1');
    const underCursor = () => pty.lines[pty.terminal.buffer.active.cursorY]![pty.terminal.buffer.active.cursorX];
    expect([underCursor(), pty.raw.match(/\[\?25[hl]/g)!.at(-1)]).toEqual(['@', cursor ? '[?25h' : '[?25l']);
    await pty.send('\x1b', 'Back to the game');
    expect(underCursor()).toBe('▸');
  },
);

test.each([
  ['--ascii', {}],
  ['', { LC_ALL: 'C' }],
  ['--text', { LC_ALL: 'C' }],
  ['--text', {}],
])('with %s %j, what is printed at the end works when pasted', async (flag, env) => {
  const [seed, record] = [
    'it’s "a" $eed',
    join(scratch(), 'Zoë’s own  run, with a name that is wider than the window'),
  ];
  const args = ['play', '--tutorial', '--mute', '--seed', seed, '--record', record, ...(flag ? [flag] : [])];
  const pty = await Pty.dungeon(args, { env }).shows(/Esc menu|> /);
  if (flag === '--text') await pty.send('e\re\re\rs\r');
  else await (await pty.send('ddds', 'You were eaten')).send('q');
  await pty.ended();
  const printed = (label: string) =>
    new RegExp(`${label}: +(.*)\r`).exec(pty.raw.slice(pty.raw.lastIndexOf('Run file')))![1];
  const pasted = (line: string) => shell(`dungeon() { "$0" "$program" "$@"; }; program=$1; ${line}`, pty.home).stdout;
  expect(pasted(`ls ${printed('Run file')}`)).toBe(`${record}\n`);
  expect(pasted(`${printed('Replay')} --verify`)).toContain('Verified');
  expect(pasted(`${printed('Again')} --text </dev/null`)).toContain(`seed ${seed}\n`);
});
