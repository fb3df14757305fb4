// What lights up under the pointer, and with a hint.
import { jest } from '@jest/globals';
import { through } from '../../../src/caves/maze.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { apply } from '../../../src/games/play/rules/apply.ts';
import { monsterAt } from '../../../src/games/play/rules/queries/monsters.ts';
import { hasOldSmell } from '../../../src/games/play/rules/queries/traces.ts';
import type { State } from '../../../src/games/play/rules/state.ts';
import { lightsAt } from '../../../src/games/play/screen/lights.ts';
import { after, caves, generated } from './caves.ts';
import { groundAt, inCaves } from './playing.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const lit = ({ known }: State, cell: number) =>
  lightsAt(known, cell)
    .actors.map(([x, y, look]) => `${y},${x} ${look.split('=').at(-1)}`)
    .sort();

test('a faint smell lights only what is two steps off, and a strong one the next step too', () => {
  const picture = `
    o-o-S-o-E
        |
        o`;
  expect(lit(caves(picture), 2)).toEqual(['0,0 2?', '0,4 2?', '1,1 2?', '1,3 2?']);
  expect(lit(after(caves(picture), 'south, north, east'), 2)).toEqual(['0,0 2?', '0,4 2', '1,1 2?']);
  expect(lit(after(caves(picture), 'east'), 3)).toEqual(['0,1 2', '0,4 1', '1,2 2', '1,4 2?']);
});

test('the true source of every smell is among the lit places', () => {
  let sources = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const game = generated(['6 8 4 20 8', '5 6 true 3 50 4', '2 9 true 8 20 3 luck'][seed % 3]!, seed);
    const { known, dungeon } = game;
    const bot = dungeonMaster.bot();
    const near = (cell: number) => [0, 1, 2, 3].map((way) => through(dungeon, cell, way)).filter((next) => next >= 0);
    while (known.outcome === 'playing') {
      for (const cell of Object.keys(known.places).map(Number)) {
        if (hasOldSmell(known, cell)) continue;
        const shown = lightsAt(known, cell).actors.map(([x, y]) => y * dungeon.cols + x);
        const living = near(cell)
          .flatMap((next) => [next, ...near(next)])
          .filter((other) => other !== cell && /healthy|wounded/.test(monsterAt(game, other)));
        sources += living.length;
        if (living.some((other) => !shown.includes(other)))
          throw new Error(`seed ${seed}: a source of ${cell} is unlit`);
      }
      apply(game, bot.advise(dungeonMaster.view(game), undefined).command);
    }
  }
  expect(sources).toBeGreaterThan(1000);
});

test('x and the mouse both point, and neither takes a step or marks the run', () => {
  const screen = inCaves('o-o-S-o-E');
  const before = screen.text;
  expect(screen.press('x').text).toMatch(/2\?[^]*0,2 Faint: exactly one monster/);
  expect(screen.press('escape').text).toBe(before);
  expect(screen.send({ type: 'motion', ...screen.find('@'), isDrag: false }).text).toMatch(/2\?[^]*0,2 Faint/);
  expect(screen.send({ type: 'motion', x: 79, y: 0, isDrag: false }).text).toBe(before);
  expect([screen.run.step, [...screen.app.session!.marks]]).toEqual([0, []]);
});

test('a hint letters the places that it names', () => {
  const screen = inCaves('S-o-E').press('tab', 'tab');
  expect(screen.text).toMatch(/@.* A [^]*Place A is safe/);
  expect(screen.text).not.toMatch(/place \d/i);
});

test('the overlay warns before it marks the run', () => {
  const screen = inCaves('S-E').press('v');
  const { marks } = screen.app.session!;
  expect([screen.text.includes('DEATH'), /overlay marks this run/.test(screen.text), [...marks]]).toEqual([
    false,
    true,
    [],
  ]);
  expect([screen.press('v').text.includes('DEATH'), [...marks]]).toEqual([true, ['hints']]);
});

test('the overlay shows though it is asked for while aiming, and a hint puts out the light of the mouse', () => {
  expect(inCaves('S-E').press('f', 'v', 'v').text).toContain('DEATH');
  const screen = inCaves('o-o-S-o-E');
  expect(screen.send({ type: 'motion', ...screen.find('@'), isDrag: false }).press('tab', 'tab').text).not.toContain(
    '2?',
  );
});

test('a smell is not vouched for after a kill in the dark', () => {
  const { known } = after(caves('M-o-S-o-o-o-o-o-E'), 'east, east, shoot east 1, shoot east 1');
  expect(lightsAt(known, 2).caption).toMatch(/^Faint, unless your kill in the dark/);
});

test.each([256, 0] as const)('a smell from before a kill loses its fog, in %i colours', (colours) => {
  const screen = inCaves('E-o-S-o-o-M', { colours }).press('right');
  const faint = screen.find('@');
  screen.press(...'dfd1');
  jest.advanceTimersByTime(2000);
  const fog = () => screen.lines[faint.y]!.slice(faint.x - 2, faint.x + 3);
  const fresh = { fog: fog(), ground: groundAt(screen, faint) };
  screen.press(...'fd1');
  jest.advanceTimersByTime(2000);
  expect([fresh.fog, fog()]).toEqual([expect.stringContaining('~'), expect.not.stringContaining('~')]);
  expect(new Set([groundAt(screen, faint), fresh.ground]).size).toBe(colours === 0 ? 1 : 2);
});
