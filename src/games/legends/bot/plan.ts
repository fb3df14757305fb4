import type { Command } from '../rules/commands.ts';

/** A command, and the reason for it in words. */
export interface Plan {
  command: Command;
  why: string;
  /** The reason for the screen, which has named the choice already. */
  whyShown?: string;
}
