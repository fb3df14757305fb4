import { cued } from '../../../engine/cues.ts';
import type { GardenEvent } from '../rules/events.ts';
import type { Lawn, View } from '../rules/view.ts';

export const soundsOf = cued<GardenEvent, View>([
  ['victory', ({ type }) => type === 'level-won'],
  ['death', ({ type }) => type === 'level-failed'],
  ['garden-mower', ({ type }) => type === 'mower-started'],
  ['garden-blast', ({ type }) => type === 'exploded'],
  ['garden-bell', ({ type }) => type === 'huge-wave-near'],
  ['hurt', ({ type }) => type === 'eaten'],
  ['garden-gulp', ({ type }) => type === 'swallowed'],
  ['garden-plant', ({ type }) => type === 'planted'],
  ['step', ({ type }) => type === 'dug'],
  ['pickup', ({ type }) => type === 'collected'],
  ['bow', ({ type }) => type === 'leapt'],
  ['garden-groan', ({ type }) => type === 'enraged'],
  ['garden-fall', ({ type }) => type === 'killed'],
]);

export function ambientOf({ zombies, result }: Lawn): string[] {
  if (result || zombies.length === 0) return [];
  return zombies.some(({ isEating }) => isEating) ? ['garden-munch'] : ['garden-groan'];
}
