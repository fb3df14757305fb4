import { seedDice } from '../../../src/engine/dice.ts';
import { CELLS, GROUND, HEIGHT, WIDTH } from '../../../src/games/raid/content/field.ts';
import { HEROES } from '../../../src/games/raid/content/heroes.ts';
import { DRAWN_KINDS, VILLAGES } from '../../../src/games/raid/content/villages.ts';
import { generate, nextVillage } from '../../../src/games/raid/generate/generate.ts';
import { makeVillage } from '../../../src/games/raid/generate/village.ts';
import { survey } from '../../../src/games/raid/rules/plots.ts';
import { cellOf, cellsIn, pointOf, stancesFor } from '../../../src/games/raid/rules/queries/field.ts';
import {
  boxOf,
  buildingOn,
  hallOf,
  isDefence,
  targetsOf,
  threatensHero,
} from '../../../src/games/raid/rules/queries/village.ts';
import { VACANT, type Village } from '../../../src/games/raid/rules/view.ts';
import { DIRECTIONS } from '../../../src/grid/directions.ts';
import { distances, gridWays } from '../../../src/grid/search.ts';
import { FUZZ } from '../../support/monkey.ts';

const reach = (from: number, canEnter: (cell: number) => boolean) =>
  distances(CELLS, [from], gridWays(WIDTH, HEIGHT, canEnter));

test('a run meets each kind of village once, and seeds draw every order of them', () => {
  const orders = Array.from({ length: 30 }, (_, seed) => {
    const dice = seedDice(`${seed}`, 'test');
    const first = nextVillage(dice, []).kind;
    const second = nextVillage(dice, [first]).kind;
    return [first, second, nextVillage(dice, [first, second]).kind];
  });
  expect(orders.filter((order) => new Set(order).size !== 3)).toEqual([]);
  expect(new Set(orders.map(String)).size).toBe(6);
});

test('seeds that are much alike begin with each kind of village', () => {
  const firsts = [...'abcdefghi'].map((seed) => generate({ seed, name: 'Tester', options: { hero: 'king' } }));
  expect(new Set(firsts.map(({ raid }) => raid.village.kind)).size).toBe(DRAWN_KINDS.length);
});

const SORTS = DRAWN_KINDS.flatMap((kind) => [1, 2, 3].map((level) => [kind, level] as const));

describe.each(SORTS)('every %s village of level %i', (sort, level) => {
  const villages = Array.from({ length: 6 * FUZZ }, (_, seed) => makeVillage(seedDice(`${seed}`, 'test'), level, sort));
  const faultsIn = (find: (village: Village) => object[]) =>
    villages.flatMap((village, seed) => find(village).map((fault) => ({ seed, ...fault })));

  test('has one town hall near the centre, and its number of huts and of each defence', () => {
    for (const village of villages) {
      const amount = (kind: string) => village.buildings.filter((building) => building.kind === kind).length;
      for (const [kind, amounts] of Object.entries(VILLAGES[sort].defences))
        expect(amount(kind)).toBe(amounts[level - 1]);
      expect([amount('hall'), amount('hut')]).toEqual([1, [5, 8, 10][level - 1]]);
      expect(Math.hypot(hallOf(village).x + 2 - WIDTH / 2, hallOf(village).y + 1 - HEIGHT / 2)).toBeLessThan(3);
    }
  });

  test('differs from the others', () => {
    expect(new Set(villages.map(({ plots }) => plots.join())).size).toBe(villages.length);
  });

  test('has no two buildings on one tile', () => {
    const overlapped = (village: Village) =>
      village.buildings.filter((one) => cellsIn(boxOf(one)).some((cell) => buildingOn(village, cell) !== one));
    expect(faultsIn(overlapped)).toEqual([]);
  });

  test('has the plots and fields of fire that follow from its buildings', () => {
    for (const { plots, fire, buildings } of villages) expect({ plots, fire }).toEqual(survey(buildings));
  });

  test('unless it is open, has walls that shut the town hall and the defences off from every camp', () => {
    const exposed = (village: Village) =>
      village.camps.flatMap((camp) => {
        const walk = reach(cellOf(camp), (cell) => buildingOn(village, cell)?.kind !== 'wall');
        return [hallOf(village), ...village.buildings.filter(isDefence)].filter((one) => walk[cellOf(one)] !== -1);
      });
    if (sort === 'open') expect(faultsIn(exposed)).not.toEqual([]);
    else expect(faultsIn(exposed)).toEqual([]);
  });

  test('has three camps apart, on free grass and out of range', () => {
    for (const { camps, ground, plots, fire } of villages) {
      const tiles = [...new Set(camps.map(cellOf))].map((cell) => [ground[cell], plots[cell], fire[cell]]);
      expect(tiles).toEqual(Array(3).fill([GROUND.grass, VACANT, 0]));
    }
  });

  test('has a dry way from each camp to every building', () => {
    const cutOff = (village: Village) =>
      village.camps.flatMap((camp) => {
        const walk = reach(cellOf(camp), (cell) => village.ground[cell] !== GROUND.water);
        return targetsOf(village).filter((building) => walk[cellOf(building)] === -1);
      });
    expect(faultsIn(cutOff)).toEqual([]);
  });

  test('starts the hero on open ground', () => {
    const openGround = ({ camps, ground }: Village) =>
      reach(cellOf(camps[0]!), (cell) => ground[cell] === GROUND.grass).filter((steps) => steps >= 0).length;
    expect(Math.min(...villages.map(openGround))).toBeGreaterThanOrEqual(70);
  });

  test('gives the Queen no safe tile outside the walls from which to hit a cannon or a tower', () => {
    const perches = ({ buildings, ground, fire }: Village) =>
      buildings
        .filter(threatensHero)
        .flatMap((one) => DIRECTIONS.flatMap((facing) => stancesFor(HEROES.queen.weapon, boxOf(one), facing)))
        .filter((cell) => ground[cell] === GROUND.grass && fire[cell] === 0)
        .map(pointOf);
    expect(faultsIn(perches)).toEqual([]);
  });
});
