import { CELLS, GROUND, HEIGHT, WIDTH } from '../content/field.ts';
import { raidersOf } from '../rules/queries/army.ts';
import { cellOf, cellsIn } from '../rules/queries/field.ts';
import { areaOf } from '../rules/queries/village.ts';
import type { View } from '../rules/view.ts';
import { LETTERS } from './describe.ts';

export function map(view: View): string[] {
  const { ground, fire, camps, buildings } = view.village;
  const tiles = Array.from({ length: CELLS }, (_, cell): string =>
    ground[cell] === GROUND.water ? '~' : fire[cell] ? '.' : ' ',
  );
  const letter = (mark: string, health: number, max: number): string => (health * 2 > max ? mark : mark.toLowerCase());
  camps.forEach((camp, at) => (tiles[cellOf(camp)] = `${at + 1}`));
  for (const building of buildings.filter(({ health }) => health > 0)) {
    const { kind, health, max } = building;
    const mark = kind === 'wall' ? '#' : kind === 'hall' ? 'T' : LETTERS[kind];
    for (const cell of cellsIn(areaOf(building))) tiles[cell] = letter(mark, health, max);
  }
  for (const raider of raidersOf(view).toReversed())
    tiles[cellOf(raider)] = letter(LETTERS[raider.kind], raider.health, raider.max);
  const ruler = Array.from({ length: Math.ceil(WIDTH / 10) }, (_, at) => `${at * 10}`.padEnd(10)).join('');
  const row = (y: number): string => `${`${y}`.padStart(2)}|${tiles.slice(y * WIDTH, (y + 1) * WIDTH).join('')}|`;
  return [
    `   ${ruler}`.trimEnd(),
    ...Array.from({ length: HEIGHT }, (_, y) => row(y)),
    'K King, Q Queen, B barbarian, A archer, O balloon, 1 2 3 camps, ~ pond',
    'T town hall, H hut, C cannon, W wizard tower, # wall, . in range of a defence',
    'A small letter has half its health or less.',
  ];
}
