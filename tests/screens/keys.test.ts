// What a key means when it is held, in another alphabet or bound by the player, and where the cursor rests.
import { writeFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { crawl } from '../../src/games/crawl/index.ts';
import { garden } from '../../src/games/garden/index.ts';
import { legends } from '../../src/games/legends/index.ts';
import { dungeonMaster } from '../../src/games/play/index.ts';
import { villageRaid } from '../../src/games/raid/index.ts';
import { hostOf, scratch, sessionAfter } from '../support/host.ts';
import { FakeScreen, playing } from '../support/screen.ts';
import { standIn } from '../support/stand-in.ts';

const game = standIn();

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** Presses keys by name, with a number for each pause in ms. */
function rhythm(screen: FakeScreen, ...script: (string | number)[]): FakeScreen {
  for (const part of script) {
    if (typeof part === 'number') jest.advanceTimersByTime(part);
    else screen.press(part);
  }
  return screen;
}
const again = (times: number, ...script: (string | number)[]) => Array(times).fill(script).flat();
const held = (key: string, delay: number) => [key, delay, ...again(40, key, 33), 1000];
const underCursor = ({ cells, lines }: FakeScreen) => lines[cells.cursor!.y]!.slice(cells.cursor!.x);

function inBattle(rigging = {}) {
  const screen = playing(legends, { values: { heroes: '1' }, seed: 'doom', ...rigging });
  const { session } = screen.app;
  while (!(screen.run.view as any).battle) session!.play(session!.advice('hints').command);
  return screen;
}

describe('a key that was already being pressed', () => {
  /** One hero, about to fall to the next blow. */
  function lastStand() {
    const screen = inBattle();
    const { party, battle } = (screen.run.state as any).known;
    party[0].health = 1;
    for (const foe of battle.foes) foe.health = foe.fullHealth = 1e5;
    return screen;
  }

  test.each([0, 30, 150, 400, 650])('does not skip the defeat screen of Legends, at one press in %i ms', (gap) => {
    const screen = lastStand();
    const { session } = screen.app;
    rhythm(screen, ...again(40, 'enter', gap));
    expect([screen.app.session!.id, screen.run.outcome]).toEqual([session!.id, 'lost']);
    expect(screen.text).not.toContain('What next?');
    expect(screen.text).toContain('Let go for a moment');
    expect(rhythm(screen, 800).lines[23]).toContain('n new');
    expect(screen.press('enter').text).toContain('What next?');
  });

  test('nor does it work through the menus after a battle that is won', () => {
    const screen = inBattle();
    while ((screen.run.view as any).battle) rhythm(screen, 'enter', 200);
    const { step } = screen.run;
    expect(rhythm(screen, ...again(10, 'enter', 200)).run.step).toBe(step);
    expect(screen.text).toContain('Actions');
  });

  test('nor do keys pressed in turn, one of which is a shortcut there', () => {
    const screen = playing(game, { values: { length: '3' } });
    const { session } = screen.app;
    rhythm(screen, ...again(10, 'n', 250, 'd', 250));
    expect(screen.app.session).toBe(session);
    expect(rhythm(screen, 800, 'n').app.session).not.toBe(session);
  });

  test('nor does one that goes on being pressed after another has come between', () => {
    const screen = playing(game, { values: { length: '2' } });
    const { session } = screen.app;
    rhythm(screen, 'r', 'd', ...again(6, 120, 'r'), 'w', ...again(6, 120, 'r'));
    expect(screen.app.session).toBe(session);
  });

  test('does not answer a question, though any other key does at once', () => {
    const screen = rhythm(playing(game), 'escape', 'n', ...again(5, 200, 'n'));
    expect(screen.text).toContain('Are you sure?');
    expect(screen.press('y').text).not.toContain('Are you sure?');
  });

  test('nor does the second half of a double click', () => {
    const screen = playing(game).press('escape').click('Restart');
    jest.advanceTimersByTime(150);
    expect(screen.click('Yes').text).toContain('Are you sure?');
  });

  test.each([33, 250, 660])('held, with repeats from %i ms, it opens a popup and no more', (delay) => {
    const quitting = rhythm(playing(game), ...held('q', delay));
    expect([quitting.exited, quitting.text]).toEqual([undefined, expect.stringContaining('Quit?')]);
    const starting = new FakeScreen(hostOf(villageRaid), (app) => app.go.setup(villageRaid));
    expect(rhythm(starting, ...held('enter', delay)).app.session).toBeUndefined();
    expect(starting.press('enter').app.session).toBeDefined();
  });

  test('in the list of actions, a held Enter does nothing and brisk taps all count', () => {
    expect(rhythm(playing(game), ...held('enter', 500)).run.step).toBe(0);
    expect(rhythm(playing(game), ...again(6, 'enter', 50)).run.step).toBe(3);
  });

  test.each([0, 50, 200, 900])('but a second tap, %i ms later, counts, and keeps its place among the keys', (gap) => {
    expect(rhythm(playing(game), 'q', gap, 'q', 200).exited).toBe('quit');
    const screen = rhythm(playing(game), 'enter', gap, 'enter', 'd');
    expect(screen.run.view).toMatchObject({ at: 1, coins: expect.any(Number) });
    expect(screen.run.step).toBe(2);
  });
});

test.each(['r', 'n', 'o'])('%s in the menu asks before leaving a run that is under way', (key) => {
  const screen = playing(crawl);
  const { session } = screen.app;
  expect(screen.press('escape', key).text).toContain('Are you sure?');
  expect([screen.press('enter').app.session, screen.text]).toEqual([session, expect.stringContaining('Esc menu')]);
});

function withKeys(keys: object) {
  const host = hostOf(game);
  host.home.samples = scratch();
  writeFileSync(host.home.settings, JSON.stringify({ keys }));
  return new FakeScreen(host, (app) => app.go.play(sessionAfter(host, [])));
}

describe('letters of other alphabets', () => {
  test.each(['ц ф ы в', 'Ц Ф Ы В', 'ц ф і в', 'ς α σ δ'])('%s move as w a s d do', (letters) => {
    const marked = (keys: string) => {
      const screen = playing(garden);
      return keys.split(' ').map((key) => screen.press(key).cells.cursor);
    };
    expect(marked(letters)).toEqual(marked('w a s d'));
  });

  test('work in menus, and are still themselves in a name', () => {
    const screen = playing(game).press('escape', 'м').type('Цвет').press('enter');
    expect(screen.text).toContain('Saved as "Цвет"');
    expect(screen.press('й', 'й').exited).toBe('quit');
  });

  test('mean what the player bound them to', () => {
    expect(withKeys({ 'walk.dig': 'в' }).press('в').run.view).toMatchObject({ at: 0 });
  });

  test('say what is wrong when their place is not known', () => {
    const screen = playing(game).press('ש');
    expect(screen.lines[23]).toContain('Switch to a Latin layout');
    expect(screen.press('d').lines[23]).toContain('Esc menu');
  });
});

describe('with hjkl bound', () => {
  const vi = () => withKeys({ north: 'k', west: 'h', south: 'j', east: 'l' });

  test('j and k move menus, where k is then no shortcut', () => {
    const screen = vi().press('escape', 'j', 'j', 'k');
    expect(underCursor(screen)).toMatch(/^▸ v +Save under a name/);
    expect(screen.text).toMatch(/│ +Keys/);
    expect(screen.press('escape', 'escape', 'l').text).toContain('Message log');
  });

  test('all four work in forms and the viewer, and still type in a name', () => {
    const screen = vi().press('l', 'escape', 't', '1', 'j', 'l', 'l', 'h', 'j').type('hjkl').press('enter');
    expect(screen.app.session!.start).toMatchObject({ name: 'hjkl', options: { length: 21 } });
    expect(screen.press('l', 'l', 'escape', 't', 'r', 'enter', 'v', 'l', 'l', 'h').text).toContain('step 1/2');
  });
});

describe.each([
  [80, 24],
  [160, 48],
])('at %ix%i the cursor rests', (width, height) => {
  test.each([
    ['play', dungeonMaster, /^@/],
    ['crawl', crawl, /^@/],
    ['legends', legends, /^X/],
    ['raid', villageRaid, /^K/],
  ] as const)('on the player in %s', (_, one, mark) => {
    const screen = playing(one as any, { width, height });
    expect(underCursor(screen)).toMatch(mark);
  });

  test('on the chosen square of the lawn, and the chosen action of a battle', () => {
    const lawn = playing(garden, { width, height });
    const before = lawn.cells.cursor!;
    expect(lawn.press('d').cells.cursor!.x).toBeGreaterThan(before.x);
    const battle = inBattle({ width, height });
    expect(underCursor(battle.press('down').press('up'))).toMatch(/^▸1 Attack/);
  });

  test("on a menu's chosen row, and where a name is typed", () => {
    const screen = playing(game, { width, height });
    expect(underCursor(screen.press('escape'))).toMatch(/^▸ +Back to the game/);
    expect(underCursor(screen.press('v').type('mine'))).toMatch(/^_/);
    expect(underCursor(screen.press('escape', 'escape', 't'))).toMatch(/^▸ c Continue/);
  });
});
