import type { Saves } from '../../../engine/saves.ts';
import { STREET } from '../content/lawn.ts';
import { LEVELS, levelAt } from '../content/levels.ts';
import { PLANTS } from '../content/plants.ts';
import { ZOMBIES } from '../content/zombies.ts';
import { MIGRATIONS } from './migrations.ts';
import { plantAt } from './queries/plants.ts';
import { failuresHere, livesLeft } from './queries/progress.ts';
import { stateSchema, type State } from './state.ts';
import { optionsSchema, type Options } from './view.ts';

function progressAddsUp({ known }: State): boolean {
  const { lawn, held, options } = known;
  // A level is on record as soon as it is won, while its lawn is still shown.
  const levelsLeftBehind = lawn.result === 'held' ? held.length - 1 : held.length;
  if (lawn.level !== options.level + levelsLeftBehind) return false;
  if (lawn.wave > levelAt(lawn.level).waves.length) return false;
  return failuresHere(known) >= 0;
}

function outcomeIsEarned({ known }: State): boolean {
  const { lawn, outcome } = known;
  const hasHeldLastLevel = lawn.result === 'held' && lawn.level === LEVELS.length;
  if (hasHeldLastLevel !== (outcome === 'won')) return false;
  const lives = livesLeft(known) ?? Infinity;
  if (outcome === 'lost') return lives === 0 && lawn.result === 'overrun';
  return lives > 0;
}

function plantsArePossible({ known: { lawn } }: State): boolean {
  return lawn.plants.every((plant) => {
    const hasOwnSquare = plantAt(lawn, plant.row, plant.col) === plant;
    return hasOwnSquare && plant.health <= PLANTS[plant.kind].health;
  });
}

function zombiesArePossible({ known: { lawn } }: State): boolean {
  const ids = new Set(lawn.zombies.map(({ id }) => id));
  if (ids.size !== lawn.zombies.length) return false;
  return lawn.zombies.every(({ id, kind, health, x }) => {
    const hasArrived = id < lawn.seen && x <= STREET;
    return hasArrived && health <= ZOMBIES[kind].health;
  });
}

function arrivalsAreInOrder({ arrivals }: State): boolean {
  return arrivals.every(({ at }, place) => place === 0 || at >= arrivals[place - 1]!.at);
}

const CHECKS = [progressAddsUp, outcomeIsEarned, plantsArePossible, zombiesArePossible, arrivalsAreInOrder];

export const saves: Saves<Options, State> = {
  migrations: MIGRATIONS,
  options: optionsSchema,
  state: stateSchema,
  holdsTogether: (state) => CHECKS.every((check) => check(state)),
};
