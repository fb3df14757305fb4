import type { DefenceKind } from './buildings.ts';

export interface VillagePlan {
  /** As in "a walled village". */
  adjective: string;
  /** Which troops suit it and why, in one line of the log. */
  advice: string;
  /** How many of each defence, in each level. */
  defences: Record<DefenceKind, readonly number[]>;
  /** What the health of its walls is multiplied by. Without it there are none. */
  masonry?: number;
  /** A second wall round the town hall with two defences inside it, and walls between the wings and the main yard. */
  hasInnerWalls?: boolean;
}

/** A run meets each once, in an order that its seed draws. */
export const DRAWN_KINDS = ['open', 'walled', 'towered'] as const;
export const VILLAGE_KINDS = [...DRAWN_KINDS, 'plain'] as const;
export type VillageKind = (typeof VILLAGE_KINDS)[number];

export const VILLAGES: Readonly<Record<VillageKind, VillagePlan>> = {
  open: {
    adjective: 'open',
    advice: 'No walls, but cannons everywhere. Guards draw their fire off hero and archers.',
    defences: { cannon: [4, 7, 9], tower: [4, 3, 3], mortar: [2, 1, 1] },
  },
  walled: {
    adjective: 'walled',
    advice: 'Balloons fly over its thick walls and its mortars. Walkers will need sappers.',
    defences: { cannon: [2, 3, 4], tower: [3, 2, 1], mortar: [2, 4, 5] },
    masonry: 2,
    hasInnerWalls: true,
  },
  towered: {
    adjective: 'towered',
    advice: 'Its towers burn balloons and crowds. Archers outrange them, but not a mortar.',
    defences: { cannon: [0, 0, 1], tower: [6, 7, 9], mortar: [1, 1, 1] },
    masonry: 0.5,
  },
  /** Only a run from before there were kinds can stand before one. */
  plain: {
    adjective: 'plain',
    advice: 'It has as many cannons as towers, and a mixed army suits it.',
    defences: { cannon: [2, 3, 4], tower: [2, 3, 4], mortar: [0, 0, 0] },
    masonry: 1,
  },
};
