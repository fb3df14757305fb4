import type { Advice } from '../../../engine/game.ts';
import { same } from '../../../engine/patch.ts';
import { DEFAULT_ARMY, NO_ARMY, type Army } from '../content/troops.ts';
import { VILLAGES, type VillageKind } from '../content/villages.ts';
import { armyCommand } from '../rules/commands.ts';
import type { View } from '../rules/view.ts';

const MIXED = { archer: 8, balloon: 1, guard: 1, sapper: 5 };
const SWARM = { barbarian: 20, archer: 8 };

/** For each try at a village. Combat has no chance in it, so the army that lost would only lose again. */
export const ARMIES: Readonly<Record<VillageKind, readonly Partial<Army>[]>> = {
  open: [{ barbarian: 8, archer: 10, guard: 2 }, DEFAULT_ARMY, SWARM],
  walled: [{ balloon: 6 }, MIXED, { archer: 14, guard: 2 }],
  towered: [{ archer: 18 }, MIXED, SWARM],
  plain: [DEFAULT_ARMY, MIXED, SWARM],
};

export function muster({ isScouting, army, village, failures }: View): Advice | undefined {
  if (!isScouting) return undefined;
  const wanted = { ...NO_ARMY, ...ARMIES[village.kind][failures] };
  if (same(army, wanted)) return undefined;
  const why = failures > 0 ? 'The last army failed here, so try another.' : VILLAGES[village.kind].advice;
  return { command: armyCommand(wanted), why };
}
