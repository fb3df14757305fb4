import { cued } from '../../../engine/cues.ts';
import type { GardenEvent } from '../rules/events.ts';
import { isDark } from '../rules/queries/twists.ts';
import type { Lawn, View } from '../rules/view.ts';

export const soundsOf = cued<GardenEvent, View>([
  ['victory', ({ type }) => type === 'level-won'],
  ['death', ({ type }) => type === 'level-failed'],
  ['garden-mower', ({ type }) => type === 'mower-started'],
  ['garden-blast', ({ type }) => type === 'exploded'],
  ['garden-bell', ({ type }) => type === 'huge-wave-near' || type === 'weather'],
  ['garden-sneeze', ({ type }) => type === 'sneezed'],
  ['hurt', ({ type }) => type === 'eaten'],
  ['garden-gulp', ({ type }) => type === 'swallowed'],
  ['garden-plant', ({ type }) => type === 'planted'],
  ['step', ({ type }) => type === 'dug' || type === 'brought'],
  ['pickup', ({ type }) => type === 'collected'],
  ['bow', ({ type }) => type === 'leapt'],
  ['garden-groan', ({ type }) => type === 'enraged' || type === 'surfaced'],
  ['garden-fall', ({ type }) => type === 'killed'],
]);

export function ambientOf(lawn: Lawn): string[] {
  const { zombies, result } = lawn;
  if (result) return [];
  if (zombies.length === 0) return isDark(lawn) ? ['garden-cricket'] : [];
  return zombies.some(({ isEating }) => isEating) ? ['garden-munch'] : ['garden-groan'];
}
