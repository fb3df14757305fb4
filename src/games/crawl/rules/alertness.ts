// How monsters come to hunt the hero: by sight, by noise, or from their pack.
import { apart } from '../../../grid/area.ts';
import { HERO } from '../content/hero.ts';
import { breedOf } from './queries/breed.ts';
import { isGuardian, isUnaware } from './queries/foes.ts';
import { hasPerk } from './queries/gear.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** Turns for which a monster hunts a hero that it can no longer sense. */
export const HUNT_TURNS = 10;
/** Steps within which a drifter feels the hero through walls. */
const FEELING_RANGE = 6;
/** Steps within which a pack shares its alarm. */
const ALARM_RANGE = 6;

/** Wakes a monster, and sets it hunting. */
export function rouse(turn: Turn, monster: Monster): void {
  if (monster.asleep) {
    turn.tellDeed(monster, 'wakes');
    // Waking is its action, so that nothing strikes straight out of sleep.
    turn.acted.add(monster);
  }
  monster.asleep = false;
  monster.alert = HUNT_TURNS;
}

/** Noise goes where sight goes, so a wall or a door stops it. */
function monstersInEarshot(turn: Turn, steps: number): Monster[] {
  const { lit } = turn.known.chart;
  const range = Math.min(steps, HERO.sight);
  return turn.level.monsters.filter((monster) => lit[monster.at] && turn.stepsFromHero(monster) <= range);
}

/** A loud noise, which the unaware heed too. */
export function rouseAllWithin(turn: Turn, steps: number): void {
  for (const monster of monstersInEarshot(turn, steps)) rouse(turn, monster);
}

export function wakeSleepersWithin(turn: Turn, steps: number): void {
  for (const monster of monstersInEarshot(turn, steps)) if (monster.asleep) rouse(turn, monster);
}

export function sensesHero(turn: Turn, monster: Monster): boolean {
  const { gait, tracks } = breedOf(monster);
  if (tracks) return true;
  // A guardian goes by smell, which neither a potion nor a cloak hides.
  if (isGuardian(monster)) return turn.isInSight(monster.at);
  if (turn.hero.conditions.unseen) return false;
  if (isUnaware(monster) && hasPerk(turn.hero, 'stealthy')) {
    // A hero who has only just stepped up gets the first blow.
    const hasJustMoved = turn.events[0]?.type === 'moved';
    return turn.stepsFromHero(monster) === 1 && !hasJustMoved;
  }
  if (turn.isInSight(monster.at)) return true;
  return gait === 'drifts' && turn.stepsFromHero(monster) <= FEELING_RANGE;
}

/** A monster notices the hero, and so does the rest of its pack. It costs each of them an action. */
export function raiseAlarm(turn: Turn, monster: Monster): void {
  monster.alert = HUNT_TURNS;
  turn.tellDeed(monster, 'notices');
  if (!breedOf(monster).pack) return;
  for (const mate of turn.level.monsters) {
    if (mate.breed !== monster.breed || !isUnaware(mate)) continue;
    if (apart(turn.level, mate.at, monster.at) > ALARM_RANGE) continue;
    rouse(turn, mate);
    turn.acted.add(mate);
  }
}
