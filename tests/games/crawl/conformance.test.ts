import { below, pick } from '../../../src/engine/dice.ts';
import { ITEM_IDS } from '../../../src/games/crawl/content/items.ts';
import { TERRAIN_IDS } from '../../../src/games/crawl/content/terrain.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { conformance } from '../../support/conformance.ts';

conformance(crawl, {
  values: {},
  steps: 160,
  scramble(state, dice) {
    const { level, known } = state;
    state.seed = 'another';
    level.monsters = level.monsters.filter(({ at }) => known.chart.lit[at]);
    level.terrain.forEach((_, cell) => {
      if (known.chart.lit[cell]) return;
      level.terrain[cell] = below(dice, TERRAIN_IDS.length);
      level.items[cell] = pick(dice, ITEM_IDS);
    });
  },
});
