import { Fault } from '../../../src/engine/faults.ts';
import { BREATHER } from '../../../src/games/garden/content/levels.ts';
import { PLANTS, PLANT_KINDS } from '../../../src/games/garden/content/plants.ts';
import { ZOMBIES } from '../../../src/games/garden/content/zombies.ts';
import { dealTry } from '../../../src/games/garden/generate/deal.ts';
import { freshLawn } from '../../../src/games/garden/generate/fresh.ts';
import { planOf } from '../../../src/games/garden/generate/plans.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { reachedOf } from '../../../src/games/garden/rules/queries/progress.ts';
import { scoreOf } from '../../../src/games/garden/rules/queries/score.ts';
import type { State } from '../../../src/games/garden/rules/state.ts';
import { restored } from '../../support/host.ts';
import { Plot, plot, twisted } from './plot.ts';

describe('sun', () => {
  test('a token falls every 10 seconds, and is worth 25 only once collected', () => {
    const garden = plot().wait(9.9);
    expect(garden.try('collect')).toMatchObject({ code: 'nothing-to-collect' });
    expect(garden.wait(10.1).lawn).toMatchObject({ sun: 50, tokens: [{}, {}] });
    expect(garden.do('collect').lawn).toMatchObject({ sun: 100, tokens: [] });
  });

  test('a token fades after 12 seconds', () => {
    const garden = plot().until('sun-faded');
    expect(garden.lawn).toMatchObject({ clock: 220, sun: 50 });
  });

  test('with auto-collect none is lost', () => {
    expect(new Plot([], { autoCollect: true }).wait(40.1).lawn.sun).toBe(150);
  });

  test('a sun-maker gives a token on its own square after 6 seconds, then every 15', () => {
    const garden = plot().do('plant sun-maker 3 1');
    const made = () => garden.lawn.tokens.filter(({ fromSky }) => !fromSky);
    expect(made()).toEqual([]);
    garden.wait(6);
    expect(made()).toMatchObject([{ row: 3, col: 1 }]);
    garden.do('collect').wait(14.9);
    expect(made()).toEqual([]);
    garden.wait(0.1);
    expect(made()).toHaveLength(1);
  });
});

describe('planting', () => {
  test.each(PLANT_KINDS)('a %s costs its price, and the next must wait at least 5 seconds', (kind) => {
    const { price, wait } = PLANTS[kind];
    const garden = plot().rich(kind).do(`plant ${kind} 0 0`);
    expect(garden.lawn.sun).toBe(1000 - price);
    expect(wait).toBeGreaterThanOrEqual(5);
    expect(garden.wait(wait - 0.1).try(`plant ${kind} 1 0`)).toMatchObject({ code: 'not-ready' });
    expect(garden.wait(0.1).try(`plant ${kind} 1 0`)).toMatchObject({ ok: true });
  });

  test.each([
    ['plant shooter 1 1', 'not-enough-sun'],
    ['plant sun-maker 0 0', 'occupied'],
    ['plant wall 1 1', 'locked'],
    ['plant rose 1 1', 'unknown-plant'],
    ['plant sun-maker 5 0', 'bad-square'],
    ['plant sun-maker 0 9', 'bad-square'],
    ['plant sun-maker -1 0', 'bad-square'],
    ['plant sun-maker 1', 'incomplete'],
    ['dig 1 1', 'nothing-to-dig'],
    ['mow', 'unknown-command'],
  ])('"%s" is refused as %s', (command, code) => {
    expect(new Plot(['p'], { level: 1 }).try(command)).toMatchObject({ ok: false, code });
  });

  test('digging frees the square and refunds nothing', () => {
    const garden = plot('pw').do('dig 0 1');
    expect([garden.picture, garden.lawn.sun]).toEqual([['p........'], 50]);
  });
});

