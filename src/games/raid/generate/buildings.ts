import { between, pick, shuffle } from '../../../engine/dice.ts';
import { lowest } from '../../../engine/numbers.ts';
import { BUILDINGS, type BuildingKind } from '../content/buildings.ts';
import { HEIGHT, WIDTH } from '../content/field.ts';
import { pointOf, type Box } from '../rules/queries/field.ts';
import { isDefence, squaredDistanceToNearest } from '../rules/queries/village.ts';
import { VACANT, type Building } from '../rules/view.ts';
import { build, type Draft } from './draft.ts';
import { digPonds } from './ponds.ts';

const DEFENCES = ['cannon', 'tower'] as const;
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
export function postGuards(draft: Draft, { left, top, right, bottom }: Box): void {
  const y = between(draft.dice, top, bottom);
  const posts = shuffle(draft.dice, [left - 1, right + 1]);
  DEFENCES.forEach((kind, at) => build(draft, kind, { x: posts[at]!, y }));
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

export function buildDefences(draft: Draft, land: number[]): void {
  const { defences, hasKeep } = draft.level;
  const pairs = hasKeep ? defences - 1 : defences;
  for (let pair = 0; pair < pairs; pair++) for (const kind of DEFENCES) buildSomewhere(draft, kind, land);
}

export function buildHuts(draft: Draft, huts: number, land: number[]): void {
  for (let hut = 0; hut < huts; hut++) buildSomewhere(draft, 'hut', land);
}
