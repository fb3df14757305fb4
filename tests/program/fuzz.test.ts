// Seeded damage to every file that players pass around or edit. Random keys in each game are in the conformance suite.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { jest } from '@jest/globals';
import { below, between, chance, pick, seedDice, type Dice } from '../../src/engine/dice.ts';
import { Fault } from '../../src/engine/faults.ts';
import type { Game } from '../../src/engine/game.ts';
import { loadGames } from '../../src/games/index.ts';
import { dailySeed } from '../../src/host/days.ts';
import { deathInFile } from '../../src/host/deaths.ts';
import { begin } from '../../src/host/launch.ts';
import { resume } from '../../src/host/resume.ts';
import { readScores } from '../../src/host/scores.ts';
import { readSettings } from '../../src/host/settings.ts';
import { randomBot } from '../../src/host/sim.ts';
import { readTape } from '../../src/recording/read.ts';
import { seal } from '../../src/recording/seal.ts';
import { verify } from '../../src/recording/verify.ts';
import { castOf } from '../../src/screens/replay/cast.ts';
import { pageOf } from '../../src/screens/replay/page.ts';
import { hostOf, scratch, startOf } from '../support/host.ts';
import { FUZZ, meddle } from '../support/monkey.ts';
import { dungeon } from '../support/program.ts';
import { FakeScreen } from '../support/screen.ts';

const GAMES = await loadGames();
const JUNK = [
  null,
  true,
  -1,
  0,
  1,
  7,
  0.5,
  999,
  1e9,
  -1e300,
  '',
  'north',
  '__proto__',
  '\x1b[2J\x07',
  '龍😀',
  [],
  [[]],
  {},
];

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function damaged(bytes: Buffer, dice: Dice): Buffer {
  const at = below(dice, bytes.length - 1);
  const noise = Buffer.from(Array.from({ length: between(dice, 1, 4) }, () => between(dice, 33, 255)));
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at + between(dice, 1, 30))];
  return Buffer.concat(
    pick(dice, [
      [before, noise, after],
      [before, after],
      [before, noise],
      [before, noise, bytes.subarray(at)],
    ]),
  );
}

/** Replaces one value, somewhere deep in a record. */
function corrupt(node: any, dice: Dice): void {
  const key = pick(dice, Object.keys(node));
  const child = node[key];
  if (child && typeof child === 'object' && Object.keys(child).length > 0 && chance(dice, 0.93)) corrupt(child, dice);
  else node[key] = structuredClone(pick(dice, JUNK));
}

function shortRun(game: Game) {
  const host = hostOf(game);
  const session = begin(host, game, startOf(game, {}, 'fuzz'));
  while (session.run.step < 30) session.play(session.advice('hints').command);
  session.close();
  return { host, bytes: readFileSync(session.path) };
}

/** A Fault is a clear refusal. Anything else thrown is a crash. */
function refusedOr<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

const isText = (screen: FakeScreen) => !/\p{Cc}/u.test(screen.lines.join(''));

const LOOK = { theme: 'dark', colour: true, unicode: true, speed: 1 } as const;

/** Whatever opens can be exported, and nothing of the file gets out as a control code or as markup. */
function expectExported(path: string): void {
  const tape = refusedOr(() => readTape(path));
  if (!tape) return;
  const [, ...events] = Array.from(castOf(tape, LOOK), ([line]) => JSON.parse(line));
  const shown = events.map(([, , text]) => text.replaceAll('\x1b[', '\n').replace(/\n(\?25[lh]|[\d;]+[mHCJ])/g, ''));
  expect(shown.join('')).not.toMatch(/\p{Cc}/u);
  expect(Array.from(pageOf(tape, LOOK))[1]![0]).toMatch(/^<script type="[\w/-]+">[\w+/=]+<\/script>\n$/);
}

/** A data folder in which today's dailies have been lost, and one of them begun again. */
function afterDailies() {
  const host = hostOf(...GAMES);
  host.home.samples = scratch();
  const games = GAMES.filter(({ daily }) => daily);
  for (const game of games) {
    const session = begin(host, game, startOf(game, {}, dailySeed()));
    const bot = randomBot(game, 'fuzz');
    while (session.run.outcome === 'playing') session.play(session.run.ask(bot).command);
    session.close();
  }
  begin(host, games[0]!, startOf(games[0]!, {}, dailySeed())).close();
  return host;
}

