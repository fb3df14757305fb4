import { healthRole } from '../../../engine/widgets.ts';
import { CELLS, HEIGHT, WIDTH } from '../content/field.ts';
import { raidersOf } from '../rules/queries/army.ts';
import { cellOf, cellsIn } from '../rules/queries/field.ts';
import { boxOf, isPond } from '../rules/queries/village.ts';
import type { Building, Raider, View, Village } from '../rules/view.ts';
import { LETTERS } from './marks.ts';

/** Programs read this map, so its buildings keep their letters. */
const MARKS = { ...LETTERS, wall: '#', hall: 'T', hut: 'H', cannon: 'C', tower: 'W', mortar: 'M' };
const COLUMNS_A_LABEL = 10;

function markOf({ kind, health, max }: Building | Raider): string {
  return healthRole(health, max) === 'good' ? MARKS[kind] : MARKS[kind].toLowerCase();
}

function groundMark(village: Village, cell: number): string {
  if (isPond(village, cell)) return '~';
  return village.fire[cell] ? '.' : ' ';
}

/** Later marks cover earlier ones, so the hero comes last. */
function tilesOf(view: View): string[] {
  const { village } = view;
  const tiles = Array.from({ length: CELLS }, (_, cell) => groundMark(village, cell));
  for (const [at, camp] of village.camps.entries()) tiles[cellOf(camp)] = `${at + 1}`;
  for (const building of village.buildings.filter(({ health }) => health > 0)) {
    for (const cell of cellsIn(boxOf(building))) tiles[cell] = markOf(building);
  }
  for (const raider of raidersOf(view).toReversed()) tiles[cellOf(raider)] = markOf(raider);
  return tiles;
}

function ruler(): string {
  let labels = '';
  for (let column = 0; column < WIDTH; column += COLUMNS_A_LABEL) labels += `${column}`.padEnd(COLUMNS_A_LABEL);
  return labels.trimEnd();
}

export function map(view: View): string[] {
  const tiles = tilesOf(view);
  const rows = Array.from({ length: HEIGHT }, (_, y) => tiles.slice(y * WIDTH, (y + 1) * WIDTH).join(''));
  return [
    `   ${ruler()}`,
    ...rows.map((row, y) => `${String(y).padStart(2)}|${row}|`),
    'Yours: K King, Q Queen, B barbarian, A archer, O balloon, G guard, S sapper',
    'Theirs: T town hall, H hut, C cannon, W wizard tower, M mortar, # wall',
    '1 2 3 camps, ~ pond, . in range of a cannon or a tower',
    'A small letter has half its health or less.',
  ];
}
