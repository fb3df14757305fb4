import { jest } from '@jest/globals';
import { villageRaid } from '../../../src/games/raid/index.ts';
import type { State } from '../../../src/games/raid/rules/state.ts';
import type { Raid } from '../../../src/games/raid/rules/view.ts';
import { onStep } from '../../support/host.ts';
import { FakeScreen, playing, type Rigging } from '../../support/screen.ts';
import { staged } from './picture.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function showing(picture: string[], rigging: Rigging = {}, arrange?: (raid: Raid) => unknown): FakeScreen {
  const stage = (state: State) => {
    state.raid = staged(...picture).raid;
    arrange?.(state.raid);
  };
  return playing<State>(villageRaid, { stage, ...rigging });
}

const raidOf = (screen: FakeScreen) => screen.run.view as Raid;
const wait = (ms: number) => jest.advanceTimersByTime(ms);
/** The field's north-west corner. */
const corner = (screen: FakeScreen, rows: number, cols: number) =>
  screen.lines.slice(1, rows + 1).map((line) => line.slice(0, cols).trimEnd());

/** A key as a terminal sends it while it is down: once, and after a delay many times a second. */
function hold(screen: FakeScreen, key: string, ms: number, gap = 33): void {
  screen.press(key);
  wait(400);
  for (let time = 400; time < ms; time += gap) {
    screen.press(key);
    wait(gap);
  }
}

/** The commands and events from now on. */
function listenTo(screen: FakeScreen): { ticksOf(type: string): number[] } {
  const ticks: string[][] = [];
  onStep(screen.run, ({ command, events }) => command === 'tick' && ticks.push(events.map(({ type }) => type)));
  return { ticksOf: (type) => ticks.flatMap((types, tick) => (types.includes(type) ? tick : [])) };
}

const gapsIn = (ticks: number[]) => [...new Set(ticks.slice(1).map((tick, at) => tick - ticks[at]!))];

describe('keys', () => {
  test('each tap is one tile, even when taps come faster than steps', () => {
    const screen = showing(['K']);
    for (const key of 'ddsdd') {
      screen.press(key);
      wait(130);
    }
    wait(1000);
    expect(raidOf(screen).hero).toMatchObject({ x: 4, y: 1 });
  });

  test.each([33, 40, 83])('a key that repeats every %i ms walks evenly, and stops when it is let go', (gap) => {
    const screen = showing(['K']);
    const heard = listenTo(screen);
    hold(screen, 'd', 1650, gap);
    wait(100);
    const { x } = raidOf(screen).hero;
    wait(600);
    expect([gapsIn(heard.ticksOf('moved').slice(1)), raidOf(screen).hero.x]).toEqual([[2], x]);
    expect(x).toBeGreaterThanOrEqual(7);
  });

  test('holding the attack does not stall a held walk, and both end when it is let go', () => {
    const screen = showing(['K']);
    hold(screen, 'd', 800);
    const heard = listenTo(screen);
    hold(screen, 'space', 1600);
    wait(1000);
    expect([gapsIn(heard.ticksOf('moved')), gapsIn(heard.ticksOf('struck'))]).toEqual([[2], [5]]);
    expect(heard.ticksOf('moved').length).toBeGreaterThanOrEqual(8);
    expect(Math.max(...heard.ticksOf('moved'), ...heard.ticksOf('struck'))).toBeLessThanOrEqual(17);
  });

  test('tapping the attack does not stall it either', () => {
    const screen = showing(['K']);
    hold(screen, 'd', 800);
    const heard = listenTo(screen);
    for (let tap = 0; tap < 4; tap++) hold(screen, 'space', 0);
    expect([gapsIn(heard.ticksOf('moved')), heard.ticksOf('moved').length]).toEqual([[2], 8]);
  });

  test('walking does not stall a held attack', () => {
    const screen = showing(['K']);
    hold(screen, 'space', 800);
    const heard = listenTo(screen);
    hold(screen, 'd', 1600);
    expect(heard.ticksOf('struck').length).toBeGreaterThanOrEqual(3);
  });

  test('an attack after a walk has ended moves nobody', () => {
    const screen = showing(['K']);
    hold(screen, 'd', 800);
    wait(150);
    const { x } = raidOf(screen).hero;
    hold(screen, 'space', 1000);
    expect(raidOf(screen).hero.x).toBe(x);
  });

  test('holding the attack stops the Queen while a cannon is in her sights and she is out of its range', () => {
    const screen = showing([`Q${'.'.repeat(17)}C`]);
    hold(screen, 'd', 800);
    hold(screen, 'space', 5600);
    expect([raidOf(screen).village.buildings[1]!.health, raidOf(screen).hero.health]).toEqual([0, 100]);
  });

  test('Shift with an arrow turns in place, and so does the list of actions', () => {
    const screen = showing(['', '.K']).press('shift+up');
    wait(300);
    expect(raidOf(screen).hero).toMatchObject({ x: 1, y: 1, facing: 'north' });
    screen.press('enter').click('Face west');
    expect(raidOf(screen).hero).toMatchObject({ x: 1, y: 1, facing: 'west' });
  });

  test('digits send each troop from each camp, and the counts follow', () => {
    const screen = showing([]).type('1239');
    expect(raidOf(screen).troops.map(({ kind, x }) => `${kind} ${x}`)).toEqual([
      'barbarian 0',
      'barbarian 20',
      'barbarian 40',
      'balloon 40',
    ]);
    expect(screen.text).toMatch(/barbarians +3 left[^]*archers +6 left[^]*balloons +2 left/);
  });

  test('time can be hurried while the hero lives, and slowed again', () => {
    const screen = showing(['K']).press('f');
    wait(500);
    screen.press('f');
    wait(500);
    expect(1800 - raidOf(screen).clock).toBe(25);
  });
});

