import type { Saves } from '../../../engine/saves.ts';
import { LEVELS, levelAt } from '../content/levels.ts';
import { PLANTS, STREET, ZOMBIES } from '../content/plants.ts';
import { optionsSchema, stateSchema, type Options, type State } from './state.ts';
import { plantAt } from './turn.ts';
import { failuresHere, livesLeft } from './view.ts';

function holdsTogether({ known, arrivals }: State): boolean {
  const { lawn, held, options, outcome } = known;
  const isHeld = lawn.result === 'held';
  const lives = livesLeft(known) ?? 1;
  return (
    lawn.level === options.level + held.length - (isHeld ? 1 : 0) &&
    lawn.wave <= levelAt(lawn.level).waves.length &&
    (outcome === 'won') === (isHeld && lawn.level === LEVELS.length) &&
    (outcome === 'lost' ? lives === 0 && lawn.result === 'overrun' : lives > 0) &&
    failuresHere(known) >= 0 &&
    lawn.plants.every((one) => plantAt(lawn, one.row, one.col) === one && one.health <= PLANTS[one.kind].health) &&
    lawn.zombies.every(({ id, kind, health, x }) => id < lawn.seen && health <= ZOMBIES[kind].health && x <= STREET) &&
    new Set(lawn.zombies.map(({ id }) => id)).size === lawn.zombies.length &&
    arrivals.every(({ at }, place) => at >= (arrivals[place - 1]?.at ?? 0))
  );
}

export const saves: Saves<Options, State> = {
  migrations: [],
  options: optionsSchema,
  state: stateSchema,
  holdsTogether,
};