describe('plants', () => {
  test('a shooter does 20 damage every 1.4 seconds, and a double shooter twice that', () => {
    const garden = plot('p...S', 't...S').wait(14);
    expect(garden.lawn.zombies.map(({ health }) => 2000 - health)).toEqual([200, 400]);
  });

  test('it ignores other rows and what is behind it', () => {
    expect(plot('..Z.p', '........Z').wait(3).lawn).toMatchObject({
      shots: [],
      zombies: [{ health: 200 }, { health: 200 }],
    });
  });

  test('a shot stops at the first zombie', () => {
    expect(plot('p....Z..Z').wait(1.3).lawn.zombies).toMatchObject([{ health: 180 }, { health: 200 }]);
  });

  test('a plant fights on while it is eaten', () => {
    const garden = plot('pZ').until('eaten');
    expect(garden.zombie.health).toBeLessThan(200 - 4 * 20);
  });

  test('a slowing shooter halves speed, for 10 seconds after the last hit', () => {
    const garden = plot('i.......Z').wait(2).do('dig 0 0').wait(2);
    const from = garden.zombie.x;
    expect(from - garden.wait(4.7).zombie.x).toBeCloseTo(0.5);
    const later = garden.wait(5).zombie.x;
    expect(later - garden.wait(4.7).zombie.x).toBeCloseTo(1);
  });

  test('a bomb clears 3x3 squares and is gone', () => {
    const garden = plot('....Z....', '...Z.Z...', '.Z..P..Z.', '.....B...', '....Z....').rich();
    expect(garden.do('plant bomb 2 4').wait(1).picture).toEqual(['....Z....', '.Z.....Z.', '....Z....']);
  });

  test('a bomb that is eaten still goes off', () => {
    const garden = plot('....S').rich().do('plant bomb 0 4').until('exploded');
    expect(garden.lawn.clock).toBeLessThan(10);
    expect(garden.zombie.health).toBe(200);
  });

  test('a row-burner clears its own row, street and all', () => {
    const garden = plot('.Z..P...GZ', '....Z').rich();
    expect(garden.do('plant row-burner 0 0').wait(1).picture).toEqual(['....Z....']);
  });

  test('a mine is eaten before its 15 seconds are up, and kills after', () => {
    expect(plot('......Z').do('plant mine 0 4').wait(16).picture).toEqual(['....Z....']);
    expect(plot('........Z').do('plant mine 0 4').wait(20).picture).toEqual([]);
  });

  test('a devourer swallows one zombie of any size, and no other for 40 seconds', () => {
    const garden = plot('dwS').until('swallowed');
    expect(garden.picture).toEqual(['dw.......']);
    const crowd = plot('dwZZ').until('swallowed');
    const first = crowd.lawn.clock;
    expect(crowd.until('swallowed').lawn.clock - first).toBe(400);
  });
});

describe('the seeds of the shed', () => {
  const harm = ({ lawn }: Plot) => lawn.zombies.map(({ kind, health }) => ZOMBIES[kind].health - health);

  test('a moon-maker gives sun every 45 seconds by day, and every 18 by night', () => {
    const rest = (garden: Plot) => garden.until('sun-appeared').lawn.plants[0]!.timer;
    expect([rest(plot('n')), rest(twisted('night', 'n'))]).toEqual([450, 180]);
  });

  test('a lamp makes its neighbours a quarter faster, and a second adds nothing', () => {
    const timerOf = (...rows: string[]) => plot(...rows).wait(8).lawn.plants[0]!.timer;
    expect([timerOf('s.l'), timerOf('s', '.l'), timerOf('sl', 'll')]).toEqual([71, 51, 51]);
  });

  test('thorns are walked over, and prick up to three at once', () => {
    const garden = plot('...xZ').wait(10);
    expect([garden.lawn.plants[0]!.health, Math.floor(garden.zombie.x), harm(garden)]).toEqual([300, 2, [120]]);
    const crowd = plot('.wxSSSS');
    for (const zombie of crowd.lawn.zombies) zombie.x = 1.99;
    expect(harm(crowd.wait(0.1))).toEqual([20, 20, 20, 0]);
  });

  test('a lobber hits up to three that stand together, and not one that stands apart', () => {
    const garden = plot('o...SSSS', 'o...S.S');
    for (const zombie of garden.lawn.zombies.slice(0, 4)) zombie.x = 4.99;
    expect(harm(garden.wait(1))).toEqual([40, 40, 40, 0, 40, 0]);
  });

  test('a pusher blows its own row back, as far as the street', () => {
    const garden = plot('..Z.....Z', '..Z').rich('pusher').do('plant pusher 0 0').until('sneezed');
    expect(garden.lawn.zombies.map(({ x }) => Math.floor(x))).toEqual([5, 9, 2]);
    expect(garden.lawn.plants).toEqual([]);
  });

  test('a fan-shooter shoots along three rows', () => {
    expect(harm(plot('...S', 'f..S', '...S', '...S').wait(1))).toEqual([20, 20, 20, 0]);
  });

  test("an usher's door stops pips and frost, but not pods, thorns or blasts", () => {
    expect(plot('i...U').wait(1.3).zombie).toMatchObject({ armour: 680, health: 190, slowed: 0 });
    expect(plot('o...U').wait(1.3).zombie).toMatchObject({ armour: 700, health: 150 });
    expect(plot('...xU').wait(5.2).zombie).toMatchObject({ armour: 700, health: 170 });
  });

  test('a delver tunnels unharmed under a wall to column 4, unless thorns or a mine meet it', () => {
    const garden = plot('p.....w.D').until('surfaced');
    expect([garden.picture, harm(garden), garden.lawn.plants[1]!.health]).toEqual([['p...D.w..'], [0], 4000]);
    expect(plot('......x.D').until('surfaced').picture).toEqual(['......D..']);
    expect(plot('......m.D').until('exploded').picture).toEqual([]);
  });

  test('a crier hurries its own row, and not itself or another crier', () => {
    const garden = plot('......CCZ', '........Z');
    const from = garden.lawn.zombies.map(({ x }) => x);
    const walked = garden.wait(4.7).lawn.zombies.map(({ x }, at) => (from[at]! - x).toFixed(2));
    expect(walked).toEqual(['0.84', '0.84', '1.70', '1.00']);
  });
});

