import { roll, seedDice } from '../../../src/engine/dice.ts';
import { same } from '../../../src/engine/patch.ts';
import type { Catalogue } from '../../../src/games/legends/content/data/catalogue.ts';
import { openingState } from '../../../src/games/legends/generate/opening.ts';
import { makeParty } from '../../../src/games/legends/generate/party.ts';
import { legends } from '../../../src/games/legends/index.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import { conformance } from '../../support/conformance.ts';
import type { Twin } from '../../support/secrecy.ts';

/**
 * The land in play lies open, so the secrets are the lands to come and the rolls to come. No party beats a champion in
 * so few steps, and the lands can always differ. The rolls can while none has been made.
 */
const twin: Twin<State> = ({ options, data }, states, dice) => {
  const [first, last] = [states[0]!, states.at(-1)!];
  const catalogue = data as Catalogue;
  const otherDice = () => seedDice(`${roll(dice)}`, 'twin');
  return openingState({
    catalogue,
    party: makeParty(options.heroes, catalogue.heroes),
    land: first.known.land,
    start: first.known.at,
    dice: same(first.dice, last.dice) ? otherDice() : first.dice,
    landDice: otherDice(),
  });
};

conformance(legends, { values: {}, steps: 120, twin });
