import type { Advice } from '../../../engine/game.ts';
import { same } from '../../../engine/patch.ts';
import { DEFAULT_ARMY, NO_ARMY, type Army } from '../content/troops.ts';
import { VILLAGES, type VillageKind } from '../content/villages.ts';
import { armyCommand } from '../rules/commands.ts';
import type { View } from '../rules/view.ts';

/** For each try at a village. Combat has no chance in it, so the army that lost would only lose again. */
export const ARMIES: Readonly<Record<VillageKind, readonly Partial<Army>[]>> = {
  open: [{ barbarian: 18 }, DEFAULT_ARMY, DEFAULT_ARMY],
  walled: [{ balloon: 9 }, DEFAULT_ARMY, DEFAULT_ARMY],
  towered: [{ archer: 18 }, DEFAULT_ARMY, DEFAULT_ARMY],
  plain: [DEFAULT_ARMY, { archer: 12, balloon: 3 }, { archer: 6, balloon: 6 }],
};

export function muster({ isScouting, army, village, failures }: View): Advice | undefined {
  if (!isScouting) return undefined;
  const wanted = { ...NO_ARMY, ...ARMIES[village.kind][failures] };
  if (same(army, wanted)) return undefined;
  const why = failures > 0 ? 'The last army failed here, so try another.' : VILLAGES[village.kind].advice;
  return { command: armyCommand(wanted), why };
}
