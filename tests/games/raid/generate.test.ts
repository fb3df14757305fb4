import { seedDice } from '../../../src/engine/dice.ts';
import { CELLS, GROUND, HEIGHT, WIDTH } from '../../../src/games/raid/content/field.ts';
import { HEROES } from '../../../src/games/raid/content/heroes.ts';
import { LEVELS } from '../../../src/games/raid/content/levels.ts';
import { makeVillage } from '../../../src/games/raid/generate/village.ts';
import { survey } from '../../../src/games/raid/rules/plots.ts';
import { cellOf, cellsIn, pointOf, stancesFor } from '../../../src/games/raid/rules/queries/field.ts';
import { boxOf, buildingOn, hallOf, isDefence, targetsOf } from '../../../src/games/raid/rules/queries/village.ts';
import { VACANT, type Village } from '../../../src/games/raid/rules/view.ts';
import { DIRECTIONS } from '../../../src/grid/directions.ts';
import { distances, gridWays } from '../../../src/grid/search.ts';
import { FUZZ } from '../../support/monkey.ts';

const reach = (from: number, canEnter: (cell: number) => boolean) =>
  distances(CELLS, [from], gridWays(WIDTH, HEIGHT, canEnter));

describe.each(LEVELS.map((level, at) => [at + 1, level] as const))('every village of level %i', (number, level) => {
  const villages = Array.from({ length: 10 * FUZZ }, (_, seed) => makeVillage(seedDice(`${seed}`, 'test'), level));
  const faultsIn = (find: (village: Village) => object[]) =>
    villages.flatMap((village, seed) => find(village).map((fault) => ({ seed, ...fault })));

  test('has one town hall near the centre, at least five huts, and its number of each defence', () => {
    for (const village of villages) {
      const amount = (kind: string) => village.buildings.filter((building) => building.kind === kind).length;
      expect([amount('hall'), amount('cannon'), amount('tower')]).toEqual([1, number + 1, number + 1]);
      expect(amount('hut')).toBeGreaterThanOrEqual(5);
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

  test('has walls that shut the town hall and the defences off from every camp', () => {
    const exposed = (village: Village) =>
      village.camps.flatMap((camp) => {
        const walk = reach(cellOf(camp), (cell) => buildingOn(village, cell)?.kind !== 'wall');
        return [hallOf(village), ...village.buildings.filter(isDefence)].filter((one) => walk[cellOf(one)] !== -1);
      });
    expect(faultsIn(exposed)).toEqual([]);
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

  test('gives the Queen no safe tile outside the walls from which to hit a defence', () => {
    const perches = ({ buildings, ground, fire }: Village) =>
      buildings
        .filter(isDefence)
        .flatMap((one) => DIRECTIONS.flatMap((facing) => stancesFor(HEROES.queen.weapon, boxOf(one), facing)))
        .filter((cell) => ground[cell] === GROUND.grass && fire[cell] === 0)
        .map(pointOf);
    expect(faultsIn(perches)).toEqual([]);
  });
});
