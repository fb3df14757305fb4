import { healthRole } from '../../../engine/widgets.ts';

/** A health gauge has a sprite for each of its steps but the last, since nothing unhurt shows one. */
export const GAUGE_STEPS = 5;

/** A plant's gauge is named `gauge`, and a zombie's `wound`. */
export function gaugeLayer(name: 'gauge' | 'wound', health: number, max: number): string | undefined {
  if (health >= max) return undefined;
  const steps = Math.min(GAUGE_STEPS - 1, Math.ceil((GAUGE_STEPS * health) / max));
  return `${name}-${steps}:${healthRole(health, max)}`;
}
