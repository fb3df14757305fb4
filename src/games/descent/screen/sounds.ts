import { cued } from '../../../engine/cues.ts';
import type { DescentEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';

export const soundsOf = cued<DescentEvent, View>([
  ['victory', ({ type }) => type === 'won'],
  ['death', ({ type }) => type === 'died'],
  ['hurt', ({ type }) => type === 'hurt' || type === 'strained'],
  ['descent-cleared', ({ type }) => type === 'cleared'],
  ['descent-stairs', ({ type }) => type === 'descended'],
  ['howl', (event) => event.type === 'shot' && event.result !== 'miss'],
  ['bow', (event) => event.type === 'shot' && event.result === 'miss'],
  ['descent-relic', ({ type }) => type === 'bought' || type === 'shown' || type === 'vowed'],
  ['pickup', ({ type }) => type === 'gems'],
  ['step', ({ type }) => type === 'moved'],
]);
