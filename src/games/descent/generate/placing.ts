import type { Cell } from '../../../caves/maze.ts';
import { below, pick, type Dice } from '../../../engine/dice.ts';
import { eachOf, unionOf, type Caves } from '../rules/queries/masks.ts';
import type { Layout } from './hunt.ts';
import type { Site } from './site.ts';

/** A start, and a cave for each of a site's berths. */
export interface Placing {
  start: Cell;
  caves: Caves[];
}

export function layoutOf({ ground, berths }: Site, { start, caves }: Placing): Layout {
  const lairs = ground.fields.map(() => 0);
  berths.forEach(({ slot }, at) => (lairs[slot]! |= caves[at]!));
  return { start, lairs };
}

/** Gives each empty berth a cave that is free, does not threaten the start, and keeps a pair apart. False if one has none. */
function fill({ ground, berths }: Site, { start, caves }: Placing, dice: Dice): boolean {
  const { chart, fields } = ground;
  return berths.every((berth, at) => {
    if (caves[at] !== 0) return true;
    const { kind, threats } = fields[berth.slot]!;
    let free = berth.caves & ~unionOf(caves) & ~threats[start]!;
    const partner = kind.apart && caves.find((cave, other) => cave !== 0 && berths[other]!.slot === berth.slot);
    if (partner) free &= chart.rings[chart.cellOf(partner)]![kind.apart!]!;
    if (free !== 0) caves[at] = pick(dice, eachOf(free));
    return free !== 0;
  });
}

function drawStart({ ground, gems }: Site, dice: Dice): Cell {
  return pick(
    dice,
    ground.chart.places.filter((cell) => !gems.includes(cell)),
  );
}

export function drawPlacing(site: Site, dice: Dice): Placing | undefined {
  const placing = { start: drawStart(site, dice), caves: site.berths.map(() => 0) };
  return fill(site, placing, dice) ? placing : undefined;
}

/** The same but for one hazard, or for the start and whatever would threaten it there. */
export function nudged(site: Site, placing: Placing, dice: Dice): Placing | undefined {
  const { berths, ground } = site;
  const moved = below(dice, berths.length + 1);
  const start = moved === berths.length ? drawStart(site, dice) : placing.start;
  const stays = (cave: Caves, at: number): boolean =>
    at !== moved && (ground.fields[berths[at]!.slot]!.threats[start]! & cave) === 0;
  const next = { start, caves: placing.caves.map((cave, at) => (stays(cave, at) ? cave : 0)) };
  return fill(site, next, dice) ? next : undefined;
}
