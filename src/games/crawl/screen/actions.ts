// The keys, and which of them are of use now.
import type { Action } from '../../../engine/controls.ts';
import { TOOL_IDS } from '../content/goods/tools.ts';
import { bowRefusal, isAtStall, readinessRefusal } from '../rules/commands.ts';
import type { View } from '../rules/view.ts';
import { throwablesOf } from './inventory.ts';

export const ACTIONS: Action[] = [
  { id: 'explore', keys: ['o'], label: 'explore', help: 'Walk and pick things up until there is danger' },
  { id: 'take', keys: ['g'], label: 'pick up', help: 'Pick up what lies here' },
  { id: 'inventory', keys: ['i'], label: 'pack', help: 'Use, equip or drop what you carry' },
  { id: 'fight', keys: ['k'], label: 'fight', help: 'Fight it out with a monster that is no danger' },
  { id: 'fire', keys: ['f'], label: 'fire', help: 'Shoot an arrow in a straight line' },
  { id: 'throw', keys: ['t'], label: 'throw', help: 'Throw something from the pack' },
  { id: 'shove', keys: ['v'], label: 'shove', help: 'Tool: throw a monster beside you back' },
  { id: 'blink', keys: ['z'], label: 'blink', help: 'Tool: jump along a line' },
  { id: 'swap', keys: ['c'], label: 'swap', help: 'Tool: trade places with a monster in line' },
  { id: 'hook', keys: ['h'], label: 'hook', help: 'Tool: drag a monster in line to your side' },
  { id: 'boon', keys: ['b'], label: 'boon', help: 'Choose the boon that you are owed' },
  { id: 'buy', keys: ['$'], label: 'buy', help: 'Walk to the stall and see its wares' },
  { id: 'look', keys: ['x'], label: 'look', help: 'What things do; again for the next' },
  { id: 'map', keys: ['m'], label: 'map', help: 'The whole level, as far as you know it' },
  { id: 'build', keys: ['@'], label: 'build', help: 'Your kit, boons, tools and gear' },
  { id: 'stairs', keys: ['>'], label: 'stairs', help: 'Choose a staircase, walk to it and go down' },
  { id: 'wait', keys: ['.', 'space'], label: 'wait', help: 'Let a turn pass' },
];

/** An action that is not here is always of use. */
const NEEDS: Readonly<Record<string, (view: View) => boolean>> = {
  take: ({ chart, hero }) => chart.items[hero.at] !== undefined,
  fight: ({ foes }) => foes.length > 0,
  fire: (view) => !bowRefusal(view),
  throw: (view) => throwablesOf(view).length > 0,
  boon: ({ offer }) => offer.length > 0,
  buy: ({ wares }) => wares.some(({ sold }) => !sold),
  ...Object.fromEntries(TOOL_IDS.map((tool) => [tool, (view: View) => !readinessRefusal(view, tool)])),
};

const ofUse = (view: View, ids: readonly string[]): string[] => ids.filter((id) => NEEDS[id]?.(view) ?? true);

export const usefulActions = (view: View): string[] =>
  ofUse(
    view,
    ACTIONS.map(({ id }) => id),
  );

/** The line of keys. Tools and an owed boon have buttons in the side panel, so they come late. */
export function keysFor(view: View): string[] {
  const here = ['take', ...(isAtStall(view) ? ['buy'] : [])];
  if (view.foes.length > 0)
    return ofUse(view, [...here, 'look', 'wait', 'fight', 'fire', 'throw', 'explore', 'move', ...TOOL_IDS]);
  const stairs = view.exits.length > 0 ? ['stairs'] : [];
  return ofUse(view, [...here, 'move', 'explore', ...stairs, 'map', 'look', 'boon', 'build']);
}
