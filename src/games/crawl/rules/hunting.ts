// What a hunting monster can do instead of just moving.
import { apart } from '../../../grid/area.ts';
import { hasClearShot, shootHero, strikeHero } from './attacks.ts';
import { announceBigAttack } from './big-attacks.ts';
import { fullHealthOf } from './creatures.ts';
import { canMove, flee, openSteps, walk } from './gaits.ts';
import { heal } from './harm.ts';
import { breedOf } from './queries/breed.ts';
import { isFleeing, keepsItsDistance } from './queries/foes.ts';
import { woundFromBlow } from './queries/combat.ts';
import { callUp } from './summons.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** Steps within which a healer tends another monster. */
const TENDING_RANGE = 6;
/** Turns between one summons or cure and the next. */
const SPELL_REST = 4;

/** Uses the monster's action and gives true, or does nothing and gives false. */
type Tactic = (turn: Turn, monster: Monster) => boolean;

const runAway: Tactic = (turn, monster) => {
  if (!isFleeing(monster) || breedOf(monster).gait === 'rooted') return false;
  return flee(turn, monster);
};

const fight: Tactic = (turn, monster) => {
  if (turn.stepsFromHero(monster) > 1) return false;
  strikeHero(turn, monster, 'blow', woundFromBlow(turn.field, monster, 'blow'));
  announceBigAttack(turn, monster);
  return true;
};

const summon: Tactic = (turn, monster) => {
  const { summons } = breedOf(monster);
  if (!summons || monster.summoned >= summons.times) return false;
  if (monster.cooldown > 0 || !turn.isInSight(monster.at)) return false;
  if (!callUp(turn, monster, 'summons', { ...summons, times: 1 })) return false;
  monster.summoned++;
  monster.cooldown = SPELL_REST;
  return true;
};

const tend: Tactic = (turn, monster) => {
  const { tends } = breedOf(monster);
  if (!tends || monster.cooldown > 0) return false;
  const wounded = turn.level.monsters.filter((other) => other !== monster && other.health < fullHealthOf(other));
  const patient = wounded.find(({ at }) => apart(turn.level, at, monster.at) <= TENDING_RANGE);
  if (!patient) return false;
  monster.cooldown = SPELL_REST;
  turn.tellDeed(monster, 'tends');
  heal(turn, patient, tends);
  return true;
};

const snipe: Tactic = (turn, monster) => {
  const { shoots } = breedOf(monster);
  if (!shoots || !turn.isInSight(monster.at)) return false;
  if (!hasClearShot(turn, monster.at, shoots.range)) return stepIntoLine(turn, monster, shoots.range);
  if (monster.cooldown === 0) {
    shootHero(turn, monster, shoots);
    return true;
  }
  return keepsItsDistance(monster);
};

function stepIntoLine(turn: Turn, monster: Monster, range: number): boolean {
  const post = openSteps(turn, monster).find((cell) => hasClearShot(turn, cell, range));
  if (post === undefined || !canMove(turn, monster)) return false;
  walk(turn, monster, post);
  return true;
}

/** In the order in which they are tried. */
export const TACTICS: readonly Tactic[] = [runAway, fight, summon, announceBigAttack, tend, snipe];
