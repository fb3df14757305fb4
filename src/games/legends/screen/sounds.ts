import { cued } from '../../../engine/cues.ts';
import type { LegendsEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';

export const soundsOf = cued<LegendsEvent, View>([
  ['victory', ({ type }) => type === 'won' || type === 'freed'],
  ['death', ({ type }) => type === 'lost'],
  ['legends-level', ({ type }) => type === 'levelled'],
  ['legends-coins', ({ type }) => type === 'victory' || type === 'bought' || type === 'sold'],
  ['legends-relic', ({ type }) => type === 'chose' || type === 'encountered'],
  ['legends-horn', ({ type }) => type === 'battle'],
  ['legends-spell', ({ type }) => type === 'cast'],
  ['legends-blow', (event) => event.type === 'performed' || (event.type === 'attacked' && event.damage > 0)],
  ['hurt', (event) => event.type === 'menaced' && event.blows.some(({ damage }) => damage > 0)],
  ['pickup', ({ type }) => type === 'drank' || type === 'equipped' || type === 'gave' || type === 'decided'],
  ['step', ({ type }) => type === 'moved' || type === 'fled'],
]);
