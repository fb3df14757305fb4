import { below } from '../../../src/engine/dice.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { conformance } from '../../support/conformance.ts';

conformance(dungeonMaster, {
  values: { rows: '9', cols: '9', wrapped: 'true', difficulty: '5', treasure: '40' },
  steps: 150,
  scramble({ dungeon, known }, dice) {
    dungeon.end = below(dice, dungeon.exits.length);
    dungeon.exits.forEach((_, cell) => {
      if (known.places[cell]) return;
      dungeon.exits[cell] = below(dice, 16);
      dungeon.arrows[cell] = below(dice, 4);
      dungeon.gems[cell] = below(dice, 4);
      dungeon.lairs[cell] = below(dice, 2);
    });
  },
});
