// What the player's relics and vows change, wherever that can be worked out from the view.
import { LAST_DEPTH, type WayDown } from '../../content/floors.ts';
import { KINDS, type Death, type KindId } from '../../content/kinds.ts';
import { BLEMISHED_DIVISOR, purseOn } from '../../content/pay.ts';
import { AMOUNTS, RELICS, type RelicId } from '../../content/relics.ts';
import { VOWS, type VowId } from '../../content/vows.ts';
import type { View } from '../view.ts';
import type { Senses } from './fields.ts';

export const holds = ({ relics }: View, relic: RelicId): boolean => relics.includes(relic);

export function usesLeft(view: View, relic: RelicId): number {
  if (!holds(view, relic)) return 0;
  const uses = RELICS[relic].use && holds(view, 'oil') ? 2 : 1;
  return uses - view.floor.used.filter((used) => used === relic).length;
}

export function sensesOf(view: View): Senses {
  return {
    isHushed: view.floor.vows.includes('hush'),
    isExact: holds(view, 'nose'),
    seesThroughSmoke: holds(view, 'mask'),
  };
}

/** What it takes this player to kill a kind with shots of some distance. Undefined for what cannot be killed. */
export function deathOf(view: View, kind: KindId, distance: number): Death | undefined {
  const { death } = KINDS[kind];
  const isHelpedBy = (relic: RelicId): boolean => holds(view, relic) && RELICS[relic].suits!.includes(kind);
  if (isHelpedBy('bodkin')) return { hits: 1 };
  return isHelpedBy('broadhead') && distance >= AMOUNTS.broadheadDistance ? { hits: 1 } : death;
}

export function priceOf(view: View, relic: RelicId): number {
  const percent = holds(view, 'scales') ? 100 - AMOUNTS.scalesPercent : 100;
  return Math.round((RELICS[relic].price * percent) / 100);
}

export function vowPay(view: View, depth: number, vow: VowId): number {
  return Math.round((purseOn(depth, 1) * VOWS[vow].pay) / 100) * (holds(view, 'beads') ? 2 : 1);
}

/** For clearing a floor. */
export function payOf(view: View, depth: number, way: WayDown, vows: readonly VowId[]): number {
  return vows.reduce((pay, vow) => pay + vowPay(view, depth, vow), purseOn(depth, way));
}

/** What this floor will pay when it is cleared, as things stand. */
export function payDue(view: View): number {
  const { depth, way, vows, mistakes } = view.floor;
  const pay = payOf(view, depth, way, vows);
  return mistakes > 0 ? Math.round(pay / BLEMISHED_DIVISOR) : pay;
}

export const isLastFloor = ({ options, floor }: View): boolean =>
  options.practice !== null || floor.depth === LAST_DEPTH;
