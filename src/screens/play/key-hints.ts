import type { Action } from '../../engine/controls.ts';
import type { Game } from '../../engine/game.ts';
import type { Row } from '../../engine/scene.ts';
import { heading, label } from '../../engine/widgets.ts';
import type { Keymap } from '../../host/keymap.ts';
import { widthOf } from '../../strings/width.ts';
import { keyName, type KeyHint } from '../draw/chrome.ts';
import type { Buttons } from '../draw/rows.ts';
import { paragraphs } from '../popups/page.ts';

export function buttonsFor(keymap: Keymap, press: (action: string) => void): Buttons {
  const keyOf = (id: string): string | undefined => {
    const key = keymap.action(id)?.keys[0];
    return key && keyName(key);
  };
  return { keyOf, press };
}

/** The keys of a group, as short as they can be said: `wasd`, `1-3`, `Shift+arrows`. */
function groupKeys(members: readonly Action[]): string {
  const keys = members.flatMap((action) => action.keys[0] ?? []);
  if (keys.length === 4 && keys.every((key) => key.startsWith('shift+'))) return 'Shift+arrows';
  const counts = keys.length > 2 && keys.every((key, at) => Number(key) === Number(keys[0]) + at);
  if (counts) return `${keys[0]}-${keys.at(-1)}`;
  return keys.map(keyName).join(keys.every((key) => key.length === 1) ? '' : ' ');
}

function membersOf(keymap: Keymap, group: string): Action[] {
  return keymap.actions.filter((action) => action.group === group);
}

/** The entry in the line of keys for an action, or for `move`. */
export function hintFor(keymap: Keymap, id: string, press: (action: string) => void): KeyHint[] {
  if (id === 'move') return [[groupKeys(membersOf(keymap, id)) || 'arrows', 'move']];
  const action = keymap.action(id);
  if (!action?.keys[0]) return [];
  const keys = action.group ? groupKeys(membersOf(keymap, action.group)) : keyName(action.keys[0]);
  return [[keys, action.label, () => press(id)]];
}

/** The keys in force, then how to play. */
export function helpRows(game: Game, keymap: Keymap): Row[] {
  const table = keymap.actions.flatMap((action): [string, string][] => {
    const members = action.group ? membersOf(keymap, action.group) : [action];
    const keys = action.group ? groupKeys(members) : action.keys.map(keyName).join(' ');
    if (members[0] !== action) return [];
    return action.group === 'move' ? [[`arrows ${keys}`.trim(), 'Move']] : keys ? [[keys, action.help]] : [];
  });
  table.push(['Enter', 'Confirm, or list what you can do'], ['Esc', 'Cancel, or open the menu']);
  const width = Math.max(...table.map(([keys]) => widthOf(keys))) + 2;
  return [
    ...table.map(([keys, help]): Row => [label(keys.padEnd(width), 'accent', true), help]),
    [],
    heading('How to play'),
    ...paragraphs(game.about),
  ];
}
