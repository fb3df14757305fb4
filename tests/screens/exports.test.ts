// What a page shows in a browser is checked by `npm run check-page`.
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { jest } from '@jest/globals';
import xterm from '@xterm/headless';
import { below, pick, seedDice } from '../../src/engine/dice.ts';
import { packageRoot } from '../../src/host/home.ts';
import { begin } from '../../src/host/launch.ts';
import { readTape } from '../../src/recording/read.ts';
import { Reel } from '../../src/recording/reel.ts';
import { castOf } from '../../src/screens/replay/cast.ts';
import { canvasFor, drawFrame } from '../../src/screens/replay/frame.ts';
import { pageOf } from '../../src/screens/replay/page.ts';
import { Playhead } from '../../src/screens/replay/playhead.ts';
import { AnsiWriter } from '../../src/terminal/ansi.ts';
import { BOLD, DEFAULT_COLOUR, REVERSE, foregroundOf, groundOf, type Cells } from '../../src/terminal/cells.ts';
import { dungeonMaster } from '../../src/games/play/index.ts';
import { hostOf, scratch, startOf } from '../support/host.ts';
import { dungeon, shell } from '../support/program.ts';
import { Pty } from '../support/pty.ts';
import { FakeScreen } from '../support/screen.ts';

afterEach(() => void jest.useRealTimers());

const LOOK = { theme: 'dark', colour: true, unicode: true, speed: 1 } as const;
const sample = (id: string) => readTape(join(packageRoot, 'replays', `sample-${id}.dungeon`));
const partsIn = (page: string) =>
  [...page.matchAll(/<script type="[^"]*">([\w+/=]*)</g)].map(([, text]) =>
    JSON.parse(gunzipSync(Buffer.from(text!, 'base64')).toString()),
  );

/** A terminal emulator, and a check that it shows some cells. A blank's ink and weight cannot be seen. */
function emulator() {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const seen = (character: string, ink: number, ground: number, isBold: number, isReversed: number) =>
    character === ' ' && !isReversed ? `${ground}` : `${character} ${ink} ${ground} ${!isBold} ${!isReversed}`;
  const colour = (value: number) => (value < 0 ? DEFAULT_COLOUR : value);
  return async (text: string, { characters, styles }: Cells) => {
    await new Promise<void>((done) => terminal.write(text, done));
    const unlike = characters.flatMap((character, at) => {
      const cell = terminal.buffer.active.getLine(Math.floor(at / 80))!.getCell(at % 80)!;
      const [ink, ground, style] = [colour(cell.getFgColor()), colour(cell.getBgColor()), styles[at]!];
      const shown = seen(cell.getChars() || ' ', ink, ground, cell.isBold(), cell.isInverse());
      const wanted = seen(character, foregroundOf(style), groundOf(style), style & BOLD, style & REVERSE);
      return character === '' || shown === wanted ? [] : [`cell ${at}: ${shown}, not ${wanted}`];
    });
    expect(unlike).toEqual([]);
  };
}

test.each([true, false])('only what changed is sent, and it shows any cells (colour: %s)', async (colour) => {
  const [canvas, writer, expectShown] = [canvasFor({ ...LOOK, colour }), new AnsiWriter(), emulator()];
  const dice = seedDice('ansi', `${colour}`);
  for (let frame = 0; frame < 40; frame++) {
    for (let stroke = 0; stroke < 12; stroke++) {
      const [x, y] = [pick(dice, [0, 66]) + below(dice, 14), pick(dice, [0, 23])];
      const text = pick(dice, ['a b', '   ', '龍龍', 'é▀▄', '龍 x']);
      canvas.write(x, y, text, pick(dice, ['text', 'danger', 'dim']), below(dice, 2) === 0);
      if (stroke === 0 && frame % 4 === 0) canvas.highlight(x < 40 ? 0 : 60, y, 20);
    }
    await expectShown(writer.changes(canvas), canvas);
    expect(writer.changes(canvas)).toBe('');
  }
});

