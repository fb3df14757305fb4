import { refusalOf, type Command } from '../rules/commands.ts';
import type { View } from '../rules/view.ts';

/** Advice that is still a value, so that it can be tried out before it is given. */
export interface Plan {
  command: Command;
  why: string;
}

/** The plan, if the rules would take it. */
export function ifAllowed(view: View, command: Command, why: string): Plan | undefined {
  return refusalOf(view, command) ? undefined : { command, why };
}

/** Tries the choices in order, and none after the first that gives a plan. */
export function firstPlan<T>(choices: readonly T[], tryOut: (choice: T) => Plan | undefined): Plan | undefined {
  for (const choice of choices) {
    const plan = tryOut(choice);
    if (plan) return plan;
  }
  return undefined;
}
