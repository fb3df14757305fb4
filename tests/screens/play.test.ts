import { jest } from '@jest/globals';
import { listRuns } from '../../src/host/library.ts';
import { resume } from '../../src/host/resume.ts';
import { readTape } from '../../src/recording/read.ts';
import { hostOf, sessionAfter, times } from '../support/host.ts';
import { FakeScreen, playing } from '../support/screen.ts';
import { standIn } from '../support/stand-in.ts';

const game = standIn();
const timed = standIn({ realTime: true });
const view = (screen: FakeScreen) => screen.run.view as { at: number; coins: number; ticks: number };

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('arrows, WASD and the keypad move, and a refusal is shown but not recorded', () => {
  const screen = playing(game).press('left');
  expect(screen.text).toContain('You cannot do that.');
  screen.press('right', 'd', '6');
  expect([view(screen).at, screen.run.step]).toEqual([3, 3]);
  expect(screen.text).not.toContain('You cannot do that.');
});

test('an action works by its key, its button, the line of keys and the list that Enter opens', () => {
  const screen = playing(game).press('g').click('Dig here').click('g dig').press('enter', 'enter');
  expect(screen.run.step).toBe(4);
});

test('a walk goes step by step, and a key stops it without acting', () => {
  const screen = playing(game);
  const { x, y } = screen.find('@');
  screen.click({ x: x + 15, y });
  jest.advanceTimersByTime(100);
  const stoppedAt = view(screen.press('g')).at;
  jest.advanceTimersByTime(1000);
  expect(stoppedAt).toBeGreaterThan(1);
  expect(view(screen)).toMatchObject({ at: stoppedAt, coins: 0 });
});

test('a click just after the Esc that closes a menu does not close the game too', () => {
  const screen = playing(game).press('escape');
  jest.advanceTimersByTime(200);
  screen.press('escape').click({ x: 1, y: 2 });
  expect([screen.exited, screen.text.includes('Back to the game')]).toEqual([undefined, false]);
});

test('a run resumed where its game holds the clock is not paused as well', () => {
  const attach: typeof timed.controls.attach = (ui) => (ui.pace(0), timed.controls.attach(ui));
  const resumed = (one: typeof timed) => {
    const host = hostOf(one);
    const left = sessionAfter(host, ['dig']);
    left.close();
    return new FakeScreen(host, (app) => app.go.play(resume(host, left.path))).text.includes('Paused');
  };
  expect([timed, { ...timed, controls: { ...timed.controls, attach } }].map(resumed)).toEqual([true, false]);
});

test('q asks, and a second q saves and quits', () => {
  const screen = playing(game).press('d', 'q', 'enter', 'q');
  expect([screen.exited, screen.text]).toEqual([undefined, expect.stringContaining('Save and quit')]);
  expect(screen.press('q').exited).toBe('quit');
  expect(readTape(screen.app.session!.path).summary).toMatchObject({ steps: 1, outcome: 'playing' });
});

test.each([['tab'], ['enter']])('the first hint warns that it marks the run, and %s then takes it', (key) => {
  const screen = playing(game).press('tab');
  const told = () => [
    /marks this run as helped/.test(screen.text),
    /Hint:/.test(screen.text),
    [...screen.app.session!.marks],
  ];
  expect(told()).toEqual([true, false, []]);
  screen.press('d', 'tab', 'escape', 'tab');
  expect(told()).toEqual([true, false, []]);
  screen.press(key);
  expect(told()).toEqual([false, true, ['hints']]);
  screen.press('d', 'tab');
  expect(told()).toEqual([false, true, ['hints']]);
});

test('a hint takes no step and marks the run, and Enter follows it', () => {
  const screen = playing(game).press('tab', 'tab');
  expect(screen.text).toContain('Hint: move east. The end is east.');
  expect([screen.run.step, [...screen.app.session!.marks]]).toEqual([0, ['hints']]);
  expect(view(screen.press('enter')).at).toBe(1);
  expect(screen.press('tab', 'escape', 'enter').text).toContain('Actions');
});

test('the menu restarts the same game or starts another, and keeps the run that was left', () => {
  const screen = playing(game, { seed: 'moss' }).press('d', 'escape', 'r', 'y');
  expect([screen.run.step, screen.app.session!.start.seed]).toEqual([0, 'moss']);
  expect(screen.press('escape', 'n', 'y').app.session!.start.seed).not.toBe('moss');
  expect(screen.press('escape', 'p').text).toContain('0 coins in your purse');
  expect(screen.press('escape', 'escape', 'a').text).toContain('Walk to the east end.');
  expect(screen.press('escape', 'escape', 'o', 'y').text).toMatch(/Length +20/);
  expect(listRuns(screen.app.host.home, () => {}).filter((run) => run.game === 'walk')).toHaveLength(3);
});