describe('zombies', () => {
  test('a plain one walks a square in 4.7 seconds and bites 100 a second', () => {
    expect(plot('........Z').wait(4.7).zombie.x).toBeCloseTo(7.99);
    const garden = plot('wZ').wait(6);
    const before = garden.lawn.plants[0]!.health;
    expect(before - garden.wait(3).lawn.plants[0]!.health).toBe(300);
  });

  test('no two kinds share their health, bite, speed or trick', () => {
    const breeds = Object.values(ZOMBIES);
    for (const trait of ['health', 'bite', 'pace', 'tricks'] as const) {
      expect(new Set(breeds.map((breed) => JSON.stringify(breed[trait]))).size).toBe(breeds.length);
    }
  });

  test('armour takes the damage until it falls off', () => {
    expect(plot('t.......P').until('armour-lost').zombie).toMatchObject({ armour: 0, health: 220 });
  });

  test('a jogger cannot be slowed', () => {
    expect(plot('i.......J').wait(2).zombie).toMatchObject({ health: 140, slowed: 0 });
  });

  test('a leaper clears the first plant, even a mine, and eats the next', () => {
    const garden = plot('..w.m.L').wait(15);
    expect(garden.lawn.plants).toMatchObject([{ kind: 'wall' }, { kind: 'mine', health: 300 }]);
    expect([garden.count('leapt'), garden.zombie.isEating, garden.picture]).toEqual([1, true, ['..L.m....']]);
  });

  test('a plant put under a leaper costs it its leap, and it clears no other', () => {
    const garden = plot('...w.L').wait(5.5).do('plant mine 0 4').wait(2);
    expect([garden.count('leapt'), garden.zombie.isEating, garden.picture]).toEqual([1, true, ['...Lm....']]);
  });

  test('a grump at half health goes two and a half times as fast', () => {
    const garden = plot('t.......G').until('enraged').do('dig 0 0');
    expect(garden.zombie.health).toBe(240);
    const from = garden.zombie.x;
    expect(from - garden.wait(5.2).zombie.x).toBeCloseTo(2.5);
  });

  test('shots do a boiler half damage', () => {
    expect(plot('p....B').wait(1.3).zombie.health).toBe(550);
  });

  test('a mossback heals, up to what it had', () => {
    const garden = plot('........M');
    garden.zombie.health = 560;
    expect([garden.wait(2).zombie.health, garden.wait(9).zombie.health]).toEqual([580, 600]);
  });

  test('a jogger climbs out of a fallen sexton', () => {
    const garden = plot('t.......S');
    garden.zombie.health = 20;
    expect(garden.until('killed').lawn.zombies).toMatchObject([{ kind: 'jogger', row: 0 }]);
  });
});