describe.each(GAMES.map((game) => [game.id, game] as const))('a run of %s', (_, game) => {
  test('with damaged bytes opens up to a good step or is refused, and never verifies', () => {
    const { bytes } = shortRun(game);
    const dice = seedDice(game.id, 'bytes');
    const path = join(scratch(), 'damaged');
    for (let round = 0; round < 25 * FUZZ; round++) {
      writeFileSync(path, damaged(bytes, dice));
      const tape = refusedOr(() => readTape(path));
      if (!tape) continue;
      expect(tape.damage).toMatch(/at step \d+/);
      expect(tape.sceneAt(tape.last).board.width).toBeGreaterThan(0);
      // Under later rules nothing is run again, so only the damage can fail it.
      expect(() => verify(tape, { ...game, revision: game.revision + 1 })).toThrow(tape.damage);
    }
  });

  test('forged with good checksums is watched, exported and resumed, or refused, without a crash', () => {
    const { host, bytes } = shortRun(game);
    const lines = bytes.toString().trim().split('\n');
    const dice = seedDice(game.id, 'forged');
    const path = join(scratch(), 'forged');
    let resumed = 0;
    for (let round = 0; round < 30 * FUZZ; round++) {
      const at = pick(dice, [lines.length - 2, lines.length - 2, below(dice, 5), below(dice, lines.length)]);
      const record = JSON.parse(lines[at]!);
      delete record.sum;
      corrupt(record.state ?? record, dice);
      writeFileSync(path, lines.with(at, seal(record).trim()).join('\n'));

      const viewer = new FakeScreen(host, (app) => app.go.replay(path));
      expect(isText(viewer) && isText(viewer.press('end'))).toBe(true);
      viewer.app.close();
      if (round % 3 === 0) expectExported(path);
      const session = refusedOr(() => resume(host, path));
      if (!session) continue;
      resumed++;
      const screen = new FakeScreen(host, (app) => app.go.play(session));
      for (let hint = 0; hint < 6; hint++)
        jest.advanceTimersByTime(screen.press('tab', 'enter').run.game.realTime ? 300 : 0);
      expect(isText(screen)).toBe(true);
      screen.app.close();
    }
    expect(resumed).toBeGreaterThan(0);
  });
});

test('a packed run that is forged inside its blocks is watched, exported and read for its death, or refused', () => {
  const host = afterDailies();
  const dice = seedDice('blocks', 'forged');
  const deaths = new Set<unknown>();
  for (const score of readScores(host.home)) {
    const game = GAMES.find(({ id }) => id === score.game)!;
    const lines = readFileSync(score.path, 'utf8').trim().split('\n');
    for (let round = 0; round < 15 * FUZZ; round++) {
      const at = between(dice, 1, lines.length - 2);
      const block = JSON.parse(lines[at]!);
      delete block.sum;
      const inner = inflateRawSync(Buffer.from(block.z, 'base64')).toString().split('\n');
      const entries = inner.map((line) => JSON.parse(line));
      corrupt(chance(dice, 0.2) ? block.index : pick(dice, entries), dice);
      block.z = deflateRawSync(entries.map((entry) => JSON.stringify(entry)).join('\n')).toString('base64');
      writeFileSync(score.path, lines.with(at, seal(block).trim()).join('\n'));

      deaths.add(typeof deathInFile(host.home, game, score));
      const viewer = new FakeScreen(host, (app) => app.go.replay(score.path));
      expect(isText(viewer.press('end'))).toBe(true);
      viewer.app.close();
      if (round % 3 === 0) expectExported(score.path);
    }
  }
  expect(deaths).toContain('string');
});

