import { LEVELS } from '../../../src/games/garden/content/levels.ts';
import { TWISTS, TWIST_KINDS } from '../../../src/games/garden/content/twists.ts';
import { freshLawn } from '../../../src/games/garden/generate/fresh.ts';
import { planOf } from '../../../src/games/garden/generate/plans.ts';
import { ZOMBIES } from '../../../src/games/garden/content/zombies.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { dryRows, sightIn } from '../../../src/games/garden/rules/queries/twists.ts';
import { restored, startOf } from '../../support/host.ts';
import { Plot, twisted } from './plot.ts';

const SEEDS = Array.from({ length: 40 }, (_, at) => `unseen-${at + 1}`);
const twistsOf = (seed: string) => LEVELS.map((_, at) => planOf(seed, at + 1).twists);

describe('the draw', () => {
  test('gives a plain start, two at once late, none twice running, and every twist in each run', () => {
    for (const run of SEEDS.map(twistsOf)) {
      expect(run.map(({ length }) => length)).toEqual([0, 1, 1, 1, 1, 2, 2, 2]);
      expect(new Set(run.flat())).toEqual(new Set(TWIST_KINDS));
      const misplaced = run.flatMap((twists, at) =>
        twists.filter((kind) => TWISTS[kind].from > at + 1 || run[at - 1]!.includes(kind)),
      );
      expect(misplaced).toEqual([]);
    }
  });

  test('differs from seed to seed', () => {
    expect(new Set(SEEDS.map((seed) => twistsOf(seed).join(';'))).size).toBeGreaterThanOrEqual(38);
  });

  test('lays out any pair as a lawn that can be saved, with room in each dry row', () => {
    for (const [at, first] of TWIST_KINDS.entries()) {
      for (const second of TWIST_KINDS.slice(at + 1)) {
        for (const seed of SEEDS.slice(0, 6)) {
          const { state } = new Plot();
          const lawn = (state.known.lawn = freshLawn(seed, { ...state.known.lawn, twists: [first, second] }));
          expect(restored(garden, state)).toEqual(state);
          const stones = dryRows(lawn).map((row) => lawn.obstacles.filter((one) => one.row === row).length);
          expect(Math.max(...stones)).toBeLessThanOrEqual(2);
        }
      }
    }
  });

  test('holds for the next try, ground and all', () => {
    const garden = new Plot([], {}, ['ready-made', 'stones']);
    const { twists, obstacles, plants } = structuredClone(garden.lawn);
    garden.lawn.result = 'overrun';
    garden.state.known.failures = 1;
    expect(garden.until('level-started').lawn).toMatchObject({ twists, obstacles, plants });
  });
});

test('at night no sun falls, and the try starts with more', () => {
  expect(twisted('night').wait(24).lawn).toMatchObject({ sun: 150, tokens: [] });
  expect(TWISTS.night.rule).toContain(`${TWISTS.night.sun} more`);
});

test('with no mowers the first zombie through gets in', () => {
  const garden = twisted('no-mowers', 'Z').until('level-failed');
  expect([garden.count('mower-started'), garden.lawn.sun]).toEqual([0, 250]);
  expect(TWISTS['no-mowers'].rule).toContain(`${TWISTS['no-mowers'].sun} sun`);
});

test.each(['flood', 'stones'] as const)('what %s blocks is neither occupied nor to be dug, nor listed', (kind) => {
  const plot = twisted(kind);
  const { row, col } = plot.lawn.obstacles[0]!;
  const planting = `plant sun-maker ${row} ${col}`;
  expect([plot.try(planting), plot.try(`dig ${row} ${col}`)]).toMatchObject([
    { code: 'blocked' },
    { code: 'nothing-to-dig' },
  ]);
  expect(garden.commands(plot.state.known).list).not.toContain(planting);
});

test('a ready-made plant is an ordinary one, and leaves the choice of seeds open', () => {
  const garden = twisted('ready-made');
  const { row, col } = garden.lawn.plants[0]!;
  expect(garden.try(`plant sun-maker ${row} ${col}`)).toMatchObject({ code: 'occupied' });
  expect(garden.do(`dig ${row} ${col}`).try('bring lamp')).toMatchObject({ ok: true });
});

describe('fog', () => {
  const sights = ({ lawn }: Plot) => lawn.mowers.map((_, row) => sightIn(lawn, row));
  function foggy(...rows: string[]): Plot {
    const garden = twisted('fog', ...rows);
    garden.state.arrivals.unshift({ at: 1, kind: 'shambler', row: 0 });
    return garden;
  }

  test('hides a zombie from the player and the shooters until column 5, where it arrives', () => {
    const garden = foggy('p').wait(17);
    expect([garden.count('arrived'), garden.lawn.zombies, garden.lawn.shots]).toEqual([0, [], []]);
    expect(garden.until('arrived').zombie).toMatchObject({ id: 0, health: 200, x: expect.closeTo(6, 1) });
  });

  test('keeps off what plants can reach, and a lamp clears three rows', () => {
    expect(sights(twisted('fog', '......w', '......d', '', '', 'l'))).toEqual([7, 8, 6, 10, 10]);
  });

  test('closes over a zombie again, which comes back as itself', () => {
    const garden = foggy('pl').wait(3);
    const { id, health } = garden.zombie;
    expect(garden.do('dig 0 1').lawn.zombies).toEqual([]);
    expect(garden.wait(3).rich('lamp').do('plant lamp 1 0').zombie).toMatchObject({ id, health });
    expect(health).toBeLessThan(200);
    expect(garden.count('arrived')).toBe(1);
  });

  test('saves nobody from a row-burner or a mower', () => {
    const burnt = foggy().wait(1).rich().do('plant row-burner 0 0').wait(1);
    const mown = foggy('Z').wait(9);
    expect([burnt.count('killed'), mown.count('killed')]).toEqual([1, 2]);
  });

  test('keeps a level going while anyone is in it', () => {
    const garden = foggy();
    garden.state.arrivals.pop();
    expect(garden.wait(5).lawn.result).toBeNull();
  });
});

test('every third failure at a level draws its twists and ground again, and the others keep them', () => {
  const state = garden.rules.start(startOf(garden, { level: '8' }, '45'), () => {});
  const lawns = [state.known.lawn];
  const warnings: boolean[] = [];
  while (lawns.length < 7) {
    const verdict = garden.rules.apply(state, 'tick');
    const { lawn } = state.known;
    if (!verdict.ok || lawn === lawns.at(-1)) continue;
    lawns.push(lawn);
    const told = garden.scenery.narrate(verdict.events, state.known).join();
    warnings.push(told.includes(`Beware: the ${ZOMBIES[lawn.breeds.at(-1)!].name}`));
  }
  const draws = lawns.map(({ twists, obstacles, breeds }) => JSON.stringify([twists, obstacles, breeds]));
  expect(draws.map((draw) => draws.indexOf(draw))).toEqual([0, 0, 0, 3, 3, 3, 6]);
  expect(warnings).toEqual([false, false, true, false, false, true]);
});
