import type { Saves } from '../../../engine/saves.ts';
import { STREET } from '../content/lawn.ts';
import { LEVELS, ownedAt, usualSeedsAt, waveCount } from '../content/levels.ts';
import { PLANTS } from '../content/plants.ts';
import { PLAIN_ZOMBIE, ZOMBIES } from '../content/zombies.ts';
import { MIGRATIONS } from './migrations.ts';
import { obstacleAt, plantAt } from './queries/plants.ts';
import { failuresHere, firstLevelOf, livesLeft } from './queries/progress.ts';
import { scoreOf } from './queries/score.ts';
import { dryRows } from './queries/twists.ts';
import { stateSchema, type State } from './state.ts';
import { optionsSchema, type Options } from './view.ts';

function progressAddsUp({ known }: State): boolean {
  const { lawn, held, options } = known;
  // A level is on record as soon as it is won, while its lawn is still shown.
  const levelsLeftBehind = lawn.result === 'held' ? held.length - 1 : held.length;
  if (lawn.level !== firstLevelOf(options) + levelsLeftBehind) return false;
  if (lawn.wave > waveCount(lawn.level)) return false;
  return failuresHere(known) >= 0 && scoreOf(known) >= 0;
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
    const hasOwnSquare = plantAt(lawn, plant.row, plant.col) === plant && !obstacleAt(lawn, plant.row, plant.col);
    return hasOwnSquare && plant.health <= PLANTS[plant.kind].health;
  });
}

function zombiesArePossible({ known: { lawn }, lurkers }: State): boolean {
  const all = [...lawn.zombies, ...lurkers];
  const ids = all.flatMap(({ id }) => id ?? []);
  if (new Set(ids).size !== ids.length || ids.some((id) => id >= lawn.seen)) return false;
  return all.every(({ kind, health, x, isBuried }) => {
    const breed = ZOMBIES[kind];
    return x <= STREET && health <= breed.health && (!isBuried || breed.tricks.burrow !== undefined);
  });
}

/** Later waves and tries are dealt from it, which takes a plain zombie and a dry row. */
function planIsPossible({ known: { lawn } }: State): boolean {
  const { level, seeds, breeds, twists } = lawn;
  const ownedSeeds = ownedAt(level).filter((kind) => seeds.includes(kind));
  if (ownedSeeds.length !== seeds.length || seeds.length !== usualSeedsAt(level).length) return false;
  return breeds[0] === PLAIN_ZOMBIE && new Set(twists).size === twists.length && dryRows(lawn).length > 0;
}

function arrivalsAreInOrder({ arrivals }: State): boolean {
  return arrivals.every(({ at }, place) => place === 0 || at >= arrivals[place - 1]!.at);
}

const CHECKS = [
  progressAddsUp,
  outcomeIsEarned,
  plantsArePossible,
  zombiesArePossible,
  planIsPossible,
  arrivalsAreInOrder,
];

export const saves: Saves<Options, State> = {
  migrations: MIGRATIONS,
  options: optionsSchema,
  state: stateSchema,
  holdsTogether: (state) => CHECKS.every((check) => check(state)),
};
