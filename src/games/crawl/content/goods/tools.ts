import type { Item } from './item.ts';

/** A tool takes no room. It is aimed along a line, and is ready again after so much charge: 1 for each blow or arrow. */
export interface Tool extends Item {
  range: number;
  charge: number;
}

// prettier-ignore
export const TOOLS = {
  shove: { name: 'shove gauntlet', kind: 'tool', odds: 1, range: 1, charge: 6,
    about: 'Throws a monster beside you 3 squares. If it hits something it is slammed for 4, and reels for 3 turns.' },
  blink: { name: 'blink stone', kind: 'tool', odds: 1, range: 4, charge: 6,
    about: 'Takes you up to 4 squares in a line, over monsters and traps and out of any hold.' },
  swap: { name: 'swap mirror', kind: 'tool', odds: 1, range: 6, charge: 6,
    about: 'Trades places with a monster in line. It reels, and takes any big attack that was meant for you.' },
  hook: { name: 'hook chain', kind: 'tool', odds: 1, range: 6, charge: 5,
    about: 'Drags a monster in line to your side, through whatever lies between, and it reels.' },
} satisfies Record<string, Tool>;

export type ToolId = keyof typeof TOOLS;
export const TOOL_IDS = Object.keys(TOOLS) as ToolId[];

export const SHOVE = { squares: 3, slam: 4 } as const;
