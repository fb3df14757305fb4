import { seedDice } from '../../../src/engine/dice.ts';
import { CELLS, GROUND, HEIGHT, WIDTH } from '../../../src/games/raid/content/field.ts';
import { HEROES } from '../../../src/games/raid/content/heroes.ts';
import { LEVELS } from '../../../src/games/raid/content/levels.ts';
import { makeVillage } from '../../../src/games/raid/generate/village.ts';
import { cellOf, cellsIn, stancesFor } from '../../../src/games/raid/rules/queries/field.ts';
import { boxOf, buildingOn, hallOf, isDefence, targetsOf } from '../../../src/games/raid/rules/queries/village.ts';
import type { Village } from '../../../src/games/raid/rules/view.ts';
import { DIRECTIONS } from '../../../src/grid/directions.ts';
import { distances, gridWays } from '../../../src/grid/search.ts';
import { FUZZ } from '../../support/monkey.ts';

const reach = (from: number, canEnter: (cell: number) => boolean) =>
  distances(CELLS, [from], gridWays(WIDTH, HEIGHT, canEnter));

describe.each(LEVELS.map((level, at) => [at + 1, level] as const))('every village of level %i', (number, level) => {
  const villages = Array.from({ length: 10 * FUZZ }, (_, seed) => makeVillage(seedDice(`${seed}`, 'test'), level));
  const failing = (holds: (village: Village) => boolean) => villages.flatMap((one, seed) => (holds(one) ? [] : seed));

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
    const isOnItsOwn = (village: Village) =>
      village.buildings.every((one) => cellsIn(boxOf(one)).every((cell) => buildingOn(village, cell) === one));
    expect(failing(isOnItsOwn)).toEqual([]);
  });

  test('has walls that shut the town hall and the defences off from every camp', () => {
    const isShut = (village: Village) =>
      village.camps.every((camp) => {
        const walk = reach(cellOf(camp), (cell) => buildingOn(village, cell)?.kind !== 'wall');
        return [hallOf(village), ...village.buildings.filter(isDefence)].every((one) => walk[cellOf(one)] === -1);
      });
    expect(failing(isShut)).toEqual([]);
  });

  test('has three camps apart, out of range, with a dry way to every building', () => {
    const isFair = (village: Village) =>
      new Set(village.camps.map(cellOf)).size === 3 &&
      village.camps.map(cellOf).every((camp) => {
        const walk = reach(camp, (cell) => village.ground[cell] !== GROUND.water);
        const isClear = !village.fire[camp] && !buildingOn(village, camp) && village.ground[camp] === GROUND.grass;
        return isClear && targetsOf(village).every((building) => walk[cellOf(building)]! > 0);
      });
    expect(failing(isFair)).toEqual([]);
  });

  test('starts the hero on open ground', () => {
    const isOpen = ({ camps, ground }: Village) =>
      reach(cellOf(camps[0]!), (cell) => ground[cell] === GROUND.grass).filter((steps) => steps >= 0).length >= 70;
    expect(failing(isOpen)).toEqual([]);
  });

  test('gives the Queen no safe tile outside the walls from which to hit a defence', () => {
    const drawsHerIn = ({ buildings, ground, fire }: Village) =>
      buildings
        .filter(isDefence)
        .flatMap((one) => DIRECTIONS.flatMap((facing) => stancesFor(HEROES.queen.weapon, boxOf(one), facing)))
        .every((cell) => ground[cell] !== GROUND.grass || fire[cell]! > 0);
    expect(failing(drawsHerIn)).toEqual([]);
  });
});
