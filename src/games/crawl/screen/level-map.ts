// All that is known of the level at once, as large as the window allows.
import type { Mode, Sheet, Ui } from '../../../engine/controls.ts';
import type { Label, Role, Row } from '../../../engine/scene.ts';
import { label } from '../../../engine/widgets.ts';
import { bearingOf, columnOf, rowOf } from '../../../grid/area.ts';
import { BREEDS } from '../content/breeds.ts';
import { ITEMS, KINDS } from '../content/items.ts';
import { CODE, PLAIN_GROUND, TERRAINS, TERRAIN_BY_CODE, terrainIdAt, type TerrainId } from '../content/terrain.ts';
import { THEMES } from '../content/themes.ts';
import type { View } from '../rules/view.ts';
import { stoneOf } from './walls.ts';

/** Of the things that share a character, the highest is shown. Blocks hide only the lowest. */
const RANK = { ground: 0, item: 1, landmark: 2, foe: 3, stairs: 4, hero: 5 } as const;
const LANDMARKS: readonly TerrainId[] = ['door', 'fountain', 'stall', 'altar'];

interface Spot {
  cell: number;
  mark: Label;
  rank: number;
}

/** The squares that one character stands for. At half a square across, tiles are square. */
type Scale = readonly [across: number, down: number];
// prettier-ignore
const SCALES: readonly Scale[] = [[0.5, 1], [1, 2], [2, 4], [2, 6], [4, 8]];

/** By the quarters that are filled, a bit for each in reading order. */
const BLOCKS = { unicode: ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█', ascii: ` ''".:/#.\\:#_###` } as const;

function spotsOf(view: View): Spot[] {
  const { chart, hero } = view;
  const spots: Spot[] = [];
  const add = (cell: number, text: string, role: Role, rank: number): void =>
    void spots.push({ cell, mark: label(text, role, rank > RANK.ground), rank });
  chart.terrain.forEach((_, cell) => {
    const id = terrainIdAt(chart, cell);
    if (id === 'unknown' || id === 'doorway' || PLAIN_GROUND.includes(id)) return;
    const rank = id === 'stairs' ? RANK.stairs : LANDMARKS.includes(id) ? RANK.landmark : RANK.ground;
    add(cell, TERRAINS[id].tile[0]!, TERRAINS[id].role, rank);
  });
  for (const [cell, item] of Object.entries(chart.items)) {
    const { mark, role } = KINDS[ITEMS[item].kind];
    add(Number(cell), mark, role, item === 'crown' ? RANK.stairs : item === 'key' ? RANK.landmark : RANK.item);
  }
  for (const { at, breed } of [...view.recalled, ...view.foes])
    add(at, BREEDS[breed].letter, BREEDS[breed].role, RANK.foe);
  add(hero.at, '@', 'hero', RANK.hero);
  return spots.sort((a, b) => a.rank - b.rank);
}

function knownBounds({ chart }: View): { left: number; top: number; columns: number; rows: number } {
  const known = [...chart.terrain.keys()].filter((cell) => chart.terrain[cell] !== CODE.unknown);
  const [xs, ys] = [known.map((cell) => columnOf(chart, cell)), known.map((cell) => rowOf(chart, cell))];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, columns: Math.max(...xs) - left + 1, rows: Math.max(...ys) - top + 1 };
}

/** Walls are too thin to draw below this scale, so there it is the open ground that is filled in. */
const isCoarse = ([across]: Scale): boolean => across > 1;

/** A bit for each quarter of a character that has a square to fill in. */
function quartersOf(isFilled: (right: number, below: number) => boolean, [across, down]: Scale): number {
  let quarters = 0;
  const [columns, rows] = [Math.max(2, across), Math.max(2, down)];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const quarter = (2 * x >= columns ? 1 : 0) + (2 * y >= rows ? 2 : 0);
      if (isFilled(across > 1 ? x : 0, down > 1 ? y : 0)) quarters |= 1 << quarter;
    }
  }
  return quarters;
}