test.each(['scores', 'dailies'] as const)('with damaged or forged %s, the title and its screens still open', (file) => {
  const host = afterDailies();
  const path = host.home[file];
  const good = readFileSync(path);
  const dice = seedDice(file, 'ledger');
  for (let round = 0; round < 25 * FUZZ; round++) {
    const entries = good
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    corrupt(pick(dice, entries), dice);
    writeFileSync(path, round % 3 ? entries.map((entry) => JSON.stringify(entry)).join('\n') : damaged(good, dice));
    for (const keys of [['o'], ['h', 'tab', 'right', 'enter'], [pick(dice, ['m', 'n']), pick(dice, ['c', 'v'])]]) {
      const screen = new FakeScreen(host, (app) => app.go.title());
      expect(screen.text).toContain("Today's dailies");
      for (const key of keys) expect(isText(screen.press(key))).toBe(true);
      screen.app.close();
    }
  }
});

test('random input on the screens of the dailies, the records and the scores never crashes', () => {
  const host = afterDailies();
  const dice = seedDice('dailies', 'monkey');
  for (let round = 0; round < 8 * FUZZ; round++) {
    const screen = new FakeScreen(host, (app) => app.go.title()).press('mnoh'[round % 4]!);
    for (let input = 0; input < 25 && !screen.exited; input++) {
      meddle(screen, dice);
      expect(isText(screen)).toBe(true);
    }
    screen.app.close();
  }
});

test('a damaged settings file is read as far as it can be, and is never changed', () => {
  const host = hostOf(...GAMES);
  const good = Buffer.from(
    '{ "name": "Ash", "theme": "light", "music": false, "keys": { "north": ["k"], "play.fire": "z" } }',
  );
  const dice = seedDice('settings', 'bytes');
  for (let round = 0; round < 60 * FUZZ; round++) {
    const bytes = damaged(good, dice);
    writeFileSync(host.home.settings, bytes);
    const { mistakes } = readSettings(host);
    for (const mistake of mistakes) expect(mistake).toMatch(/line \d+, column \d+/);
    const screen = new FakeScreen(host, (app) => app.go.settings());
    if (mistakes.length > 0) screen.press('escape', 'down', 'enter').app.close();
    expect([isText(screen), readFileSync(host.home.settings)]).toEqual([true, bytes]);
  }
});

test.each(['the title screen', 'the replay viewer'])(
  'random input from %s never crashes or draws a control code',
  (from) => {
    const host = hostOf(...GAMES);
    const dice = seedDice(from, 'monkey');
    // Few samples, because the browser would otherwise spend the test opening long ones.
    const sample = join(host.home.samples, 'sample-play.dungeon');
    host.home.samples = scratch();
    for (let round = 0; round < 6 * FUZZ; round++) {
      const screen = new FakeScreen(host, (app) => (from.includes('title') ? app.go.title() : app.go.replay(sample)));
      for (let input = 0; input < 80 && !screen.exited; input++) {
        meddle(screen, dice);
        expect(isText(screen)).toBe(true);
      }
      screen.app.close();
    }
  },
);

test('random arguments to the lists and to an export get an answer or a clear refusal, and leave no draft', () => {
  const home = afterDailies().home.folder;
  const dice = seedDice('arguments', 'monkey');
  const names = [
    'a.html',
    'a.cast',
    '.html',
    'no/such.html',
    'replays',
    '',
    '-',
    '龍\x1b[2J.html',
    `${'x'.repeat(300)}.html`,
  ];
  const words = [
    'play',
    'descent',
    '--json',
    '--ascii',
    '--no-color',
    '--verify',
    '--text',
    '--speed',
    '1e9',
    ...names,
  ];
  const statuses = new Set<number | null>();
  for (let round = 0; round < 12 * FUZZ; round++) {
    const command = round % 2 ? ['replay', '--export', pick(dice, names)] : [pick(dice, ['records', 'scores'])];
    const more = Array.from({ length: below(dice, 3) }, () => pick(dice, words));
    const { status, stdout, stderr } = dungeon([...command, ...more], { home });
    statuses.add(status);
    expect(stdout + stderr).not.toMatch(/internal error|[^\P{Cc}\n]/u);
    expect(stderr).toMatch(status === 0 ? /^$/ : /^dungeon: /);
  }
  expect([...statuses].sort()).toEqual([0, 1, 2]);
  expect(readdirSync(home).filter((name) => name.includes('draft'))).toEqual([]);
});
