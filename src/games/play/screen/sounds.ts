import { cued } from '../../../engine/cues.ts';
import type { PlayEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';

export const soundsOf = cued<PlayEvent, View>([
  ['victory', ({ type }) => type === 'won'],
  ['death', ({ type }) => type === 'eaten'],
  ['hurt', ({ type }) => type === 'mauled'],
  ['howl', (event) => event.type === 'shot' && event.result !== 'miss'],
  ['bow', (event) => event.type === 'shot' && event.result === 'miss'],
  ['pickup', ({ type }) => type === 'took'],
  ['step', ({ type }) => type === 'moved'],
]);
