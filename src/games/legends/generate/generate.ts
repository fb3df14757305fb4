import { seedDice } from '../../../engine/dice.ts';
import { Fault } from '../../../engine/faults.ts';
import type { Start } from '../../../engine/game.ts';
import type { Catalogue } from '../content/data/catalogue.ts';
import type { State } from '../rules/state.ts';
import type { Options } from '../rules/view.ts';
import { makeLand } from './land.ts';
import { openingState } from './opening.ts';
import { makeParty } from './party.ts';

/**
 * The data has been checked already: by set-up, or by `saves.data` when it comes from a run file. The state shares it
 * with the run, and nothing may change it.
 */
function catalogueOf({ data }: Start<Options>): Catalogue {
  if (data === undefined) throw new Fault("The run's data is missing: it has no heroes, monsters or items.");
  return data as Catalogue;
}

export function generate(start: Start<Options>): State {
  const { seed, options } = start;
  const catalogue = catalogueOf(start);
  const party = makeParty(options.heroes, catalogue.heroes);
  const landDice = seedDice(seed, 'lands');
  const firstLand = makeLand(landDice, options.size, 0, catalogue);
  return openingState({ catalogue, party, ...firstLand, dice: seedDice(seed, 'legends'), landDice });
}
