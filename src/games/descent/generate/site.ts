// A maze for a floor, with the caves that each of its hazards may be put in.
import { carve } from '../../../caves/carve.ts';
import { isTunnel, type Cell } from '../../../caves/maze.ts';
import { between, chance, shuffle, type Dice } from '../../../engine/dice.ts';
import { sumOf } from '../../../engine/numbers.ts';
import type { Depth } from '../content/floors.ts';
import { KINDS, isBeast, type KindId } from '../content/kinds.ts';
import { Chart } from '../rules/queries/chart.ts';
import { groundFor, type Field, type Ground } from '../rules/queries/fields.ts';
import { MOST_CAVES, sizeOf, type Caves } from '../rules/queries/masks.ts';
import { foilOf, woundOf, type Shot } from '../rules/queries/shots.ts';

/** What a floor is to hold. */
export interface Stock {
  kinds: KindId[];
  wantsLongShots: boolean;
}

/** One hazard, and where it may lie. */
export interface Berth {
  slot: number;
  caves: Caves;
}

export interface Site {
  ground: Ground;
  berths: Berth[];
  /** Tunnels, chosen before any hazard is placed, so that gems on the chart give nothing away. */
  gems: Cell[];
}

const GEM_HEAPS = 3;
const LONG_SHARE = 0.45;
/** Few mazes can hide a grabber from every straight shot, so now and then one that cannot is kept. */
const KEPT_UNBENT = 0.04;
/** With fewer caves to choose from than this, a hazard could be told from the chart alone. */
const LEAST_CHOICE = 3;
const SPARE_DEAD_ENDS = 3;
/** Fewer loops leave more dead ends. */
const LOOPS_SPARED = 3;
/** Some kinds knot sooner in a close mesh, and the climb finds out which. */
const MORE_LOOPS = 5;

/** The shots that could ever hurt a beast in a cave. */
export function killingShots(field: Field, cave: Cell): Shot[] {
  return field.shotsAt(cave).filter((shot) => !foilOf(field.kind.death!, shot, [], false));
}

export const needsLongShot = (shots: readonly Shot[]): boolean => shots.every(({ distance }) => distance > 1);
export const needsBentShot = (shots: readonly Shot[]): boolean => shots.every(({ isBent }) => isBent);

function lairsWhere(chart: Chart, field: Field, suits: (shots: Shot[]) => boolean): Caves {
  const { death } = field.kind;
  if (!death) return field.lairs;
  const canDieIn = (cave: Cell): boolean => {
    const shots = killingShots(field, cave);
    const wounds = new Set(shots.map((shot) => woundOf(death, shot)));
    return wounds.size >= (death.eachBy ? death.hits : 1) && suits(shots);
  };
  return chart.setOf(chart.cellsOf(field.lairs).filter(canDieIn));
}

/** Long and bent shots are had by keeping some beasts to the caves that need them, which is far quicker than climbing to them. */
function keepDistant({ chart, fields }: Ground, berths: Berth[], dice: Dice): boolean {
  const beasts = shuffle(
    dice,
    berths.filter(({ slot }) => fields[slot]!.kind.death),
  );
  const narrow = (suits: (shots: Shot[]) => boolean, wanted: number, least: number): number => {
    const suited = fields.map((field) => lairsWhere(chart, field, suits));
    const chosen = beasts.filter(({ slot, caves }) => sizeOf(caves & suited[slot]!) >= least).slice(0, wanted);
    for (const berth of chosen) berth.caves &= suited[berth.slot]!;
    return chosen.length;
  };
  const longShots = narrow(needsLongShot, Math.ceil(beasts.length * LONG_SHARE), LEAST_CHOICE);
  return longShots > 0 && (narrow(needsBentShot, 1, 1) > 0 || chance(dice, KEPT_UNBENT));
}

/** Undefined when the maze that was drawn does not suit. */
export function drawSite({ rows, cols, loops }: Depth, stock: Stock, dice: Dice): Site | undefined {
  const { kinds } = stock;
  const numbers = kinds.map((kind) => between(dice, ...KINDS[kind].numbers));
  const inDeadEnds = sumOf(kinds, (kind) => (KINDS[kind].onlyInDeadEnds ? numbers[kinds.indexOf(kind)]! : 0));
  const interconnectivity = inDeadEnds > 0 ? loops - LOOPS_SPARED : loops + between(dice, 0, MORE_LOOPS);
  const maze = carve({ rows, cols, wrapped: false, interconnectivity }, dice);
  const tunnels = maze.exits.flatMap((exits, cell) => (isTunnel(exits) ? [cell] : []));
  if (maze.exits.length - tunnels.length > MOST_CAVES) return undefined;
  const chart = Chart.of(maze);
  if (inDeadEnds > 0 && sizeOf(chart.deadEnds) < inDeadEnds + SPARE_DEAD_ENDS) return undefined;

  const ground = groundFor(chart, kinds);
  const berths = ground.fields.flatMap((field, slot) => {
    // Any cave will do for a beast that a shot from next door kills, which spares the first floor some work.
    const isPlain = !stock.wantsLongShots && field.id === 'monster';
    const caves = isPlain || !isBeast(field.id) ? field.lairs : lairsWhere(chart, field, () => true);
    return Array.from({ length: numbers[slot]! }, (): Berth => ({ slot, caves }));
  });
  if (berths.some(({ caves }) => sizeOf(caves) < LEAST_CHOICE)) return undefined;
  if (stock.wantsLongShots && !keepDistant(ground, berths, dice)) return undefined;
  return { ground, berths, gems: shuffle(dice, tunnels).slice(0, GEM_HEAPS) };
}
