import type { Action } from '../../../engine/controls.ts';
import { PAN_ACTIONS } from './panning.ts';

export const ACTIONS: Action[] = [
  { id: 'fire', keys: ['f'], label: 'fire', help: 'Shoot: a direction, then a distance' },
  { id: 'take-all', keys: ['g'], label: 'take all', help: 'Take everything here' },
  { id: 'pick', keys: ['p'], label: 'pick one', help: 'Take one gem or arrow' },
  { id: 'explore', keys: ['o'], label: 'explore', help: 'Walk and loot what a glance shows to be safe' },
  { id: 'look', keys: ['x'], label: 'look', help: 'Point at a smell, to light where it could come from' },
  { id: 'mark-monster', keys: ['m'], label: 'monster', help: 'Mark a place as a monster; so does a right click' },
  { id: 'mark-safe', keys: ['c'], label: 'safe', help: 'Mark a place as safe' },
  { id: 'next-way', keys: ['n'], label: 'next way', help: 'Point at each unexplored exit in turn' },
  { id: 'overview', keys: ['z'], label: 'zoom out', help: 'An overview of the whole map' },
  ...PAN_ACTIONS,
  {
    id: 'overlay',
    keys: ['v'],
    label: 'overlay',
    help: 'Show all that is proven (marks the run as helped)',
    helps: true,
  },
  ...(['diamond', 'sapphire', 'ruby', 'emerald', 'arrow'] as const).map((item) => ({
    id: `take-${item}`,
    keys: [],
    classic: [item[0]!],
    label: 'pick up',
    help: 'Take a diamond, sapphire, ruby, emerald or arrow',
    group: 'take-one',
  })),
];
