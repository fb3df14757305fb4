// The monsters' half of a turn. Each in order of birth gets one action: a hunter takes the first of its tactics that
// applies, and any other just moves in its own way.
import { HUNT_TURNS, raiseAlarm, sensesHero } from './alertness.ts';
import { unleashBigAttack } from './big-attacks.ts';
import { moveByGait } from './gaits.ts';
import { heal } from './harm.ts';
import { breedOf } from './queries/breed.ts';
import { isAiming, isGuardian, isUnaware } from './queries/foes.ts';
import { TACTICS } from './hunting.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** Monsters farther off than this stand still, so that a turn's cost does not grow with the level. */
const ACTIVE_RANGE = 16;

export function moveMonsters(turn: Turn): void {
  const hasteLeft = turn.hero.conditions.hasted ?? 0;
  const isFreeTurn = hasteLeft % 2 === 1;
  if (isFreeTurn) return;
  // A copy, so that one summoned now waits until the next turn.
  for (const monster of [...turn.level.monsters]) {
    if (turn.isOver) return;
    if (monster.health > 0) takeTurn(turn, monster);
  }
}

function takeTurn(turn: Turn, monster: Monster): void {
  const { tracks } = breedOf(monster);
  // An attack that was announced lands however far the hero has gone.
  if (!isAiming(monster) && !tracks && turn.stepsFromHero(monster) > ACTIVE_RANGE) {
    monster.alert = 0;
    return;
  }
  if (turn.hero.conditions.unseen && !isGuardian(monster) && !tracks) monster.alert = 0;
  if (monster.cooldown > 0) monster.cooldown--;
  mend(turn, monster);
  if (!turn.acted.has(monster) && !monster.conditions.reeling) act(turn, monster);
}

function mend(turn: Turn, monster: Monster): void {
  const { regrows = 0, rallies = 0 } = breedOf(monster);
  if (regrows + rallies === 0) return;
  const before = monster.health;
  if (!monster.conditions.burning) heal(turn, monster, regrows + (turn.stepsFromHero(monster) > 1 ? rallies : 0));
  if (monster.health > before) turn.tellDeed(monster, 'mends', { health: monster.health - before });
}

function act(turn: Turn, monster: Monster): void {
  if (isAiming(monster)) return unleashBigAttack(turn, monster);
  if (monster.asleep) return;

  const isSensed = sensesHero(turn, monster);
  // Noticing is its action, so that nothing attacks before it has been seen.
  if (isSensed && isUnaware(monster)) return raiseAlarm(turn, monster);
  monster.alert = isSensed ? HUNT_TURNS : Math.max(0, monster.alert - 1);

  if (isUnaware(monster)) moveByGait(turn, monster);
  else hunt(turn, monster);
}

function hunt(turn: Turn, monster: Monster): void {
  const hasExtraStep = breedOf(monster).pace === 'fast' && !monster.conditions.afraid;
  if (hasExtraStep && turn.stepsFromHero(monster) > 1) moveByGait(turn, monster);
  // That step may have been onto a trap.
  if (monster.health === 0) return;
  for (const tactic of TACTICS) if (tactic(turn, monster)) return;
  moveByGait(turn, monster);
}
