import type { Action } from '../../../engine/controls.ts';
import { DIRECTIONS, type Direction } from '../../../grid/directions.ts';
import { CAMPS } from '../content/field.ts';
import { TROOP_KINDS, type TroopKind } from '../content/troops.ts';

const ARROWS: Readonly<Record<Direction, string>> = { north: 'up', east: 'right', south: 'down', west: 'left' };

/** One for each camp. */
const SEND_KEYS: Readonly<Record<TroopKind, string>> = {
  barbarian: '123',
  archer: '456',
  balloon: '789',
  guard: 'zxc',
  sapper: 'uio',
};

/** The id of an order is its command, with dashes for spaces. */
export const ACTIONS: Action[] = [
  { id: 'attack', keys: ['space'], label: 'attack', help: 'Strike where you face' },
  { id: 'special', keys: ['l'], label: 'special', help: 'Leviathan axe, or Eagle arrow' },
  { id: 'heal', keys: ['h'], label: 'heal', help: "Raise the army's health by half" },
  { id: 'rage', keys: ['r'], label: 'rage', help: 'Double damage and speed for a time' },
  { id: 'nuke', keys: ['n'], label: 'nuke', help: 'Destroy the town hall, once in a run' },
  { id: 'fast', keys: ['f'], label: 'fast', help: 'Run the clock four times as fast, or stop that' },
  { id: 'army', keys: ['e'], label: 'army', help: 'Change the army, before the first order' },
  { id: 'give-up', keys: ['g'], label: 'give up', help: 'End this try at the village (asks first)' },
  ...DIRECTIONS.map((direction) => ({
    id: `face-${direction}`,
    keys: [`shift+${ARROWS[direction]}`],
    label: 'turn',
    help: 'Turn without a step',
    group: 'face',
  })),
  ...TROOP_KINDS.flatMap((troop) =>
    CAMPS.map((camp) => ({
      id: `send-${troop}-${camp}`,
      keys: [SEND_KEYS[troop][camp - 1]!],
      label: troop,
      help: `Send one ${troop} from camp 1, 2 or 3`,
      group: troop,
    })),
  ),
];

export const commandOf = (action: string): string => (action === 'give-up' ? action : action.replaceAll('-', ' '));