test('saving under a name asks before overwriting', () => {
  const screen = playing(game);
  const saved = () =>
    listRuns(screen.app.host.home, () => {})
      .filter(({ save }) => save === 'my save')
      .map(({ steps }) => steps);
  const save = () => screen.press('d', 'escape', 'v').type('my save').press('enter');
  expect(save().text).toContain('Saved as "my save"');
  expect(save().text).toContain('Overwrite');
  jest.advanceTimersByTime(1000);
  screen.press('enter');
  expect(saved()).toEqual([1]);
  save().press('y');
  expect(saved()).toEqual([3]);
});

test('the end screen gives the command for the same game, and is deaf to keys meant for play', () => {
  const screen = playing(game, { values: { length: '3' }, seed: 'moss' }).press('d', 'd', 'n');
  expect(screen.text).toContain('The far end!');
  expect(screen.text).toContain('dungeon walk --length 3 --seed moss');
  jest.advanceTimersByTime(500);
  expect(screen.press('l').text).toContain('step 1/2');
});

test('the end screen shows that command on one row, or not at all', () => {
  const ended = (seed: string) => playing(game, { values: { length: '2' }, seed }).press('d').text;
  expect(ended('m'.repeat(38))).toContain(`dungeon walk --length 2 --seed ${'m'.repeat(38)}`);
  expect(ended('m'.repeat(60))).toMatch(/^(?![^]*--seed)[^]*printed when you quit/);
});

test('a board larger than the window scrolls, and says where the window is', () => {
  const screen = playing(game, { values: { length: '200' } }).press(...times(100, 'd'));
  expect(screen.text).toContain('cols 73-128 of 200');
  expect(screen.find('@').x).toBe(27);
});

test('the bot can be watched and paused', () => {
  const host = hostOf(game);
  const screen = new FakeScreen(host, (app) => app.go.play(sessionAfter(host, []), true));
  jest.advanceTimersByTime(1010);
  screen.press('space');
  jest.advanceTimersByTime(1000);
  expect([screen.run.step, screen.text]).toEqual([3, expect.stringContaining('The end is east.')]);
});

describe('in real time', () => {
  const ticksIn = (screen: FakeScreen, ms: number) => {
    const before = view(screen).ticks;
    jest.advanceTimersByTime(ms);
    return view(screen).ticks - before;
  };

  test('there are ten ticks a second, however many keys come between', () => {
    const screen = playing(timed);
    for (let key = 0; key < 50; key++) ticksIn(screen.press('g'), 40);
    expect(view(screen).ticks).toBe(20);
  });

  test.each([
    ['p', 'p'],
    ['escape', 'escape'],
    ['?', 'escape'],
    ['q', 'escape'],
    ['ctrl+z', 'p'],
  ])('%s stops the clock until %s', (stop, go) => {
    const screen = playing(timed);
    expect([ticksIn(screen.press(stop), 1000), ticksIn(screen.press(go), 1000)]).toEqual([0, 10]);
  });

  test('too small a window pauses, and says what it needs', () => {
    const screen = playing(timed).resize(60, 20);
    expect([screen.text, ticksIn(screen, 1000)]).toEqual([expect.stringContaining('80x24'), 0]);
    expect([screen.resize(80, 24).text, ticksIn(screen, 1000)]).toEqual([expect.stringContaining('Paused'), 0]);
  });

  test('the key that ends a pause does nothing else', () => {
    const screen = playing(timed).press('p', 'g');
    expect([view(screen).coins, ticksIn(screen, 1000)]).toEqual([0, 10]);
  });

  test('a hint leaves a pause alone, and fades once the clock runs', () => {
    const screen = playing(timed);
    expect(ticksIn(screen.press('p', 'tab', 'tab'), 1000)).toBe(0);
    ticksIn(screen.press('p', 'tab'), 3000);
    expect(screen.text).toContain('Hint:');
    ticksIn(screen, 4000);
    expect(screen.text).not.toContain('Hint:');
  });

  test('a resumed game starts paused', () => {
    const host = hostOf(timed);
    const session = sessionAfter(host, ['tick']);
    session.close();
    expect(ticksIn(new FakeScreen(host, (app) => app.go.play(resume(host, session.path))), 1000)).toBe(0);
  });
});