describe('the clock', () => {
  test('stands through menus, the choice of an army and hurrying, until the first order', () => {
    const screen = playing(villageRaid).press('enter', 'escape', 'f', 'f', 'e', 'down', 'left', 'up', 'right', 'enter');
    wait(1000);
    expect(raidOf(screen)).toMatchObject({ clock: 1800, reserves: { barbarian: 7, archer: 5 } });
    screen.press('1');
    wait(1000);
    expect(raidOf(screen).clock).toBe(1790);
  });

  test('is started by following hints, which never say to wait while it stands', () => {
    const screen = playing(villageRaid).press('tab');
    for (let hints = 0; hints < 2; hints++) screen.press('tab', 'enter');
    wait(1000);
    expect(raidOf(screen).clock).toBe(1790);
  });

  test('stands while a retry is offered, and again once it is taken', () => {
    const screen = showing(['K']).press('g');
    wait(2000);
    screen.click('Yes');
    wait(20_000);
    expect(screen.text).toContain('Another try costs 500 points');
    screen.press('enter');
    wait(1000);
    expect(raidOf(screen)).toMatchObject({ clock: 1800, isScouting: true, retries: 1 });
  });

  test('the offer of a retry answers the key for a hint', () => {
    const screen = showing(['K']).press('g');
    wait(2000);
    screen.click('Yes');
    wait(2000);
    expect(screen.press('tab', 'tab').text).toContain('Hint: retry');
    expect(raidOf(screen.press('enter')).retries).toBe(1);
  });
});

test('an army can be chosen with the mouse', () => {
  const screen = playing(villageRaid).click('Change the army').click('[Clear]').click('[+]').click('[+]');
  expect(raidOf(screen.click('take this army')).reserves).toMatchObject({ barbarian: 2, archer: 0 });
});

