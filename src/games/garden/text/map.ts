import { COLS } from '../content/lawn.ts';
import { PLANT_KINDS, type PlantKind } from '../content/plants.ts';
import { hasSunOn } from '../rules/queries/areas.ts';
import { obstacleAt, plantAt } from '../rules/queries/plants.ts';
import { fogLineOf, sightIn } from '../rules/queries/twists.ts';
import type { Lawn, View } from '../rules/view.ts';

const CELL_WIDTH = 6;
/** The street is drawn as one more column. */
const STREET_COL = COLS;

const OBSTACLE_MARKS = { water: '~~', stone: '##' };

const abbreviated = (kind: PlantKind): string => kind.slice(0, 2);

function groundMark(lawn: Lawn, row: number, col: number): string {
  const obstacle = obstacleAt(lawn, row, col);
  if (obstacle) return OBSTACLE_MARKS[obstacle.kind];
  if (col >= sightIn(lawn, row)) return '?';
  if (col === STREET_COL) return ':';
  const plant = plantAt(lawn, row, col);
  return plant ? abbreviated(plant.kind) : '.';
}

/** A zombie at the door is drawn in the first column. */
function zombieMark({ zombies }: Lawn, row: number, col: number): string {
  const here = zombies.filter((zombie) => zombie.row === row && Math.max(0, Math.floor(zombie.x)) === col);
  if (here.length === 0) return '';
  return here.length === 1 ? 'Z' : `${here.length}Z`;
}

function cellAt(lawn: Lawn, row: number, col: number): string {
  const sunMark = hasSunOn(lawn, { row, col }) ? '*' : '';
  return groundMark(lawn, row, col) + sunMark + zombieMark(lawn, row, col);
}

function mapLine(margin: string, cellIn: (col: number) => string): string {
  const cells = Array.from({ length: STREET_COL + 1 }, (_, col) => cellIn(col).padEnd(CELL_WIDTH));
  return (margin + cells.join('')).trimEnd();
}

export function map({ lawn }: View): string[] {
  const heads = mapLine('     ', (col) => (col === STREET_COL ? 'street' : `${col}`));
  const rows = lawn.mowers.map(({ state }, row) => {
    const mowerMark = state === 'ready' ? 'M' : ' ';
    return mapLine(`${row} ${mowerMark}| `, (col) => cellAt(lawn, row, col));
  });
  const kinds = PLANT_KINDS.filter((kind) => lawn.seeds.includes(kind) || lawn.plants.some((one) => one.kind === kind));
  const key = [
    'M mower, Z zombie, * sun',
    ...new Set(lawn.obstacles.map(({ kind }) => `${OBSTACLE_MARKS[kind]} ${kind}`)),
    ...(fogLineOf(lawn) ? ['? fog'] : []),
    ...kinds.map((kind) => `${abbreviated(kind)} ${kind}`),
  ];
  return [heads, ...rows, key.join(', ')];
}
