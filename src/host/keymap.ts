import type { Action } from '../engine/controls.ts';
import type { Game } from '../engine/game.ts';

export const LAYOUTS = ['standard', 'classic'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Keys by action: a shared action's id, or a game's as `play.fire`. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

const move = (id: string, key: string): Action => ({ id, keys: [key], label: id, help: `Go ${id}`, group: 'move' });

export const SHARED_ACTIONS: readonly Action[] = [
  move('north', 'w'),
  move('west', 'a'),
  move('south', 's'),
  move('east', 'd'),
  { id: 'hint', keys: ['tab'], label: 'hint', help: 'What to do next, and why (marks the run as helped)' },
  { id: 'help', keys: ['?'], label: 'help', help: 'These keys' },
  { id: 'quit', keys: ['q'], label: 'quit', help: 'Save and quit (asks first)' },
  { id: 'pause', keys: ['p'], label: 'pause', help: 'Stop and start the clock' },
];

/** These work whatever the settings say, so that no binding can lock a player out. */
const FIXED: Readonly<Record<string, string>> = {
  up: 'north',
  down: 'south',
  left: 'west',
  right: 'east',
  enter: 'confirm',
};
const KEYPAD: Readonly<Record<string, string>> = { 8: 'north', 2: 'south', 4: 'west', 6: 'east' };

const NAMED_KEYS = /^(space|tab|backspace|delete|insert|home|end|pageup|pagedown|shift\+(tab|up|down|left|right))$/;

export function isBindable(key: string): boolean {
  return NAMED_KEYS.test(key) || /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(key);
}

/** The keys in force for one game. */
export class Keymap {
  /** Each with the keys it has now, and the name that the settings file knows it by. */
  readonly actions: (Action & { setting: string })[];
  private readonly byKey = new Map<string, string>();

  constructor(game: Game | undefined, layout: Layout, bindings: Bindings) {
    const own = game?.controls.actions ?? [];
    const isClassic = layout === 'classic' && own.some((action) => action.classic);
    const shared = SHARED_ACTIONS.filter(({ id }) => id !== 'pause' || game?.realTime).map((action) => ({
      ...action,
      setting: action.id,
      keys: isClassic && action.group === 'move' ? [] : action.keys,
    }));
    const games = own.map((action) => ({
      ...action,
      setting: `${game!.id}.${action.id}`,
      keys: (isClassic && action.classic) || action.keys,
    }));
    const all = [...shared.slice(0, 4), ...games, ...shared.slice(4)];
    const chosen = new Set(all.flatMap(({ setting }) => bindings[setting] ?? []));
    // A key that the player chose is taken from whichever action had it by default.
    this.actions = all.map((action) => ({
      ...action,
      keys: [...(bindings[action.setting] ?? action.keys.filter((key) => !chosen.has(key)))],
    }));
    for (const { id, keys } of this.actions) for (const key of keys) this.byKey.set(key, id);
    const usesDigits = [...this.byKey.keys()].some((key) => /^\d$/.test(key));
    for (const [key, id] of Object.entries({ ...(usesDigits ? {} : KEYPAD), ...FIXED })) this.byKey.set(key, id);
  }

  actionOf(key: string): string | undefined {
    return this.byKey.get(key);
  }

  action(id: string): Action | undefined {
    return this.actions.find((action) => action.id === id);
  }

  /** Pairs of actions that were given the same key. */
  collisions(): [key: string, first: string, second: string][] {
    return this.actions.flatMap((first, at) =>
      this.actions.slice(at + 1).flatMap((second) => {
        const key = first.keys.find((one) => second.keys.includes(one));
        return key === undefined ? [] : [[key, first.setting, second.setting] as [string, string, string]];
      }),
    );
  }
}
