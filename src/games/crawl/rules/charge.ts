// Tools are charged by fighting, never by waiting.
import { TOOLS } from '../content/goods/tools.ts';
import { toolsOf } from './queries/gear.ts';
import type { Turn } from './turn.ts';

/** Charge that a curse takes from each tool. */
const JAM = 3;

export function rechargeTools(turn: Turn, charge: number): void {
  const { tools } = turn.hero;
  for (const tool of toolsOf(turn.hero)) {
    if (tools[tool] === 0) continue;
    tools[tool] = Math.max(0, tools[tool]! - charge);
    if (tools[tool] === 0) turn.tell({ type: 'recharged', tool });
  }
}

export function jamTools(turn: Turn): void {
  const { tools } = turn.hero;
  const owned = toolsOf(turn.hero);
  for (const tool of owned) tools[tool] = Math.min(TOOLS[tool].charge, tools[tool]! + JAM);
  if (owned.length > 0) turn.tell({ type: 'jammed' });
}