test('an asciicast shows each step as it is drawn afresh', async () => {
  const tape = sample('play');
  const [, ...events] = Array.from(castOf(tape, LOOK), ([line]) => JSON.parse(line));
  const [playhead, expectShown] = [new Playhead(tape.reel, tape.header), emulator()];
  for (let step = 0; step <= tape.last; step += 4) {
    const canvas = canvasFor(LOOK);
    playhead.seek(step);
    drawFrame(canvas, tape.header, playhead);
    const since = events.slice(Math.max(0, step - 3), step + 1);
    await expectShown(since.map(([, , text]) => text).join(''), canvas);
  }
});

test('a page holds every scene, and nothing else of the run file', () => {
  const tape = sample('raid');
  const [programme, ...stretches] = partsIn(Array.from(pageOf(tape, LOOK), ([text]) => text).join(''));
  const [segments, frames, steps] = ['segments', 'frames', 'steps'].map((kind) =>
    stretches.flatMap((one) => one[kind]),
  );
  const fields = (all: object[]) => [...new Set(all.flatMap(Object.keys))].join();
  expect(programme).toEqual({
    ...{ title: 'Raid', name: 'Bot', seed: tape.header.seed, realTime: true, outcome: 'won', score: tape.score },
    last: tape.last,
    ...LOOK,
  });
  expect([stretches, segments!, frames!, steps!].map(fields)).toEqual([
    'segments,frames,steps',
    'step,art',
    'step,scene',
    'command,scene',
  ]);
  const reel = new Reel({ segments: segments!, frames: frames!, steps: steps! });
  expect(stretches.length).toBeGreaterThan(1);
  expect(reel.last).toBe(tape.last);
  for (const step of [0, 1999, 2000, 2001, tape.last]) expect(reel.sceneAt(step)).toEqual(tape.sceneAt(step));
});

test('the Garden sample makes a page under 1.5 MB, and an asciicast under 6 MB with its progress shown', async () => {
  const pty = Pty.dungeon('replay sample-garden --export garden.htm');
  expect(dungeon('replay sample-garden --export garden.HTML', { home: pty.home }).status).toBe(0);
  expect((await pty.ended()).exitCode).toBe(0);
  expect(pty.raw).toMatch(/\[#*\.*\] +\d+% exporting/);
  expect(pty.text.trim()).toMatch(/^Exported \d+ steps to garden.htm$/);
  const [cast, page] = [join(pty.home, 'garden.htm'), join(pty.home, 'garden.HTML')];
  expect([cast, page].map((path) => readFileSync(path, 'utf8').slice(0, 12))).toEqual(['{"version":2', '<!doctype ht']);
  expect(statSync(cast).size).toBeLessThan(6e6);
  expect(statSync(page).size).toBeLessThan(1.5e6);
});

test.each([
  [{ NO_COLOR: '1' }, '', false],
  [{}, '--no-color', false],
  [{ NO_COLOR: '1', FORCE_COLOR: '1' }, '', true],
  [{ NO_COLOR: '', TERM: 'dumb' }, '', true],
])('with %j %s, colour in an export is %s', (variables, flag, isColoured) => {
  const home = scratch();
  shell(
    `cd; for name in run.cast run.html; do "$0" "$1" replay sample-play ${flag} --export $name; done`,
    home,
    variables,
  );
  expect(/[34]8;5;/.test(readFileSync(join(home, 'run.cast'), 'utf8'))).toBe(isColoured);
  expect(partsIn(readFileSync(join(home, 'run.html'), 'utf8'))[0].colour).toBe(isColoured);
});

test('the end screen, the viewer and the list of runs each save the page', () => {
  const host = hostOf(dungeonMaster);
  const session = begin(host, dungeonMaster, startOf(dungeonMaster, { preset: 'easy' }));
  while (session.run.outcome === 'playing') session.play(session.advice('hints').command);
  const path = join(host.home.folder, 'pages', `${session.id}.html`);
  jest.useFakeTimers();
  const ending = new FakeScreen(host, (app) => app.go.play(session));
  jest.advanceTimersByTime(1000);
  const ways = [
    () => ending.click('p web page'),
    () => new FakeScreen(host, (app) => app.go.replay(session.path)).click('p web page'),
    () => new FakeScreen(host, (app) => app.go.title()).press('r', 'enter').click('as a web page'),
  ];
  for (const way of ways) {
    rmSync(path, { force: true });
    expect(way().text).toContain('Web page saved');
    expect(partsIn(readFileSync(path, 'utf8'))[0]).toMatchObject({ outcome: 'won', score: session.run.score });
  }
});
