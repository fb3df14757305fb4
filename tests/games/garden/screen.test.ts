import { jest } from '@jest/globals';
import { LEVELS } from '../../../src/games/garden/content/levels.ts';
import { PLANTS, PLANT_KINDS, USUAL_KINDS } from '../../../src/games/garden/content/plants.ts';
import { ZOMBIE_KINDS } from '../../../src/games/garden/content/zombies.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { spareSeeds } from '../../../src/games/garden/rules/queries/seeds.ts';
import type { State } from '../../../src/games/garden/rules/state.ts';
import { furthestReached } from '../../../src/host/reached.ts';
import { toAscii } from '../../../src/strings/ascii.ts';
import { playing, type FakeScreen, type Rigging } from '../../support/screen.ts';
import { arrange, twist } from './plot.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function showing(
  rows: string[] = [],
  { level = '8', isChoosing = false, ...rigging }: Rigging & { level?: string; isChoosing?: boolean } = {},
): FakeScreen {
  const stage = (state: State) => {
    twist(state);
    arrange(state, ...rows);
    state.known.lawn.mayBring = isChoosing;
    state.known.lawn.sun = 500;
  };
  return playing<State>(garden, { values: { level }, stage, ...rigging });
}

const stateOf = (screen: FakeScreen) => screen.run.state as State;
const lawnOf = (screen: FakeScreen) => stateOf(screen).known.lawn;
const pass = (seconds: number) => jest.advanceTimersByTime(seconds * 1000);
/** The middle of a square, at 80x24. */
const square = (row: number, col: number) => ({ x: 7 + 5 * col, y: 3 + 3 * row });

describe('controls', () => {
  test('a digit chooses, Space plants and x digs', () => {
    const screen = showing().press('3', 'right', 'up', 'space');
    expect(lawnOf(screen).plants).toMatchObject([{ kind: 'wall', row: 1, col: 1 }]);
    expect(screen.text).toMatch(/▸3 Stump +30s +50/);
    expect(lawnOf(screen.press('x')).plants).toEqual([]);
  });

  test('a locked seed says how to unlock it, and the one in hand stays', () => {
    const screen = showing([], { level: '1' }).press('4');
    expect(screen.text).toContain('Win level 2 to unlock the Puffball.');
    expect(lawnOf(screen.press('space')).plants).toMatchObject([{ kind: 'sun-maker' }]);
  });

  test('the mouse chooses, plants, collects and digs', () => {
    const screen = showing().click('Pipper]').click(square(4, 8));
    expect(lawnOf(screen).plants).toMatchObject([{ kind: 'shooter', row: 4, col: 8 }]);
    pass(10.6);
    const { row, col } = lawnOf(screen).tokens[0]!;
    expect(lawnOf(screen.click(square(row, col)))).toMatchObject({ sun: 425, tokens: [], plants: [{}] });
    expect(lawnOf(screen.click('Dig]').click(square(4, 8))).plants).toEqual([]);
  });

  test('arrows and Enter alone plant, collect and dig', () => {
    const screen = showing().press('down', 'enter', 'enter', 'up', 'enter');
    expect(lawnOf(screen).plants).toMatchObject([{ kind: 'shooter', row: 3, col: 0 }]);
    expect(lawnOf(screen.press('enter', 'down', 'enter', 'enter')).plants).toEqual([]);
    pass(10.1);
    expect(lawnOf(screen.press('enter', 'up', 'up', 'enter')).sun).toBe(425);
  });

  test('f doubles the speed, and p and the almanac stop the clock', () => {
    const screen = showing();
    const ticksIn = (seconds: number) => {
      const before = lawnOf(screen).clock;
      pass(seconds);
      return lawnOf(screen).clock - before;
    };
    expect(ticksIn(2)).toBe(20);
    screen.press('f');
    expect(ticksIn(2)).toBe(40);
    expect(screen.text).toContain('2×');
    screen.press('f', 'p');
    expect(ticksIn(2)).toBe(0);
    screen.press('p', 'i');
    expect(ticksIn(2)).toBe(0);
    expect(screen.text).toContain('The Shambler just walks');
  });
});