function drawn(view: View, width: number, height: number, unicode: boolean): ReturnType<Sheet> {
  const { chart } = view;
  const { left, top, columns, rows } = knownBounds(view);
  const scale = SCALES.find(([across, down]) => columns / across <= width && rows / down <= height) ?? SCALES.at(-1)!;
  const [across, down] = scale;
  const [wide, tall] = [Math.ceil(columns / across), Math.ceil(rows / down)];
  const [indent, drop] = [Math.max(0, (width - wide) >> 1), Math.max(0, (height - tall) >> 1)];
  const codeAt = (x: number, y: number): number =>
    (x < chart.width && chart.terrain[y * chart.width + x]) || CODE.unknown;
  const cornerOf = (x: number, y: number): [number, number] => [left + Math.floor(x * across), top + y * down];

  const spots = new Map<number, Spot>();
  for (const spot of spotsOf(view)) {
    const x = Math.floor((columnOf(chart, spot.cell) - left) / across);
    spots.set(Math.floor((rowOf(chart, spot.cell) - top) / down) * wide + x, spot);
  }
  const isFilled = (code: number): boolean => (isCoarse(scale) ? !TERRAIN_BY_CODE[code]!.solid : code === CODE.wall);
  const characterAt = (x: number, y: number): Label => {
    const spot = spots.get(y * wide + x);
    const [column, row] = cornerOf(x, y);
    const quarters = quartersOf((right, below) => isFilled(codeAt(column + right, row + below)), scale);
    if (spot && (spot.rank > RANK.ground || quarters === 0)) return spot.mark;
    if (quarters > 0)
      return label(BLOCKS[unicode ? 'unicode' : 'ascii'][quarters]!, isCoarse(scale) ? 'faint' : stoneOf(view.theme));
    if (isCoarse(scale)) return label(' ');
    const isSpeck = codeAt(column, row) !== CODE.unknown && (across >= 1 || x % 2 === 0);
    return label(isSpeck ? '·' : ' ', 'faint');
  };
  const lines = Array.from({ length: tall }, (_, y): Row => [
    ' '.repeat(indent),
    ...Array.from({ length: wide }, (_, x) => characterAt(x, y)),
  ]);

  const tileAt = (atX: number, atY: number): [number, number] | undefined => {
    const [x, y] = [atX - indent, atY - drop];
    if (x < 0 || y < 0 || x >= wide || y >= tall) return undefined;
    const spot = spots.get(y * wide + x);
    if (spot) return [columnOf(chart, spot.cell), rowOf(chart, spot.cell)];
    // Of the squares under one character, a click means one that can be walked to.
    const [column, row] = cornerOf(x, y);
    const open = [...Array(down).keys()].find((below) => !TERRAIN_BY_CODE[codeAt(column, row + below)]!.solid);
    return open === undefined ? undefined : [column, row + open];
  };
  return { rows: [...Array<Row>(drop).fill([]), ...lines], tileAt };
}

const LEGEND: Row = [
  ...[label('@', 'hero', true), label(' you  ', 'dim')],
  ...(['stairs', 'door', 'stall', 'fountain'] as const).flatMap((id) => {
    const { tile, role } = TERRAINS[id];
    return [label(tile[0]!, role, true), label(` ${id}  `, 'dim')];
  }),
];

function exitRows({ chart, hero, exits }: View): Row[] {
  return exits.map(({ at, theme }) => [
    label('> ', 'accent', true),
    label(THEMES[theme].name, stoneOf(theme)),
    label(`, ${bearingOf(chart, hero.at, at)}`, 'dim'),
  ]);
}

/** A click walks there. */
export function levelMap(ui: Ui<View>, travel: (cell: number) => void): Mode {
  const view = ui.view();
  const sheet: Sheet = ({ width, height, unicode = true }) => drawn(view, width, height, unicode);
  const overlay = { sheet, prompt: [LEGEND, ...exitRows(view)] };
  return {
    press({ action }) {
      if (action === 'map' || action === 'confirm') ui.leave();
    },
    click(x, y) {
      ui.leave();
      const cell = y * view.chart.width + x;
      if (cell !== view.hero.at) travel(cell);
    },
    overlay: () => overlay,
    keys: () => [
      ['Click', 'walk there'],
      ['Enter', 'close'],
    ],
  };
}
