import { between, pick, shuffle } from '../../../engine/dice.ts';
import { lowest } from '../../../engine/numbers.ts';
import { BUILDINGS, DEFENCE_KINDS, type BuildingKind } from '../content/buildings.ts';
import { HEIGHT, WIDTH } from '../content/field.ts';
import { pointOf, type Box } from '../rules/queries/field.ts';
import { hallOf, isDefence, squaredDistanceTo, squaredDistanceToNearest } from '../rules/queries/village.ts';
import { VACANT, type Building } from '../rules/view.ts';
import { build, type Draft } from './draft.ts';
import { digPonds } from './ponds.ts';

const KEEP_DEFENCES = ['cannon', 'tower'] as const;
/** A mortar stands this near the town hall, where the other defences cover it. */
const MORTAR_REACH = 6;
/** More would spread the defences too thin to cover each other. */
const SITES_TRIED = 4;
/** How many columns the town hall may lie to either side of the middle. */
const HALL_DRIFT = 2;

export function buildHall(draft: Draft): Building {
  const { dice } = draft;
  const { width, height } = BUILDINGS.hall;
  const x = (WIDTH - width) / 2 + between(dice, -HALL_DRIFT, HALL_DRIFT);
  // The field has two middle rows, and the hall is centred on either.
  const y = HEIGHT / 2 - between(dice, Math.floor(height / 2), Math.ceil(height / 2));
  return build(draft, 'hall', { x, y });
}

/** A defence on each side of the town hall. Their ponds may lie within the walls, so they hold out to the last. */
export function armKeep(draft: Draft, { left, top, right, bottom }: Box): void {
  const y = between(draft.dice, top, bottom);
  const posts = shuffle(draft.dice, [left - 1, right + 1]);
  KEEP_DEFENCES.forEach((kind, at) => build(draft, kind, { x: posts[at]!, y }));
  digPonds(draft, 'anywhere');
}

/**
 * Adds a building on a free tile that touches no other. Of a few such tiles it takes the furthest from its own sort,
 * since one tile picked at random would leave clumps, and the best of them all would make every village alike.
 */
function buildSomewhere(draft: Draft, kind: BuildingKind, land: number[]): void {
  const { dice, buildings, plots, isCrowded } = draft;
  const roomy = land.filter((cell) => !isCrowded[cell]);
  // A crowded yard lets a building lean on another.
  const choice = roomy.length > 0 ? roomy : land.filter((cell) => plots[cell] === VACANT);
  const fellows = buildings.filter(BUILDINGS[kind].gun ? isDefence : (other) => other.kind === kind);
  const sites = Array.from({ length: SITES_TRIED }, () => pointOf(pick(dice, choice)));
  const furthest = lowest(sites, (site) => -squaredDistanceToNearest(fellows, site))!;
  build(draft, kind, furthest);
}

/** Adds what the plan asks for in a level, beyond the defences that stand already. The choosiest go first. */
export function buildDefences(draft: Draft, level: number, land: number[]): void {
  const middle = land.filter((cell) => squaredDistanceTo(hallOf(draft), pointOf(cell)) <= MORTAR_REACH ** 2);
  for (const kind of DEFENCE_KINDS.toReversed()) {
    const built = draft.buildings.filter((building) => building.kind === kind).length;
    const sites = BUILDINGS[kind].gun!.blindWithin ? middle : land;
    for (let count = built; count < draft.plan.defences[kind][level - 1]!; count++) buildSomewhere(draft, kind, sites);
  }
}

export function buildHuts(draft: Draft, huts: number, land: number[]): void {
  for (let hut = 0; hut < huts; hut++) buildSomewhere(draft, 'hut', land);
}