describe('the screen', () => {
  test('holds the whole field at 80x24, with the health bar at the bottom', () => {
    const screen = showing(['H'], {}, (raid) => (raid.hero.health = 40));
    expect([screen.lines[1]![0], screen.lines[18]![55]]).toEqual(['▲', 'k']);
    expect(screen.lines[22]).toMatch(/^ K King [^░ ]+░+ 40\/100 .*Nuke 1\]/);
  });

  test('leaves a painted hero his letter when he is hurt', () => {
    const screen = showing(['', '..K'], { width: 160, height: 48 }, (raid) => (raid.hero.health = 40));
    expect(corner(screen, 4, 20).join('')).toMatch(/[▀-▟].*k/);
  });

  test('fills in a star of the list once it is earned', () => {
    const screen = playing(villageRaid, { width: 160, height: 48 });
    expect(screen.text).toContain('☆ the town hall');
    expect(screen.press('n').text).toMatch(/★ the town hall[^]*☆ every building/);
  });

  test('keeps its paintings at the end of a run', () => {
    const screen = showing(['.H', '', '', '...K'], { width: 160, height: 48 }, (raid) => (raid.retries = 0));
    const hut = corner(screen, 2, 20);
    screen.press('g');
    wait(2000);
    expect([screen.click('Yes').run.outcome, corner(screen, 2, 20)]).toEqual(['lost', hut]);
  });

  test('paints a hut at 160x48', () => {
    expect(corner(showing(['.H'], { width: 160, height: 48 }), 3, 20).join('')).toMatch(/[▀-▟]/);
  });

  test.each([
    [true, 'BaO ▲△ ═─:  «●»  «◇»'],
    [false, 'BaO &% #=:  !@!  ;$;'],
  ])('tells the sides apart, and the hurt from the whole, without colour (Unicode: %s)', (unicode, row) => {
    const screen = showing(['BAO.HH.###...C....W'], { colours: 0, unicode }, ({ village, troops }) => {
      for (const [at, health] of [
        [2, 20],
        [4, 10],
        [5, 4],
        [7, 10],
      ] as const)
        village.buildings[at]!.health = health;
      troops[1]!.health = 15;
    });
    expect(corner(screen, 1, 20)).toEqual([row]);
  });

  test.each([17, 18, 19, 21, 23, 24, 25])("keeps a stack in column %i out of a camp's label", (x) => {
    const screen = showing([], {}, (raid) => {
      raid.village.camps[1] = { x: 20, y: 5 };
      raid.troops = staged('B'.repeat(12)).raid.troops.map((troop) => ({ ...troop, x, y: 4 }));
    });
    expect([screen.lines[5]!.slice(0, 56).trim(), screen.lines[7]!.slice(0, 56).trim()]).toEqual(['12', 'camp 2']);
  });

  test("lets no ground show through a camp's label", () => {
    const screen = showing(
      ['', '', '', '~'.repeat(30)],
      { colours: 0 },
      ({ village }) => (village.camps[1] = { x: 20, y: 4 }),
    );
    expect(screen.lines[4]).toContain('~camp 2~');
  });

  test('has the keys to turn while scouting, and to give up and pause in a fight, on the bar at 80 columns', () => {
    const screen = playing(villageRaid);
    expect(screen.lines[23]).toContain('turn');
    expect(screen.press('1').lines[23]).toMatch(/g give up.*p pause/);
  });

  test('counts the troops on one tile, and tells of a loss', () => {
    const screen = showing(['C.A'], {}, ({ troops }) => (troops[0]!.health = 1)).type('111');
    expect(screen.lines[18]![0]).toBe('3');
    wait(100);
    expect(screen.text).toMatch(/1 lost[^]*You lose 1 archer: 14 troops left/);
  });

  test.each([
    [21, 'good'],
    [20, 'warn'],
    [9, 'warn'],
    [8, 'danger'],
  ])('shows a hut with %i of 40 health as %s', (health, role) => {
    const screen = showing(['H'], {}, ({ village }) => (village.buildings[1]!.health = health));
    expect(screen.run.scene.actors.get('b0')![2]).toContain(`hut-${role}`);
  });

  test("frames where the Queen's volley and Eagle arrow will land, clipped at the edge", () => {
    expect(corner(showing(['', 'Q']), 6, 22)).toEqual([
      '      ┏   ┓ ╭       ╮',
      'Q→',
      '',
      '      ┗   ┛',
      '',
      '            ╰       ╯',
    ]);
  });

  test("shows a cannon's ball on its way", () => {
    const screen = showing(['C.....K']);
    wait(100);
    expect(corner(screen, 1, 7)).toEqual(['●»•   K']);
    wait(100);
    expect(corner(screen, 1, 7)).toEqual(['●»  • K']);
  });

  test('plays the nuke, and shows the stars before the next village', () => {
    const screen = showing(['K']);
    const sounds: string[] = [];
    onStep(screen.run, ({ patch }) => sounds.push(...(patch.sounds ?? [])));
    screen.press('n');
    expect([sounds[0], screen.text]).toEqual(['raid-nuke', expect.stringMatching(/V I C T O R Y[^]*★★★/)]);
    wait(4000);
    expect(screen.lines[0]).toContain('level 2 of 3');
    wait(1000);
    expect(raidOf(screen).clock).toBe(1800);
  });
});
