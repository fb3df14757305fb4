import type { Advice } from '../../../engine/game.ts';
import { ITEMS, type ItemId } from '../content/items.ts';
import { refusalOf, spell, type Command } from '../rules/commands.ts';
import { isPacked } from '../rules/queries/gear.ts';
import type { View } from '../rules/view.ts';

/** The advice, if the rules would take it. */
export function ifAllowed(view: View, command: Command, why: string): Advice | undefined {
  return refusalOf(view, command) ? undefined : { command: spell(command), why };
}

/** Tries the choices in order, and none after the first that gives advice. */
export function firstAdvice<T>(choices: readonly T[], tryOut: (choice: T) => Advice | undefined): Advice | undefined {
  for (const choice of choices) {
    const advice = tryOut(choice);
    if (advice) return advice;
  }
  return undefined;
}

/** The first of these items that is in the pack and can be used now. */
export function useFirstOf(view: View, items: readonly ItemId[], why: (name: string) => string): Advice | undefined {
  const packed = items.filter((item) => isPacked(view.hero, item));
  return firstAdvice(packed, (item) => ifAllowed(view, { verb: 'use', item }, why(ITEMS[item].name)));
}
