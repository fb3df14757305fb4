// The dullest ways to play that might win: one layout, whatever the twist and whoever comes.
import type { Bot } from '../../../src/engine/game.ts';
import { lowest } from '../../../src/engine/numbers.ts';
import { FAR_EDGE } from '../../../src/games/garden/content/lawn.ts';
import { ownedAt } from '../../../src/games/garden/content/levels.ts';
import { PLANTS, type PlantKind } from '../../../src/games/garden/content/plants.ts';
import { spell } from '../../../src/games/garden/rules/commands.ts';
import { canBuy, isInStock, obstacleAt, plantAt } from '../../../src/games/garden/rules/queries/plants.ts';
import { dryRows } from '../../../src/games/garden/rules/queries/twists.ts';
import { foremostZombie } from '../../../src/games/garden/rules/queries/zombies.ts';
import type { Lawn, View } from '../../../src/games/garden/rules/view.ts';

/** Columns to fill, in this order. A kind that is not unlocked yet is a shooter. */
type Layout = [kind: PlantKind, col: number][];

const SUN: Layout = [
  ['sun-maker', 0],
  ['sun-maker', 1],
];
const columns = (kind: PlantKind, ...cols: number[]): Layout => cols.map((col) => [kind, col]);

export const LAYOUTS: Readonly<Record<string, Layout>> = {
  'Only Pippers': [...SUN, ...columns('shooter', 2, 3, 4, 5, 6, 7)],
  'Pippers behind Stumps': [...SUN, ['shooter', 2], ['wall', 7], ...columns('shooter', 3, 4, 5, 6)],
  'Slingpods behind Stumps and Briars': [
    ...SUN,
    ['lobber', 2],
    ['wall', 6],
    ['thorns', 7],
    ...columns('lobber', 3, 4, 5),
  ],
  'Briars everywhere': [...SUN, ...columns('thorns', 5, 6, 4, 7, 3, 8, 2)],
  'Trefoils and Wickbuds': [
    ...SUN,
    ['fan-shooter', 2],
    ['wall', 7],
    ['fan-shooter', 4],
    ['lamp', 3],
    ['fan-shooter', 5],
  ],
  'Gulpworts and Bangroots': [...SUN, ['mine', 5], ['devourer', 3], ['wall', 4], ['devourer', 2]],
  'Moonworts and Sneezers': [
    ['sun-maker', 0],
    ['moon-maker', 1],
    ['shooter', 2],
    ['pusher', 8],
    ...columns('shooter', 3, 4, 5),
  ],
};

function nextCommand(lawn: Lawn, layout: Layout): string {
  if (lawn.result) return 'tick';
  if (lawn.tokens.length > 0) return 'collect';
  const owned = layout.map(([kind, col]) => ({ kind: ownedAt(lawn.level).includes(kind) ? kind : 'shooter', col }));
  const kinds = [...new Set(owned.map(({ kind }) => kind))].slice(0, lawn.seeds.length);
  if (lawn.mayBring && kinds.some((kind) => !lawn.seeds.includes(kind))) return spell({ verb: 'bring', kinds });

  const gaps = owned
    .flatMap((bed) => dryRows(lawn).map((row) => ({ ...bed, row })))
    .filter(({ kind, row, col }) => isInStock(lawn, kind) && !plantAt(lawn, row, col) && !obstacleAt(lawn, row, col));
  // Its one thought is to arm first a row that is under attack and has nothing but sun-makers.
  const isArmed = ({ kind }: { kind: PlantKind }): boolean => PLANTS[kind].behaviour.type !== 'make-sun';
  const frontIn = (row: number): number => foremostZombie(lawn, row, 0, FAR_EDGE)?.x ?? Infinity;
  const isBare = (row: number): boolean => !lawn.plants.some((plant) => plant.row === row && isArmed(plant));
  const urgent = gaps.filter((gap) => isArmed(gap) && isBare(gap.row) && frontIn(gap.row) < Infinity);
  const next =
    urgent[0] ??
    lowest(
      gaps.filter(({ col }) => col === gaps[0]!.col),
      ({ row }) => (isArmed(gaps[0]!) ? frontIn(row) : 0),
    );
  return next && canBuy(lawn, next.kind) ? spell({ verb: 'plant', ...next }) : 'tick';
}

export function byRote(layout: Layout): Bot<View> {
  return { advise: ({ lawn }) => ({ command: nextCommand(lawn, layout), why: 'By rote.' }) };
}
