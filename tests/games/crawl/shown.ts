import { HERO } from '../../../src/games/crawl/content/hero.ts';
import { ITEMS, ITEM_IDS } from '../../../src/games/crawl/content/items.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import type { Known } from '../../../src/games/crawl/rules/view.ts';
import { playing, type Rigging } from '../../support/screen.ts';
import { Room, type Staging } from './room.ts';

export const FULL = ITEM_IDS.filter((id) => ITEMS[id].effects).slice(0, HERO.pack);

/** A room on the full screen. `known` is laid over what the player knows. */
export function shown(
  picture: string | string[],
  staging: Staging & { known?: Partial<Known> } = {},
  rigging: Rigging = {},
) {
  const room = new Room(picture, staging);
  Object.assign(room.view, staging.known);
  const screen = playing<State>(crawl, { ...rigging, stage: (state) => Object.assign(state, room.state) });
  return { screen, room, hero: room.hero, view: room.view };
}
