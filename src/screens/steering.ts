import type { Bindings } from '../host/keymap.ts';
import type { Key } from '../terminal/input.ts';
import { latinFor } from './alphabets.ts';
import { sideways, travel } from './draw/list.ts';
import type { Screen } from './screen.ts';

const ARROWS = [
  { action: 'north', arrow: 'up', meaning: travel },
  { action: 'south', arrow: 'down', meaning: travel },
  { action: 'west', arrow: 'left', meaning: sideways },
  { action: 'east', arrow: 'right', meaning: sideways },
];

/** The arrow that a key stands for on a screen, because the player chose it to move by. It then is no shortcut there. */
export function arrowFor(name: string, bindings: Bindings, steering: Screen['steering'] = 'both'): string | undefined {
  const ways = ARROWS.slice(0, { none: 0, rows: 2, both: 4 }[steering]);
  const way = ways.find(({ action }) => bindings[action]?.includes(name));
  // The usual keys already move lists, and there they give way to a shortcut.
  return way && way.meaning(name) !== way.meaning(way.arrow) ? way.arrow : undefined;
}

/** True of a letter that no action has as its key: none has by default, and the player has bound none to it. */
export function isForeign({ name }: Key, bindings: Bindings): boolean {
  return name > '\x7f' && !Object.values(bindings).some((keys) => keys.includes(name));
}

/** A key under the name that a screen knows it by. What it types stays the same. */
export function renamed(key: Key, bindings: Bindings, steering: Screen['steering']): Key {
  const name = (isForeign(key, bindings) && latinFor(key.text ?? key.name)) || key.name;
  return { ...key, name: arrowFor(name, bindings, steering) ?? name };
}