describe('mowers and levels', () => {
  const breached = (options = {}) => {
    const garden = new Plot(['Z', 'p.Z'], options);
    garden.lawn.mowers[0]!.state = 'spent';
    return garden;
  };

  test('a mower starts by itself and kills all in its row, sparing plants and other rows', () => {
    const garden = plot('Z.w..S..PZ', '........Z').until('mower-started').wait(3);
    expect(garden.picture).toEqual(['..w......', '.......Z.']);
    expect(garden.lawn.mowers.map(({ state }) => state)).toEqual(['spent', 'ready', 'ready', 'ready', 'ready']);
  });

  test('a zombie in the house fails the level, which starts afresh at a cost in score', () => {
    const garden = breached({ level: 2 });
    garden.state.known.held.push({ level: 1, ticks: 1400, mowers: 5, failures: 0, points: 600 });
    garden.lawn.points = 90;
    garden.until('level-failed');
    expect(garden.try('plant sun-maker 4 4')).toMatchObject({ code: 'between-levels' });
    expect(garden.wait(BREATHER).lawn).toEqual(freshLawn('plot', { ...planOf('plot', 2), twists: [] }));
    expect([garden.state.known.outcome, scoreOf(garden.state.known)]).toEqual(['playing', 350]);
  });

  test('every third failure at a level draws its twists again, and keeps the seeds that were brought', () => {
    const garden = new Plot([], { level: 8 }).do('bring lamp');
    garden.state.arrivals = dealTry('plot', garden.lawn, 0).arrivals;
    const { seeds } = garden.lawn;
    const grounds = Array.from({ length: 7 }, () => {
      const { twists, obstacles, plants } = garden.until('level-failed').until('level-started').lawn;
      return JSON.stringify([twists, obstacles, plants]);
    });
    expect(grounds.map((ground) => grounds.indexOf(ground))).toEqual([0, 0, 2, 2, 2, 5, 5]);
    expect(garden.lawn.seeds).toEqual(seeds);
  });

  test('with no limit it can be failed again and again, and with N lives the Nth failure ends the run', () => {
    const outcomes = (lives: number | null) => {
      const garden = breached({ level: 1, lives });
      return [1, 2, 3].map(() => garden.until('level-failed').state.known.outcome);
    };
    expect(outcomes(null)).toEqual(['playing', 'playing', 'playing']);
    expect(outcomes(3)).toEqual(['playing', 'playing', 'lost']);
  });

  test('a level won unlocks the next plant, and its sun and plants are left behind', () => {
    const garden = new Plot(['p.......Z'], { level: 1 }).rich();
    garden.state.arrivals = [];
    expect(garden.until('level-won').events.at(-1)).toMatchObject({ unlocked: 'wall', points: 10 + 100 + 5 * 50 });
    expect(reachedOf(garden.state.known)).toBe(2);
    expect(garden.wait(BREATHER).lawn).toEqual(freshLawn('plot', planOf('plot', 2)));
    expect(garden.state.arrivals).toEqual(dealTry('plot', garden.lawn, 0).arrivals);
    expect([garden.try('plant bomb 0 0'), garden.try('plant wall 0 8')]).toMatchObject([
      { code: 'locked' },
      { ok: true },
    ]);
  });

  test('the eighth level wins the run', () => {
    const garden = plot('p.......Z');
    garden.state.arrivals = [];
    expect(garden.until('level-won').state.known.outcome).toBe('won');
  });
});

describe('a saved garden', () => {
  test.each<[string, (state: State) => void]>([
    ['two plants on a square', ({ known }) => known.lawn.plants.push({ ...known.lawn.plants[0]! })],
    ['a zombie with too much health', ({ known }) => (known.lawn.zombies[0]!.health = 201)],
    ['a level that was not reached', ({ known }) => (known.lawn.level = 3)],
    ['a win in mid level', ({ known }) => (known.outcome = 'won')],
    ['more failures than lives', ({ known }) => (known.failures = 2)],
    ['a loss with lives left', ({ known }) => (known.outcome = 'lost')],
    ['a wave that the level lacks', ({ known }) => (known.lawn.wave = 11)],
    ['a plant with too much health', ({ known }) => (known.lawn.plants[0]!.health = 301)],
    ['two zombies with one id', ({ known }) => known.lawn.zombies.push({ ...known.lawn.zombies[0]! })],
    ['a zombie that has not come yet', ({ known }) => (known.lawn.zombies[0]!.id = 1)],
    ['arrivals out of order', ({ arrivals }) => arrivals.push({ at: 1, kind: 'shambler', row: 0 })],
    ['a seed twice', ({ known }) => (known.lawn.seeds[1] = 'shooter')],
    ['a seed too few', ({ known }) => known.lawn.seeds.pop()],
    ['a plant on a stone', ({ known }) => known.lawn.obstacles.push({ kind: 'stone', row: 0, col: 0 })],
    [
      'no dry row',
      ({ known }) => (known.lawn.obstacles = [0, 1, 2, 3, 4].map((row) => ({ kind: 'water', row, col: 8 }))),
    ],
    ['no zombies to deal from', ({ known }) => (known.lawn.breeds = [])],
    ['a shambler under the ground', ({ known }) => (known.lawn.zombies[0]!.isBuried = true)],
    ['a zombie both seen and hidden', ({ known, lurkers }) => lurkers.push({ ...known.lawn.zombies[0]! })],
    ['a score below 0', ({ known }) => (known.penalties = 1)],
    ['a missing mower', ({ known }) => known.lawn.mowers.pop()],
  ])('is refused with %s', (_, damage) => {
    const { state } = new Plot(['p...Z'], { lives: 2 });
    expect(restored(garden, state)).toEqual(state);
    damage(state);
    expect(() => restored(garden, state)).toThrow(Fault);
  });
});
