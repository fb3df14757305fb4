import { pick, seedDice, type Dice } from '../../../src/engine/dice.ts';
import { eachOf, unionOf } from '../../../src/games/descent/rules/queries/masks.ts';
import { groundOf, visitedOf } from '../../../src/games/descent/rules/queries/places.ts';
import { landingOf } from '../../../src/games/descent/rules/queries/shots.ts';
import type { State } from '../../../src/games/descent/rules/state.ts';
import { laidOut } from './floors.ts';

/** The first floor with one hazard moved to a cave that no clue, hurt, arrow or relic has told apart from its own. */
export function movedHazard(all: State[], dice: Dice): State | undefined {
  const { seed, known, secrets } = all[0]!;
  const { maze, kinds, at, vows, depth, heaps } = known.floor;
  const floors = all.map((state) => state.known.floor).filter((floor) => floor.depth === depth);
  const { chart, fields } = groundOf(known.floor);
  const last = floors.at(-1)!;
  const landings = floors.flatMap(({ lastShot }) => (lastShot && landingOf(maze, lastShot, lastShot.turn)?.cave) ?? []);
  const touched = unionOf([...last.seen, ...last.ruledOut, ...last.slain, chart.setOf(landings)]);
  const moves = fields.flatMap(({ kind, lairs, heard, doubled, threats }, slot) => {
    const signOf = (cave: number) =>
      visitedOf(last)
        .map((place) => {
          const sign = [heard, doubled, threats].map((sets) => (sets[place]! & cave) !== 0);
          return [sign, sign[0] && kind.sense.tellsSteps && chart.stepsBetween(place, chart.cellOf(cave))];
        })
        .join();
    const free = eachOf(lairs & ~touched & ~unionOf(secrets.living));
    return eachOf(kind.apart ? 0 : secrets.living[slot]! & ~touched).flatMap((from) =>
      free
        .filter((to) => signOf(to) === signOf(from))
        .map((to) => secrets.living.with(slot, secrets.living[slot]! ^ from ^ to)),
    );
  });
  if (moves.length === 0) return undefined;
  return laidOut(maze, kinds, at, pick(dice, moves), { seed, depth, vows, relics: known.relics }, heaps);
}

/** Once a floor is all known, nothing is left to differ but the dice. */
export function twin(_: unknown, states: State[], dice: Dice): State {
  return movedHazard(states, dice) ?? { ...states[0]!, dice: seedDice('other', 'rules') };
}