describe('the shed', () => {
  const choosing = () => showing([], { isChoosing: true });

  test('holds the clock, ignores Space, and one Enter starts with the usual seeds', () => {
    const screen = choosing().press('space');
    pass(2);
    expect([screen.text.includes('In the shed'), lawnOf(screen).clock]).toEqual([true, 0]);
    screen.press('enter');
    pass(2);
    expect([screen.text.includes('In the shed'), lawnOf(screen).clock]).toEqual([false, 20]);
    expect(lawnOf(screen).seeds).toEqual(USUAL_KINDS);
  });

  test.each([
    [80, 24],
    [120, 36],
    [160, 48],
  ])('names every seed in it at %ix%i, even the longest names side by side', (width, height) => {
    const screen = showing([], { isChoosing: true, width, height });
    const lawn = lawnOf(screen);
    lawn.seeds = PLANT_KINDS.toSorted((a, b) => PLANTS[a].name.length - PLANTS[b].name.length).slice(
      0,
      lawn.seeds.length,
    );
    const { text } = screen.press('up', 'down');
    const shed = text.slice(text.indexOf('In the shed'), text.indexOf('Start'));
    const names = spareSeeds(lawn).map((kind) => PLANTS[kind].name);
    expect(names.map((name) => name.length)).toEqual([8, 8, 8, 8, 8, 8]);
    for (const name of names) expect(shed).toMatch(new RegExp(`[ \xa0│]${name}[ \xa0│]`));
  });

  test.each(LEVELS.map((_, at) => at + 1))('leaves the whole briefing of level %i in sight', (level) => {
    const { text, run } = playing<State>(garden, { values: { level: `${level}` } });
    expect(run.scene.log.length).toBeGreaterThan(2);
    for (const [line] of run.scene.log) expect(text).toContain(line);
  });

  test('arrows and Enter swap a seed, whose key then plants it', () => {
    const screen = choosing().press('up', 'right');
    expect(screen.text).toContain('Wickbud lifts fog');
    screen.press('enter', 'up', 'enter', 'enter', '8', 'space');
    expect(lawnOf(screen).plants).toMatchObject([{ kind: 'lamp' }]);
  });

  test('so does the mouse, which can also put the shed aside', () => {
    const screen = choosing().click('^x^x^').click('Fireweed  burns').click('[Look]');
    expect(screen.text).not.toContain('In the shed');
    screen.click(square(0, 0)).click('[Start]').click('Briar]').click(square(0, 5));
    expect(lawnOf(screen).plants).toMatchObject([{ kind: 'thorns', row: 0, col: 5 }]);
  });

  test('opens again until the first planting, and by itself for the next level', () => {
    const screen = showing([], { level: '2', isChoosing: true }).press('enter', 'b');
    expect(screen.text).toContain('In the shed');
    expect(screen.press('enter', 'space', 'b').text).toContain('Seeds are chosen before the first planting');
    stateOf(screen).arrivals = [];
    pass(9);
    expect([screen.text.includes('In the shed'), lawnOf(screen).level, lawnOf(screen).clock]).toEqual([true, 3, 0]);
  });
});

describe('the cursor', () => {
  const tile = ({ lines }: FakeScreen, row: number, col: number) =>
    lines.slice(2 + 3 * row, 5 + 3 * row).map((line) => line.slice(5 + 5 * col, 10 + 5 * col));

  test('shows the plant in hand, thin corners on a plant, and crosses while it cannot be planted', () => {
    const screen = showing([], { colours: 0 });
    expect(tile(screen, 2, 0)).toEqual(['┏   ┓', ' /:\\ ', '┗\\|/┛']);
    expect(tile(screen.press('space'), 2, 0)).toEqual(['┌   ┐', ' /:\\ ', '└\\|/┘']);
    expect(tile(screen.press('right'), 2, 1)[0]).toBe('×   ×');
    expect(screen.text).toContain('Daybell is ready in 8 s');
  });

  test("marks a bomb's reach", () => {
    const screen = showing().press('4', 'right', 'right');
    const marked = [0, 1, 2, 3, 4].map((row) =>
      [0, 1, 2, 3, 4].map((col) => (tile(screen, row, col)[1]![2] === '+' ? '+' : '.')).join(''),
    );
    expect(marked).toEqual(['.....', '.+++.', '.+.+.', '.+++.', '.....']);
  });
});

