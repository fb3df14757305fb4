// What a monster does with its turn: the first of its tactics that applies.
import { apart } from '../../../grid/area.ts';
import { BREEDS, type Breed } from '../content/breeds.ts';
import { announce, hasClearShot, shoot, strike, unleash } from './attacks.ts';
import { canMove, flee, openSteps, travel } from './gaits.ts';
import { enter } from './ground.ts';
import { fullHealthOf, heal } from './harm.ts';
import { perk } from './queries/gear.ts';
import { MEMORY, isInSight, spawn, type Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** Monsters farther off than this stand still, so that a turn's cost does not grow with the level. */
const STIRRING = 16;
/** Steps within which a drifter feels the hero through walls, a pack shares its alarm, and a healer tends. */
const NEAR = 6;
const SPELL_REST = 4;

/** True when it has used the monster's action. */
type Tactic = (turn: Turn, monster: Monster, breed: Breed) => boolean;

const runAway: Tactic = (turn, monster, { gait }) =>
  Boolean(monster.conditions.afraid ?? monster.loot) && gait !== 'rooted' && flee(turn, monster);

const fight: Tactic = (turn, monster) => {
  if (turn.stepsFromHero(monster) > 1) return false;
  strike(turn, monster, 'blow');
  announce(turn, monster);
  return true;
};

const summon: Tactic = (turn, monster, { summons }) => {
  if (!summons || monster.cooldown > 0 || monster.summoned >= summons.times || !isInSight(turn, monster.at))
    return false;
  const [spot] = openSteps(turn, monster);
  if (spot === undefined) return false;
  monster.summoned++;
  monster.cooldown = SPELL_REST;
  turn.showDeed(monster, 'summons');
  spawn(turn.level, summons.breed, spot, { minion: true, alert: MEMORY });
  return true;
};

const tend: Tactic = (turn, monster, { tends }) => {
  if (!tends || monster.cooldown > 0) return false;
  const patient = turn.level.monsters.find(
    (other) =>
      other !== monster && other.health < fullHealthOf(other) && apart(turn.level, other.at, monster.at) <= NEAR,
  );
  if (!patient) return false;
  monster.cooldown = SPELL_REST;
  turn.showDeed(monster, 'tends');
  heal(turn, patient, tends);
  return true;
};

const snipe: Tactic = (turn, monster, { shoots }) => {
  if (!shoots || !isInSight(turn, monster.at)) return false;
  if (hasClearShot(turn, monster.at, shoots.range)) {
    if (monster.cooldown === 0) shoot(turn, monster);
    // One whose missile only holds the hero closes in while it reloads.
    else if (shoots.holds) return false;
    return true;
  }
  const post = openSteps(turn, monster).find((cell) => hasClearShot(turn, cell, shoots.range));
  if (post === undefined || !canMove(turn, monster)) return false;
  enter(turn, monster, post);
  return true;
};

const TACTICS: readonly Tactic[] = [runAway, fight, announce, summon, tend, snipe];

function senses(turn: Turn, monster: Monster, { guardian, gait }: Breed): boolean {
  const steps = turn.stepsFromHero(monster);
  const isSeen = isInSight(turn, monster.at);
  if (guardian) return isSeen;
  if (turn.hero.conditions.unseen) return false;
  // A hero who has only just stepped up gets the first blow.
  if (monster.alert === 0 && perk(turn.hero, 'stealthy')) return steps === 1 && turn.events[0]?.type !== 'moved';
  return isSeen || (gait === 'drifts' && steps <= NEAR);
}

function act(turn: Turn, monster: Monster, breed: Breed): void {
  if (monster.aim.length > 0) return unleash(turn, monster);
  if (monster.asleep) return;
  if (senses(turn, monster, breed)) {
    const isNews = monster.alert === 0;
    monster.alert = MEMORY;
    // Noticing is its action, so that nothing attacks before it has been seen.
    if (isNews) return alarm(turn, monster, breed);
  } else if (monster.alert > 0) monster.alert--;

  if (monster.alert === 0) return travel(turn, monster);
  if (breed.pace === 'fast' && turn.stepsFromHero(monster) > 1 && !monster.conditions.afraid) travel(turn, monster);
  if (monster.health > 0 && !TACTICS.some((tactic) => tactic(turn, monster, breed))) travel(turn, monster);
}

function alarm(turn: Turn, monster: Monster, { pack }: Breed): void {
  turn.showDeed(monster, 'notices');
  for (const mate of pack ? turn.level.monsters : []) {
    if (mate.breed !== monster.breed || mate.alert > 0 || apart(turn.level, mate.at, monster.at) > NEAR) continue;
    turn.rouse(mate);
    turn.spent.add(mate);
  }
}

export function moveMonsters(turn: Turn): void {
  const { hero, level } = turn;
  if ((hero.conditions.hasted ?? 0) % 2 === 1) return;
  for (const monster of [...level.monsters]) {
    if (monster.health === 0 || turn.isOver) continue;
    if (monster.aim.length === 0 && turn.stepsFromHero(monster) > STIRRING) {
      monster.alert = 0;
      continue;
    }
    const breed = BREEDS[monster.breed];
    if (hero.conditions.unseen && !breed.guardian) monster.alert = 0;
    if (monster.cooldown > 0) monster.cooldown--;
    if (breed.regrows && !monster.conditions.burning) heal(turn, monster, breed.regrows);
    if (!turn.spent.has(monster)) act(turn, monster, breed);
  }
}