describe('the screen', () => {
  test('the whole field, every seed and every zombie of the last level fit at 80x24', () => {
    const { lines, text } = showing(['p..w...Z.', '', '', '', 's.......S'], { unicode: false, colours: 0 });
    expect(lines.slice(2, 5).map((line) => line.slice(0, 51))).toEqual([
      '| 0  0    1    2    +---+4    5    6    7     ,,, |',
      '| \\_  @--   "    .  |###|  "    .    "    "  =(O) |',
      '| o=o\\|/            +---+                      |\\ |',
    ]);
    expect(lines[15]).toContain('##O##');
    for (const shown of ['[9 Fireweed]', 'Sexton', 'Wave 0/10']) expect(text).toContain(shown);
  });

  test('a large terminal gets large art', () => {
    expect(showing(['p'], { width: 160, height: 48, colours: 0 }).text).toContain('( @@ )═══');
    expect(showing(['p'], { width: 160, height: 48 }).lines.slice(2, 9).join()).toMatch(/[▀▄]/);
  });

  test('in plain ASCII no two units look alike, at any size', () => {
    const { sizes, sprites } = garden.scenery.art().lawn!;
    const units = [...PLANT_KINDS, ...ZOMBIE_KINDS, 'pip', 'sleet', 'sun', 'mower'];
    sizes.forEach((_, size) => {
      const looks = units.map((name) => toAscii((sprites[name]!.ascii ?? sprites[name]!.frames)[size]!.rows.join('/')));
      expect(units.filter((_, at) => looks.indexOf(looks[at]!) !== at)).toEqual([]);
    });
  });

  test('shots and blasts are drawn', () => {
    const screen = showing(['p.......Z']);
    pass(0.5);
    expect(screen.lines[3]).toContain('•');
    screen.press('9', 'space');
    pass(1.1);
    expect(screen.lines[9]).toMatch(/[\^)(]{45}/);
  });

  test('zombies that hide one another are counted, and the worst is in front', () => {
    const screen = showing(['wZB']);
    pass(12);
    expect([screen.lines[3], screen.lines[4]]).toEqual([
      expect.stringContaining('╣ O ║'),
      expect.stringContaining('2×z  '),
    ]);
  });

  test.each([0, 1, 2, 3, 4])('the banner of a failure leaves the zombie in the house in sight, in row %i', (row) => {
    const screen = showing([...Array<string>(row).fill(''), 'J']);
    lawnOf(screen).mowers[row]!.state = 'spent';
    pass(4.5);
    expect(screen.text).toContain('They are in the house!');
    expect(screen.lines.slice(2 + 3 * row, 5 + 3 * row).join()).not.toMatch(/[║╔╚]═|║ /);
  });

  test('a splat takes the name of its shot, which keeps the run file small', () => {
    const screen = showing(['p...Z']);
    const looks = new Set<string | undefined>();
    for (let tick = 0; tick < 12; tick++) {
      pass(0.1);
      looks.add(screen.run.scene.actors.get('p00')?.[2]);
    }
    expect([...looks]).toEqual(expect.arrayContaining(['pip', 'splat']));
  });

  test('a level won is announced, and stays open for later runs', () => {
    const screen = showing([], { level: '1' });
    stateOf(screen).arrivals = [];
    pass(0.1);
    expect(screen.text).toContain('V I C T O R Y');
    expect(furthestReached(screen.app.host.home, 'garden')).toBe(2);
    pass(4);
    expect(screen.text).toContain('New: Stump and Moonwort.');
  });
});
